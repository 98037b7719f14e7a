/* A simulated arm with a dongle in its hand. A rally leaves less time than a synthetic stroke
 * takes, so the way back, and if need be the backswing, are hurried; the stroke itself never is. */
#ifndef SWINGD_CLI_SIM_LIMB_H
#define SWINGD_CLI_SIM_LIMB_H

#include "engine/input.h"
#include "motion/dice.h"
#include "synth/synth.h"

struct limb_stroke {
    struct synth_stroke stroke;
    double start_s, contact_s, end_s;
    double windup_haste, return_haste; /* 1 is the synthetic stroke's own pace */
};

/* All zeros is an arm at rest. */
struct limb {
    struct limb_stroke current, next;
    uint32_t seq;
};

extern const struct sensor limb_sensor;

/* Makes contact at `contact_s`, or as soon after as an arm can. `haste` is
 * how many times quicker than at leisure it comes back afterwards. */
void limb_swing(struct limb *limb, const struct synth_stroke *stroke, double contact_s,
                double haste, double now_s);

/* With a cheap sensor's noise. Times must rise. */
struct raw_sample limb_sample(struct limb *limb, int64_t now_us, struct dice *dice);

#endif
