#include "common/sensor.h"

#include <string.h>

enum {
    FIRST_ADDRESS = 0x69, /* both chips answer here or one lower, as a pin is wired */
    LAST_ADDRESS = 0x68,
    POWER_UP_US = 100000,
    RETRY_US = 500000,
    LIFELESS_LIMIT_US = 500000, /* noise changes a working chip's readings far sooner */
    LONGEST_POLL_US = 50000,    /* the rest of a longer gap is our stall, not the chip's */
};

void sensor_init(struct sensor *sensor, const struct board *board)
{
    *sensor = (struct sensor){.chip.board = board, .resume_us = board_now_us(board) + POWER_UP_US};
}

static void give_up(struct sensor *sensor)
{
    sensor_init(sensor, sensor->chip.board);
    sensor->resume_us += RETRY_US - POWER_UP_US;
    sensor->faulty = true;
}

static void seek(struct sensor *sensor)
{
    struct chip *chip = &sensor->chip;
    for (chip->address = FIRST_ADDRESS; chip->address >= LAST_ADDRESS; chip->address--) {
        if (chip->board->chip->identify(chip)) {
            sensor->phase = SENSOR_STARTING;
            return;
        }
    }
    give_up(sensor);
}

static void take_step(struct sensor *sensor)
{
    struct chip *chip = &sensor->chip;
    const struct chip_driver *driver = chip->board->chip;
    const struct chip_step *step = &driver->steps[sensor->step];
    enum chip_progress progress;
    if (step->action)
        progress = step->action(chip);
    else
        progress = chip_write(chip, step->reg, step->value) ? CHIP_DONE : CHIP_FAILED;
    if (progress == CHIP_FAILED) {
        give_up(sensor);
        return;
    }
    sensor->resume_us = board_now_us(chip->board) + step->wait_ms * 1000U;
    chip->repeats = progress == CHIP_AGAIN ? chip->repeats + 1 : 0;
    if (progress == CHIP_DONE && ++sensor->step == driver->step_count) {
        sensor->phase = SENSOR_RUNNING;
        sensor->must_flush = true; /* of what was measured while the gyro started */
        sensor->mag_due = true;
        sample_clock_start(&sensor->clock, driver->rate_hz);
    }
}

static void watch_for_life(struct sensor *sensor, const uint8_t *frame)
{
    if (sensor->has_frame && memcmp(frame, sensor->last_frame, CHIP_FRAME_SIZE) != 0) {
        sensor->lifeless_us = 0;
        sensor->faulty = false;
    }
    memcpy(sensor->last_frame, frame, CHIP_FRAME_SIZE);
    sensor->has_frame = true;
}

static bool read_frames(struct sensor *sensor, struct sensor_batch *batch)
{
    const struct chip_driver *driver = sensor->chip.board->chip;
    uint8_t frames[SENSOR_MAX_BATCH * CHIP_FRAME_SIZE];
    if (!chip_read(&sensor->chip, driver->fifo_data_reg, frames, batch->count * CHIP_FRAME_SIZE))
        return false;
    for (int i = 0; i < batch->count; i++) {
        const uint8_t *frame = frames + i * CHIP_FRAME_SIZE;
        if (!driver->decode(&sensor->chip, frame, &batch->samples[i]))
            return false;
        watch_for_life(sensor, frame);
    }
    return true;
}

static bool read_batch(struct sensor *sensor, struct sensor_batch *batch)
{
    struct chip *chip = &sensor->chip;
    const struct chip_driver *driver = chip->board->chip;
    struct fifo_look look = {.before_us = board_now_us(chip->board), .flushed = sensor->flushed};
    int level = driver->fifo_level(chip);
    look.after_us = board_now_us(chip->board);
    if (level < 0)
        return false;
    look.waiting = level / CHIP_FRAME_SIZE;
    *batch = (struct sensor_batch){
        .count = look.waiting < SENSOR_MAX_BATCH ? look.waiting : SENSOR_MAX_BATCH,
    };
    /* A full FIFO ends in part of a frame, and a failed read may stop inside one. Nothing marks
     * where the next begins. */
    if (level + CHIP_FRAME_SIZE > driver->fifo_size ||
        (batch->count > 0 && !read_frames(sensor, batch))) {
        sensor->must_flush = sensor->flushed = true;
        return false;
    }
    batch->lost = sample_clock_observe(&sensor->clock, &look);
    if (batch->count == 0)
        return false;
    for (int i = 0; i < batch->count; i++)
        batch->samples[i].t_us = sample_clock_next_us(&sensor->clock);
    sensor->flushed = false;
    sensor->mag_due = true;
    return true;
}

static bool run(struct sensor *sensor, struct sensor_batch *batch, uint64_t gap_us)
{
    struct chip *chip = &sensor->chip;
    const struct chip_driver *driver = chip->board->chip;
    sensor->lifeless_us += gap_us < LONGEST_POLL_US ? (uint32_t)gap_us : LONGEST_POLL_US;
    if (sensor->lifeless_us > LIFELESS_LIMIT_US) {
        give_up(sensor);
        return false;
    }
    /* In the poll after a batch, so that no sample waits for it. */
    if (sensor->mag_due && chip->has_mag)
        driver->read_mag(chip);
    sensor->mag_due = false;
    if (!sensor->must_flush)
        return read_batch(sensor, batch);
    sensor->must_flush = !driver->fifo_flush(chip);
    return false;
}

bool sensor_poll(struct sensor *sensor, struct sensor_batch *batch)
{
    uint64_t now_us = board_now_us(sensor->chip.board), gap_us = now_us - sensor->polled_us;
    sensor->polled_us = now_us;
    if (now_us < sensor->resume_us)
        return false;
    switch (sensor->phase) {
    case SENSOR_SEEKING:
        seek(sensor);
        break;
    case SENSOR_STARTING:
        take_step(sensor);
        break;
    case SENSOR_RUNNING:
        return run(sensor, batch, gap_us);
    }
    return false;
}
