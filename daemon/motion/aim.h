/* Where the putter points: its turn about the vertical, from the gyro, in any mounting. */
#ifndef SWINGD_MOTION_AIM_H
#define SWINGD_MOTION_AIM_H

#include "motion/aim_compass.h"
#include "motion/aim_offset.h"
#include "motion/orientation.h"

/* Sums over the block under way. */
struct aim_sums {
    double duration_s, samples;
    struct vec3 gyro_dps, accel_g, mag_ut;
    double gyro_squared, change_squared;
    double turn_deg;
};

/* All zeros has seen nothing. Vectors are in the sensor's axes. */
struct aim {
    double heading_deg;   /* clockwise from above, not wrapped */
    struct vec3 rate_dps; /* the newest, less the offset */
    double first_rest_s;  /* only on the sample that first shows the offset: how long that took */
    struct vec3 up;
    struct vec3 stance_up; /* `up` in the pose from which turn and tilt are told apart */
    struct aim_sums sums;
    double last_turn_deg; /* during the block before */
    struct aim_offset offset;
    struct aim_compass compass;
};

/* Call after orientation_update().
 * `step_s` is the time since the sample before; 0 for the first, and for the first after a gap. */
void aim_update(struct aim *aim, const struct orientation *orientation, const struct sample *sample,
                double step_s);

#endif
