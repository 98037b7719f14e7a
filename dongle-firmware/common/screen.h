/* Draws a STATUS on a 240 by 135 display a row at a time, so that no frame buffer is needed. */
#ifndef SWINGD_SCREEN_H
#define SWINGD_SCREEN_H

#include "common/wire.h"

enum {
    SCREEN_WIDTH = 240,
    SCREEN_HEIGHT = 135,
    SCREEN_MAX_LINES = 6,
    SCREEN_MAX_TEXT = 128,
    SCREEN_MAX_QR = 57,
};

struct screen {
    uint8_t state, text_len, qr_size;
    char text[SCREEN_MAX_TEXT];
    uint8_t qr[(SCREEN_MAX_QR * SCREEN_MAX_QR + 7) / 8];
};

/* Copies `status`, less any text past the limit or a QR code too large to be read. Returns
 * whether the picture changes. */
bool screen_set(struct screen *screen, const struct wire_status *status);

/* Whether a module is dark. Those outside the code are not. */
bool screen_qr_dark(const struct screen *screen, int x, int y);

/* RGB565 with the high byte first, as an ST7789 takes it. */
void screen_draw_row(const struct screen *screen, int y, uint8_t pixels[2 * SCREEN_WIDTH]);

#endif
