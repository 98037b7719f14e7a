/* Bosch BMI270 at 200 Hz, through its FIFO without headers. */
#include "common/bytes.h"
#include "common/chip.h"

#include <string.h>

enum {
    CHIP_ID = 0x00,
    INTERNAL_STATUS = 0x21,
    FIFO_LENGTH = 0x24,
    FIFO_DATA = 0x26,
    FEAT_PAGE = 0x2f,
    GYR_CAS = 0x3c,
    ACC_CONF = 0x40,
    ACC_RANGE = 0x41,
    GYR_CONF = 0x42,
    GYR_RANGE = 0x43,
    FIFO_CONFIG_0 = 0x48,
    FIFO_CONFIG_1 = 0x49,
    INIT_CTRL = 0x59,
    INIT_ADDR = 0x5b,
    INIT_DATA = 0x5e,
    PWR_CONF = 0x7c,
    PWR_CTRL = 0x7d,
    CMD = 0x7e,
};

enum {
    IDENTITY = 0x24,
    STATUS_INIT_OK = 1,
    CMD_FIFO_FLUSH = 0xb0,
    CMD_SOFT_RESET = 0xb6,
    CHUNK_SIZE = 64,
    INIT_CHECKS = 10,
};

static bool identify(struct chip *chip)
{
    uint8_t id;
    return chip_read(chip, CHIP_ID, &id, 1) && id == IDENTITY;
}

static enum chip_progress upload_chunk(struct chip *chip)
{
    const struct board *board = chip->board;
    unsigned offset = chip->repeats * CHUNK_SIZE, word = offset / 2;
    const uint8_t position[] = {INIT_ADDR, word & 0x0f, (uint8_t)(word >> 4)};
    uint8_t burst[1 + CHUNK_SIZE] = {INIT_DATA};
    memcpy(burst + 1, board->chip_config + offset, CHUNK_SIZE);
    if (!board->i2c(board->context, chip->address, position, sizeof position, NULL, 0) ||
        !board->i2c(board->context, chip->address, burst, sizeof burst, NULL, 0))
        return CHIP_FAILED;
    return offset + CHUNK_SIZE < CHIP_BMI270_CONFIG_SIZE ? CHIP_AGAIN : CHIP_DONE;
}

static enum chip_progress await_init(struct chip *chip)
{
    uint8_t status;
    if (chip_read(chip, INTERNAL_STATUS, &status, 1) && (status & 0x0f) == STATUS_INIT_OK)
        return CHIP_DONE;
    return chip->repeats < INIT_CHECKS ? CHIP_AGAIN : CHIP_FAILED;
}

static enum chip_progress read_cross_axis(struct chip *chip)
{
    uint8_t factor; /* seven bits, signed */
    if (!chip_read(chip, GYR_CAS, &factor, 1))
        return CHIP_FAILED;
    chip->cross_axis = (int8_t)((factor & 0x3f) - (factor & 0x40));
    return CHIP_DONE;
}

static const struct chip_step steps[] = {
    {.reg = CMD, .value = CMD_SOFT_RESET, .wait_ms = 3},
    {.reg = PWR_CONF, .value = 0x00, .wait_ms = 1}, /* power save off */
    {.reg = INIT_CTRL, .value = 0x00},
    {.action = upload_chunk},
    {.reg = INIT_CTRL, .value = 0x01, .wait_ms = 20},
    {.action = await_init, .wait_ms = 20},
    {.reg = FEAT_PAGE, .value = 0x00},
    {.action = read_cross_axis},
    {.reg = ACC_CONF, .value = 0xa9},                /* 200 Hz */
    {.reg = ACC_RANGE, .value = 0x03},               /* 16 g */
    {.reg = GYR_CONF, .value = 0xe9},                /* 200 Hz, low noise */
    {.reg = GYR_RANGE, .value = 0x00},               /* 2000 deg/s */
    {.reg = FIFO_CONFIG_0, .value = 0x01},           /* stop when full */
    {.reg = FIFO_CONFIG_1, .value = 0xc0},           /* gyro and accel, no headers */
    {.reg = PWR_CTRL, .value = 0x0e, .wait_ms = 80}, /* the gyro takes about 45 ms to start */
};

static int fifo_level(struct chip *chip)
{
    uint8_t level[2];
    return chip_read(chip, FIFO_LENGTH, level, sizeof level) ? bytes_le16(level) & 0x3fff : -1;
}

static bool fifo_flush(struct chip *chip)
{
    return chip_write(chip, CMD, CMD_FIFO_FLUSH);
}

/* A clipped rate stays at its rail, where the daemon recognises it. */
static int16_t without_leak(int16_t x, int16_t z, int8_t cross_axis)
{
    if (x == INT16_MAX || x == INT16_MIN)
        return x;
    int32_t rate = x - z * cross_axis / 512;
    return (int16_t)(rate > INT16_MAX ? INT16_MAX : rate < INT16_MIN ? INT16_MIN : rate);
}

static bool decode(const struct chip *chip, const uint8_t *frame, struct wire_sample *sample)
{
    const uint32_t gyro_dummy = 0x80007f02, accel_dummy = 0x80007f01;
    if (bytes_le32(frame) == gyro_dummy || bytes_le32(frame + 6) == accel_dummy)
        return false;
    bytes_le16_xyz(frame, sample->gyro);
    bytes_le16_xyz(frame + 6, sample->accel);
    sample->gyro[0] = without_leak(sample->gyro[0], sample->gyro[2], chip->cross_axis);
    return true;
}

const struct chip_driver chip_bmi270 = {
    .rate_hz = 200,
    .fifo_size = 2048,
    .fifo_data_reg = FIFO_DATA,
    .step_count = sizeof steps / sizeof *steps,
    .steps = steps,
    .identify = identify,
    .fifo_level = fifo_level,
    .fifo_flush = fifo_flush,
    .decode = decode,
};
