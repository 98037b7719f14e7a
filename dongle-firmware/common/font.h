/* Printable ASCII in five columns of eight dots. The lowest row is for descenders. */
#ifndef SWINGD_FONT_H
#define SWINGD_FONT_H

#include <stdint.h>

enum {
    FONT_WIDTH = 5,
    FONT_HEIGHT = 8,
};

/* Its columns from the left, with the top dot in bit 0. Any other character is a question mark. */
const uint8_t *font_glyph(char character);

#endif
