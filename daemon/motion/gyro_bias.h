/* Learns what the gyro reads when nothing turns.
 *
 * An even turn about the vertical looks just like an offset, so history has to tell them apart. An
 * offset is there from the first sample and then only creeps. A steady rate that begins later, and
 * is further from the known offset than that can have crept, is a turn. */
#ifndef SWINGD_MOTION_GYRO_BIAS_H
#define SWINGD_MOTION_GYRO_BIAS_H

#include "motion/types.h"

/* Sums over some samples. */
struct sample_sums {
    struct vec3 gyro_dps, accel_g;
    double gyro_squares, accel_squares, count, duration_s;
};

struct gyro_bias {
    struct vec3 dps;
    double variance;              /* of each axis of `dps` */
    double quietest_dps;          /* the least scatter of any rest that it was learned from */
    struct sample_sums block;     /* being filled */
    struct sample_sums last;      /* held back until the next shows that no motion began in it */
    struct sample_sums stretch;   /* the steady blocks before that, which all agree */
    struct sample_sums unlearned; /* those of them that are not yet in `dps` */
    bool moved;                   /* some block since the first was not steady */
    bool at_rest;                 /* steady and not turning; a quarter of a second late */
};

void gyro_bias_init(struct gyro_bias *bias);

void gyro_bias_update(struct gyro_bias *bias, struct vec3 gyro_dps, struct vec3 accel_g,
                      double step_s);

/* Weak evidence from a moving sensor: over `step_s` it seemed to turn this much too far. */
void gyro_bias_note_drift(struct gyro_bias *bias, struct vec3 drift_deg, double step_s);

#endif
