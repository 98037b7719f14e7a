/* What differs between sensor chips. sensor.c does the rest. */
#ifndef SWINGD_CHIP_H
#define SWINGD_CHIP_H

#include "common/board.h"

enum {
    CHIP_ACCEL_RANGE_G = 16,
    CHIP_GYRO_RANGE_DPS = 2000,
    CHIP_FRAME_SIZE = 12,
    CHIP_BMI270_CONFIG_SIZE = 8192,
};

struct chip {
    const struct board *board;
    uint8_t address;
    uint16_t repeats;  /* how often the current step has returned CHIP_AGAIN */
    int8_t cross_axis; /* BMI270: 512ths of the z rate that leak into x */
    bool has_mag;
    int16_t mag[3]; /* the newest reading */
};

enum chip_progress {
    CHIP_FAILED,
    CHIP_AGAIN,
    CHIP_DONE,
};

/* One step of a start: `action`, or without one a write of `value` to `reg`. Then a wait, during
 * which the dongle goes on with its other work. */
struct chip_step {
    uint8_t reg, value, wait_ms;
    enum chip_progress (*action)(struct chip *chip);
};

struct chip_driver {
    uint16_t rate_hz, mag_nt_per_lsb, fifo_size;
    uint8_t fifo_data_reg, step_count;
    const struct chip_step *steps;
    /* Whether the chip at `chip->address` is of this kind. */
    bool (*identify)(struct chip *chip);
    /* Bytes in the FIFO, or -1 after a bus error. */
    int (*fifo_level)(struct chip *chip);
    bool (*fifo_flush)(struct chip *chip);
    /* Fills in accel and gyro. False for a frame that holds no measurement. */
    bool (*decode)(const struct chip *chip, const uint8_t *frame, struct wire_sample *sample);
    /* Called only while `has_mag`. */
    void (*read_mag)(struct chip *chip);
};

extern const struct chip_driver chip_bmi270, chip_icm20948;

static inline bool chip_read(const struct chip *chip, uint8_t reg, uint8_t *bytes, size_t size)
{
    return board_read(chip->board, chip->address, reg, bytes, size);
}

static inline bool chip_write(const struct chip *chip, uint8_t reg, uint8_t value)
{
    return board_write(chip->board, chip->address, reg, value);
}

#endif
