/* Keeps the board's chip running and reads dated samples from its FIFO. It never sleeps. A chip
 * that is missing, silent or frozen is started again for as long as it takes. */
#ifndef SWINGD_SENSOR_H
#define SWINGD_SENSOR_H

#include "common/chip.h"
#include "common/sample_clock.h"

enum {
    SENSOR_MAX_BATCH = 3, /* as many as the next datagram repeats */
};

enum sensor_phase {
    SENSOR_SEEKING,
    SENSOR_STARTING,
    SENSOR_RUNNING,
};

struct sensor {
    struct chip chip;
    struct sample_clock clock;
    enum sensor_phase phase;
    uint8_t step;
    uint64_t resume_us, polled_us;
    uint32_t lifeless_us; /* spent polling since the readings last changed */
    uint8_t last_frame[CHIP_FRAME_SIZE];
    bool must_flush, flushed, mag_due;
    bool has_frame;
    bool faulty; /* from a failure until the readings move again */
};

struct sensor_batch {
    uint32_t lost; /* samples missing before these */
    int count;
    struct wire_sample samples[SENSOR_MAX_BATCH]; /* without keys */
};

void sensor_init(struct sensor *sensor, const struct board *board);

/* True if it has filled `batch`. */
bool sensor_poll(struct sensor *sensor, struct sensor_batch *batch);

#endif
