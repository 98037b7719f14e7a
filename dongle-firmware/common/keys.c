#include "common/keys.h"

enum { /* TCA8418 */
    ADDRESS = 0x34,
    CFG = 0x01,
    INT_STAT = 0x02,
    KEY_EVENT = 0x04,
    KP_GPIO_1 = 0x1d,
    KP_GPIO_2 = 0x1e,
    KP_GPIO_3 = 0x1f,
    QUEUE_DEPTH = 10,
    EVENT_PRESS = 0x80,
};

enum { /* places on the keyboard; 1 to 10 are the digits 1 to 0 */
    ROW = 14,
    PLACE_BACKSPACE = 13,
    PLACE_Q = ROW + 1,
    PLACE_SHIFT = 2 * ROW + 1,
    PLACE_ENTER = 2 * ROW + 13,
    PLACE_SPACE = 3 * ROW + 13,
    PLACES = 4 * ROW,
};

uint16_t keypad_scan(unsigned (*read_row)(int row))
{
    static const uint16_t layout[KEYPAD_ROWS][KEYPAD_COLUMNS] = {
        {1 << 1, 1 << 2, 1 << 3},
        {1 << 4, 1 << 5, 1 << 6},
        {1 << 7, 1 << 8, 1 << 9},
        {KEYS_STAR, 1 << 0, KEYS_HASH},
    };
    uint16_t keys = 0;
    for (int row = 0; row < KEYPAD_ROWS; row++) {
        unsigned columns = read_row(row);
        for (int column = 0; column < KEYPAD_COLUMNS; column++)
            if (columns >> column & 1)
                keys |= layout[row][column];
    }
    return keys;
}

static uint16_t meaning(int place, bool shifted)
{
    if (place == PLACE_Q || (shifted && place == 8))
        return KEYS_STAR;
    if (place == PLACE_BACKSPACE || (shifted && place == 3))
        return KEYS_HASH;
    if (place == PLACE_ENTER || place == PLACE_SPACE)
        return KEYS_MAIN;
    return place >= 1 && place <= 10 ? (uint16_t)(1 << place % 10) : 0;
}

/* The chip numbers a 7 by 8 matrix in tens, from 1. Each of its rows is two of our columns. */
static void apply_event(struct keyboard *keyboard, uint8_t event)
{
    unsigned number = (event & 0x7fU) - 1, row = number / 10, column = number % 10;
    if (row > 6 || column > 7)
        return;
    uint64_t key = (uint64_t)1 << (column % 4 * ROW + 2 * row + column / 4);
    keyboard->held &= ~key;
    keyboard->shifted &= ~key;
    if (!(event & EVENT_PRESS))
        return;
    keyboard->held |= key;
    if (keyboard->held >> PLACE_SHIFT & 1)
        keyboard->shifted |= key;
}

static bool read_events(struct keyboard *keyboard, const struct board *board)
{
    for (int i = 0; i < QUEUE_DEPTH; i++) {
        uint8_t event;
        if (!board_read(board, ADDRESS, KEY_EVENT, &event, 1))
            return false;
        if (event == 0)
            return i == 0 || board_write(board, ADDRESS, INT_STAT, 0x01);
        apply_event(keyboard, event);
    }
    return false; /* the queue was full, so a release may be missing */
}

static bool set_up(const struct board *board)
{
    return board_write(board, ADDRESS, KP_GPIO_1, 0x7f) &&
           board_write(board, ADDRESS, KP_GPIO_2, 0xff) &&
           board_write(board, ADDRESS, KP_GPIO_3, 0x00) &&
           board_write(board, ADDRESS, INT_STAT, 0xff) && board_write(board, ADDRESS, CFG, 0x01);
}

uint16_t keyboard_scan(struct keyboard *keyboard, const struct board *board)
{
    keyboard->ready = (keyboard->ready || set_up(board)) && read_events(keyboard, board);
    if (!keyboard->ready)
        keyboard->held = 0; /* better a key let go early than one held for ever */
    uint16_t keys = 0;
    for (int place = 0; place < PLACES; place++)
        if (keyboard->held >> place & 1)
            keys |= meaning(place, keyboard->shifted >> place & 1);
    return keys;
}
