/* TDK ICM-20948 at 225 Hz through its FIFO, and the AK09916 magnetometer inside it, which the
 * bypass switch puts on the main bus. */
#include "common/bytes.h"
#include "common/chip.h"

enum { /* bank 0 */
    WHO_AM_I = 0x00,
    USER_CTRL = 0x03,
    LP_CONFIG = 0x05,
    PWR_MGMT_1 = 0x06,
    PWR_MGMT_2 = 0x07,
    INT_PIN_CFG = 0x0f,
    FIFO_EN_2 = 0x67,
    FIFO_RST = 0x68,
    FIFO_MODE = 0x69,
    FIFO_COUNT = 0x70,
    FIFO_R_W = 0x72,
    REG_BANK_SEL = 0x7f, /* in every bank */
};

enum { /* bank 2 */
    GYRO_SMPLRT_DIV = 0x00,
    GYRO_CONFIG_1 = 0x01,
    ODR_ALIGN_EN = 0x09,
    ACCEL_SMPLRT_DIV_1 = 0x10,
    ACCEL_SMPLRT_DIV_2 = 0x11,
    ACCEL_CONFIG = 0x14,
};

enum { /* AK09916 */
    MAG_WIA = 0x00,
    MAG_ST1 = 0x10,
    MAG_CNTL2 = 0x31,
    MAG_CNTL3 = 0x32,
};

enum {
    IDENTITY = 0xea,
    BANK_0 = 0x00,
    BANK_2 = 0x20,
    RATE_DIVIDER = 4, /* 1125 Hz / (1 + 4) */
    MAG_ADDRESS = 0x0c,
    MAG_IDENTITY = 0x4809,
    MAG_RESET = 0x01,
    MAG_100_HZ = 0x08,
    MAG_READY = 0x01,
    MAG_OVERFLOW = 0x08,
};

static bool identify(struct chip *chip)
{
    uint8_t id;
    /* The chip keeps its bank while the processor restarts. */
    return chip_write(chip, REG_BANK_SEL, BANK_0) && chip_read(chip, WHO_AM_I, &id, 1) &&
           id == IDENTITY;
}

/* Play needs no magnetometer, so a start goes on without one. */
static enum chip_progress reset_mag(struct chip *chip)
{
    uint8_t id[2];
    chip->has_mag = board_read(chip->board, MAG_ADDRESS, MAG_WIA, id, sizeof id) &&
                    bytes_be16(id) == MAG_IDENTITY &&
                    board_write(chip->board, MAG_ADDRESS, MAG_CNTL3, MAG_RESET);
    return CHIP_DONE;
}

static enum chip_progress start_mag(struct chip *chip)
{
    chip->has_mag = chip->has_mag && board_write(chip->board, MAG_ADDRESS, MAG_CNTL2, MAG_100_HZ);
    return CHIP_DONE;
}

static const struct chip_step steps[] = {
    {.reg = PWR_MGMT_1, .value = 0x80, .wait_ms = 100}, /* reset */
    {.reg = PWR_MGMT_1, .value = 0x01, .wait_ms = 1},   /* awake, on the best clock */
    {.reg = PWR_MGMT_2, .value = 0x00},                 /* all axes */
    {.reg = LP_CONFIG, .value = 0x00},                  /* no duty cycling */
    {.reg = REG_BANK_SEL, .value = BANK_2},
    {.reg = ODR_ALIGN_EN, .value = 0x01},
    {.reg = GYRO_SMPLRT_DIV, .value = RATE_DIVIDER},
    {.reg = GYRO_CONFIG_1, .value = 0x17}, /* 2000 deg/s, 120 Hz filter */
    {.reg = ACCEL_SMPLRT_DIV_1, .value = 0},
    {.reg = ACCEL_SMPLRT_DIV_2, .value = RATE_DIVIDER},
    {.reg = ACCEL_CONFIG, .value = 0x17}, /* 16 g, 111 Hz filter */
    {.reg = REG_BANK_SEL, .value = BANK_0},
    {.reg = INT_PIN_CFG, .value = 0x02, .wait_ms = 1}, /* bypass */
    {.action = reset_mag, .wait_ms = 1},
    {.action = start_mag},
    {.reg = FIFO_MODE, .value = 0x01},                /* stop when full */
    {.reg = FIFO_EN_2, .value = 0x1e},                /* accel and gyro */
    {.reg = USER_CTRL, .value = 0x40, .wait_ms = 50}, /* FIFO on; the gyro is still starting */
};

static int fifo_level(struct chip *chip)
{
    uint8_t level[2];
    return chip_read(chip, FIFO_COUNT, level, sizeof level) ? bytes_be16(level) & 0x1fff : -1;
}

static bool fifo_flush(struct chip *chip)
{
    return chip_write(chip, FIFO_RST, 0x1f) && chip_write(chip, FIFO_RST, 0x00);
}

static bool decode(const struct chip *chip, const uint8_t *frame, struct wire_sample *sample)
{
    for (int axis = 0; axis < 3; axis++) {
        sample->accel[axis] = (int16_t)bytes_be16(frame + 2 * axis);
        sample->gyro[axis] = (int16_t)bytes_be16(frame + 6 + 2 * axis);
        sample->mag[axis] = chip->mag[axis];
    }
    return true;
}

static void read_mag(struct chip *chip)
{
    uint8_t data[9]; /* ST1, x, y, z, a pad, and ST2, whose reading frees the next measurement */
    if (!board_read(chip->board, MAG_ADDRESS, MAG_ST1, data, sizeof data) ||
        !(data[0] & MAG_READY) || (data[8] & MAG_OVERFLOW))
        return;
    bytes_le16_xyz(data + 1, chip->mag);
    /* Its die lies half a turn about x from the accelerometer's. */
    chip->mag[1] = (int16_t)-chip->mag[1];
    chip->mag[2] = (int16_t)-chip->mag[2];
}

const struct chip_driver chip_icm20948 = {
    .rate_hz = 225,
    .mag_nt_per_lsb = 150,
    .fifo_size = 512,
    .fifo_data_reg = FIFO_R_W,
    .step_count = sizeof steps / sizeof *steps,
    .steps = steps,
    .identify = identify,
    .fifo_level = fifo_level,
    .fifo_flush = fifo_flush,
    .decode = decode,
    .read_mag = read_mag,
};
