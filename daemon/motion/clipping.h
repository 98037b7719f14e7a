/* Notices a sensor at the end of its range, whether or not that range is known, and mends those
 * that change sign there. */
#ifndef SWINGD_MOTION_CLIPPING_H
#define SWINGD_MOTION_CLIPPING_H

#include "motion/types.h"

/* One three-axis sensor. */
struct clipping {
    double range;        /* 0: unknown */
    double least_range;  /* the smallest that such sensors have; the others are its doublings */
    double largest;      /* reading so far, on any axis */
    double last[3];      /* as mended */
    uint32_t repeats[3]; /* of `last` */
    uint32_t reversed;   /* a bit for each axis whose sign is wrong now */
};

void clipping_init(struct clipping *clipping, double range, double least_range);

/* Whether any axis is at its limit. */
bool clipping_update(struct clipping *clipping, struct vec3 *reading);

#endif
