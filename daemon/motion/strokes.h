/* Finds strokes: peaks of angular speed that carry the hand along, and that no stronger peak
 * explains as its backswing or its recovery. */
#ifndef SWINGD_MOTION_STROKES_H
#define SWINGD_MOTION_STROKES_H

#include "motion/arm.h"

#include <stddef.h>

struct strokes {
    struct stroke rising, last;
    struct arm peak;
    double valley_dps;
    uint32_t count;
    bool committed;
};

void strokes_init(struct strokes *strokes);

/* Writes at most three events, and returns how many. */
size_t strokes_update(struct strokes *strokes, const struct arm *arm, bool gyro_clipped,
                      bool accel_clipped, struct motion_event *events);

bool strokes_is_sound(const struct strokes *strokes);

#endif
