/* Holds the heading against drift with a magnetometer, without ever taking a bearing from it.
 *
 * The one rule: the putter cannot have turned further than the field in its own axes has moved.
 * A steel shaft adds the same field in every pose, which cancels. A magnet that comes near moves
 * the field, which only loosens the rule. Neither can pull the heading anywhere. */
#ifndef SWINGD_MOTION_AIM_COMPASS_H
#define SWINGD_MOTION_AIM_COMPASS_H

#include "motion/aim_offset.h"

/* A pose seen before. All zeros has seen none. */
struct aim_compass {
    struct vec3 field_ut, up;
    double heading_deg;
    double unseen_s; /* since the putter was last in this pose */
};

/* How much to add to the heading, which was `heading_deg` when the block began and changed by
 * `turn_deg` during it. */
double aim_compass_correction_deg(struct aim_compass *compass, const struct aim_block *block,
                                  double heading_deg, double turn_deg);

#endif
