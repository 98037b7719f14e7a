/* Holds the heading against drift with a magnetometer, without ever taking a bearing from it.
 *
 * The one rule: the putter cannot have turned further than the field in its own axes has moved.
 * A steel shaft adds the same field in every pose, which cancels. A magnet that comes near moves
 * the field, which only loosens the rule. Neither can pull the heading anywhere. */
#ifndef SWINGD_MOTION_AIM_COMPASS_H
#define SWINGD_MOTION_AIM_COMPASS_H

#include "motion/types.h"

/* Anything faster is a turn, whatever the field says: a magnetometer can be saturated. */
#define AIM_FASTEST_DRIFT_DPS 2.0

/* The means of a fraction of a second of samples. */
struct aim_block {
    double duration_s, samples;
    struct vec3 gyro_dps, accel_g, mag_ut;
    double scatter_dps; /* of the gyro about its mean, RMS */
    double sway_dps;    /* the part of that which is motion, rather than noise */
};

/* A pose seen before. All zeros has seen none. */
struct aim_compass {
    struct vec3 field_ut, up;
    double heading_deg;
    double unseen_s; /* since the putter was last in this pose */
};

/* How far the putter can have turned since the field was `before_ut`. */
double aim_compass_most_turn_deg(struct vec3 before_ut, const struct aim_block *block);

/* How much to add to the heading, which was `heading_deg` when the block began and changed by
 * `turn_deg` during it. */
double aim_compass_correction_deg(struct aim_compass *compass, const struct aim_block *block,
                                  double heading_deg, double turn_deg);

#endif
