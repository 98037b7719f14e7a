/* Debounces keys without delaying them: a press counts on its first edge, and only a release has
 * to last. */
#ifndef SWINGD_MOTION_KEYS_H
#define SWINGD_MOTION_KEYS_H

#include "motion/types.h"

#include <stddef.h>

/* All zeros is a keypad that has not been seen. */
struct keys {
    double opened_s[KEY_COUNT]; /* when each contact last opened */
    uint16_t closed;            /* as in the last sample */
    uint16_t down;
    uint16_t ignored; /* held since the first sample: stuck or leant on, not pressed */
    uint16_t seen;    /* nonzero after that sample */
};

/* Writes at most KEY_COUNT events, and returns how many. */
size_t keys_update(struct keys *keys, double t_s, uint16_t closed, struct motion_event *events);

#endif
