/* Seeded chance (SplitMix64). Draw in separate statements: C leaves the order of a call's
 * arguments open, and compilers differ. */
#ifndef SWINGD_MOTION_DICE_H
#define SWINGD_MOTION_DICE_H

#include <stdint.h>

struct dice {
    uint64_t state; /* any value is a good seed */
};

uint64_t dice_bits(struct dice *dice);

/* From `low` up to, but never, `high`. */
double dice_between(struct dice *dice, double low, double high);

/* Mean 0, standard deviation 1. */
double dice_normal(struct dice *dice);

#endif
