/* The swinging arm at one instant, in the world's axes, so that the grip does not matter. */
#ifndef SWINGD_MOTION_ARM_H
#define SWINGD_MOTION_ARM_H

#include "motion/orientation.h"

struct arm {
    double t_s;
    double turn_dps, hand_mps; /* the lengths of the next two */
    struct vec3 spin_dps, velocity_mps, accel_mps2;
};

void arm_update(struct arm *arm, const struct orientation *orientation, double t_s, double step_s);

#endif
