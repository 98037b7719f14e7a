/* Keypad and keyboard as the protocol's key bitmap. The daemon debounces. */
#ifndef SWINGD_KEYS_H
#define SWINGD_KEYS_H

#include "common/board.h"

enum { /* bits 0 to 9 are the digits */
    KEYS_STAR = 1 << 10,
    KEYS_HASH = 1 << 11,
    KEYS_MAIN = 1 << 12,
};

enum {
    KEYPAD_ROWS = 4,
    KEYPAD_COLUMNS = 3,
};

/* Scans a telephone keypad. `read_row` drives one row, counted from the top, and returns a bit for
 * each column that follows it, from the left. */
uint16_t keypad_scan(unsigned (*read_row)(int row));

/* The Cardputer ADV's TCA8418. All zeros is a keyboard that has not been set up. */
struct keyboard {
    uint64_t held;    /* a bit for each key, row by row */
    uint64_t shifted; /* those that went down while Shift was held */
    bool ready;
};

uint16_t keyboard_scan(struct keyboard *keyboard, const struct board *board);

#endif
