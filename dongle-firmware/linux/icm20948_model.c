/* With its AK09916. Register numbers are written out, as in the BMI270's model. */
#include "linux/chip_model.h"

#include <string.h>

#define MAG_RANGE_UT (32768 * 0.15)

enum {
    RESET_US = 50000,
    GYRO_START_US = 35000,
    MAG_ADDRESS = 0x0c,
};

static void reset_mag(struct chip_model *model)
{
    model->ak09916 = (struct ak09916_state){.registers = {0x48, 0x09}};
}

static void reset(struct chip_model *model)
{
    memset(model->registers, 0, sizeof model->registers);
    model->registers[0][0x00] = 0xea;
    model->registers[0][0x05] = 0x40;
    model->registers[0][0x06] = 0x41; /* asleep */
    model->registers[2][0x01] = 0x01; /* 250 deg/s */
    model->registers[2][0x14] = 0x01; /* 2 g */
    model->fifo_level = 0;
    model->deaf_until_us = model->now_us + RESET_US;
    reset_mag(model);
}

static uint8_t *current_bank(struct chip_model *model)
{
    return model->registers[model->registers[0][0x7f] >> 4 & 3];
}

/* A divider works only behind its sensor's filter. */
static int gyro_divider(const uint8_t *bank_2)
{
    return bank_2[0x01] & 1 ? bank_2[0x00] : 0;
}

static int accel_divider(const uint8_t *bank_2)
{
    return bank_2[0x14] & 1 ? bank_2[0x10] << 8 | bank_2[0x11] : 0;
}

static double rate_hz(const struct chip_model *model)
{
    const uint8_t *bank_2 = model->registers[2];
    return 1125 / (1 + fmin(gyro_divider(bank_2), accel_divider(bank_2)));
}

static void measure_mag(struct ak09916_state *mag, struct vec3 field_ut, uint64_t at_us)
{
    static const int period_ms[] = {[2] = 100, [4] = 50, [6] = 20, [8] = 10};
    uint8_t mode = mag->registers[0x31];
    if (mode > 8 || period_ms[mode] == 0 || at_us < mag->due_us)
        return;
    uint64_t period_us = period_ms[mode] * 1000U;
    mag->due_us = at_us - at_us % period_us + period_us;
    if (mag->locked)
        return;
    chip_model_put_counts(mag->registers + 0x11,
                          (struct vec3){field_ut.x, -field_ut.y, -field_ut.z}, MAG_RANGE_UT, false);
    mag->registers[0x10] = 0x01;
    mag->registers[0x18] = fabs(field_ut.x) + fabs(field_ut.y) + fabs(field_ut.z) >= 4912 ? 8 : 0;
}

static void measure(struct chip_model *model, const struct sample *truth, uint64_t at_us)
{
    const uint8_t *bank_0 = model->registers[0], *bank_2 = model->registers[2];
    measure_mag(&model->ak09916, truth->mag_ut, at_us);
    bool measuring = !(bank_0[0x06] & 0x40) && bank_0[0x07] == 0;
    bool queueing = bank_0[0x03] & 0x40 && bank_0[0x67] == 0x1e && bank_0[0x68] == 0;
    if (!measuring || !queueing)
        return;
    uint8_t frame[CHIP_FRAME_SIZE] = {0};
    chip_model_put_counts(frame, truth->accel_g, 2 << (bank_2[0x14] >> 1 & 3), true);
    if (at_us >= model->gyro_ready_us)
        chip_model_put_counts(frame + 6, truth->gyro_dps, 250 << (bank_2[0x01] >> 1 & 3), true);
    chip_model_push(model, frame, sizeof frame, bank_0[0x69] & 1);
}

static void write_register(struct chip_model *model, uint8_t reg, uint8_t value)
{
    uint8_t *bank = reg == 0x7f ? model->registers[0] : current_bank(model);
    if (bank == model->registers[0]) {
        if (reg == 0x00)
            return;
        if (reg == 0x06 && value & 0x80) {
            reset(model);
            return;
        }
        if (reg == 0x06 && bank[reg] & 0x40)
            model->gyro_ready_us = model->now_us + GYRO_START_US;
        if (reg == 0x68 && value != 0)
            model->fifo_level = 0;
    }
    bank[reg] = value;
}

static bool write_mag(struct chip_model *model, uint8_t reg, const uint8_t *bytes, size_t size)
{
    const uint8_t *bank_0 = model->registers[0];
    if (model->mag_absent || !(bank_0[0x0f] & 0x02) || bank_0[0x03] & 0x20)
        return false;
    if (size > 0 && reg == 0x32 && bytes[0] & 1)
        reset_mag(model);
    if (size > 0 && reg == 0x31)
        model->ak09916.registers[reg] = bytes[0];
    return true;
}

static bool write_bytes(struct chip_model *model, uint8_t address, uint8_t reg,
                        const uint8_t *bytes, size_t size)
{
    if (address == MAG_ADDRESS)
        return write_mag(model, reg, bytes, size);
    if (address != model->address || model->now_us < model->deaf_until_us)
        return false;
    for (size_t i = 0; i < size; i++)
        write_register(model, (reg + i) % MODEL_REGISTERS, bytes[i]);
    return true;
}

static uint8_t read_mag(struct ak09916_state *mag, size_t reg)
{
    if (reg >= sizeof mag->registers)
        return 0;
    if (reg >= 0x11 && reg <= 0x18) {
        mag->locked = reg != 0x18;
        mag->registers[0x10] = 0;
    }
    return mag->registers[reg];
}

static void read_bytes(struct chip_model *model, uint8_t address, uint8_t reg, uint8_t *bytes,
                       size_t size)
{
    const uint8_t *bank = current_bank(model);
    if (address != MAG_ADDRESS && bank == model->registers[0] && reg == 0x72) {
        chip_model_pop(model, bytes, size, 0xff);
        return;
    }
    model->registers[0][0x70] = (uint8_t)(model->fifo_level >> 8);
    model->registers[0][0x71] = (uint8_t)model->fifo_level;
    for (size_t i = 0; i < size; i++)
        bytes[i] = address == MAG_ADDRESS ? read_mag(&model->ak09916, reg + i)
                                          : bank[(reg + i) % MODEL_REGISTERS];
}

const struct chip_kind icm20948_kind = {
    .driver = &chip_icm20948,
    .fifo_size = 512,
    .reset = reset,
    .rate_hz = rate_hz,
    .measure = measure,
    .write = write_bytes,
    .read = read_bytes,
};
