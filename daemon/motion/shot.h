/* What a stroke means: its power, its direction and the shot that those make. */
#ifndef SWINGD_MOTION_SHOT_H
#define SWINGD_MOTION_SHOT_H

#include "motion/arm.h"

/* Fills in what follows from the stroke's `peak_dps` and the arm when the hand was fastest. That
 * is a little before contact in a real stroke, which ends with a whip of the forearm. */
void shot_describe(struct stroke *stroke, const struct arm *arm);

#endif
