#include "common/screen.h"

#include "common/font.h"

#include <string.h>

enum {
    CELL_WIDTH = FONT_WIDTH + 1,
    CELL_HEIGHT = FONT_HEIGHT + 1,
    MAX_SCALE = 10,
    QR_BOX = 132,      /* leaves room for nine characters at double size */
    QUIET_MODULES = 2, /* at least, on each side */
};

enum {
    BLACK = 0x0000,
    WHITE = 0xffff,
    AMBER = 0xfe60,
    GREEN = 0x47e8,
    RED = 0xfa08,
};

struct line {
    const char *text;
    int length, scale;
};

struct layout {
    struct line lines[SCREEN_MAX_LINES];
    int count, left, width, height;
};

static bool copy_if_new(void *to, const void *from, size_t size)
{
    if (size == 0 || memcmp(to, from, size) == 0)
        return false;
    memcpy(to, from, size);
    return true;
}

bool screen_set(struct screen *screen, const struct wire_status *status)
{
    uint8_t text_len = status->text_len < SCREEN_MAX_TEXT ? status->text_len : SCREEN_MAX_TEXT;
    uint8_t qr_size = status->qr_size <= SCREEN_MAX_QR ? status->qr_size : 0;
    bool changed = copy_if_new(&screen->state, &status->state, 1);
    changed |= copy_if_new(&screen->text_len, &text_len, 1);
    changed |= copy_if_new(&screen->qr_size, &qr_size, 1);
    changed |= copy_if_new(screen->text, status->text, text_len);
    changed |= copy_if_new(screen->qr, status->qr, ((size_t)qr_size * qr_size + 7) / 8);
    return changed;
}

static void fill(uint8_t *pixels, int x, int width, uint16_t colour)
{
    for (uint8_t *at = pixels + 2 * x; width > 0; width--) {
        *at++ = (uint8_t)(colour >> 8);
        *at++ = (uint8_t)colour;
    }
}

bool screen_qr_dark(const struct screen *screen, int x, int y)
{
    int size = screen->qr_size, module = y * size + x;
    return x >= 0 && x < size && y >= 0 && y < size && screen->qr[module / 8] & 0x80 >> module % 8;
}

static void draw_qr_row(const struct screen *screen, int y, uint8_t *pixels)
{
    int size = screen->qr_size, scale = QR_BOX / (size + 2 * QUIET_MODULES);
    int left = (QR_BOX - size * scale) / 2, top = (SCREEN_HEIGHT - size * scale) / 2;
    for (int column = 0; column < size && y >= top; column++)
        if (screen_qr_dark(screen, column, (y - top) / scale))
            fill(pixels, left + column * scale, scale, BLACK);
}

static void split_lines(const struct screen *screen, struct layout *layout)
{
    for (int at = 0; at < screen->text_len && layout->count < SCREEN_MAX_LINES; at++) {
        struct line *line = &layout->lines[layout->count++];
        *line = (struct line){.text = screen->text + at, .scale = 1};
        for (; at < screen->text_len && screen->text[at] != '\n'; at++)
            if ((line->length + 1) * CELL_WIDTH <= layout->width)
                line->length++;
        layout->height += CELL_HEIGHT;
    }
}

static bool fits(const struct layout *layout, const struct line *line, int scale)
{
    return line->length > 0 && line->length * CELL_WIDTH * scale <= layout->width;
}

/* The lines grow in turn, each until it is as wide as the space or together they are as high. */
static void enlarge_lines(struct layout *layout)
{
    for (int scale = 2; scale <= MAX_SCALE; scale++) {
        int growing = 0;
        for (int i = 0; i < layout->count; i++)
            growing += fits(layout, &layout->lines[i], scale);
        if (layout->height + growing * CELL_HEIGHT > SCREEN_HEIGHT)
            return;
        layout->height += growing * CELL_HEIGHT;
        for (int i = 0; i < layout->count; i++)
            layout->lines[i].scale += fits(layout, &layout->lines[i], scale);
    }
}

static void draw_glyph_row(const struct line *line, int left, int row, uint16_t ink,
                           uint8_t *pixels)
{
    for (int i = 0; i < line->length; i++) {
        const uint8_t *columns = font_glyph(line->text[i]);
        for (int column = 0; column < FONT_WIDTH; column++)
            if (columns[column] >> row & 1)
                fill(pixels, left + (i * CELL_WIDTH + column) * line->scale, line->scale, ink);
    }
}

static void draw_text_row(const struct screen *screen, int y, uint16_t ink, uint8_t *pixels)
{
    struct layout layout = {.left = screen->qr_size ? QR_BOX : 0};
    layout.width = SCREEN_WIDTH - layout.left;
    split_lines(screen, &layout);
    enlarge_lines(&layout);
    int top = (SCREEN_HEIGHT - layout.height) / 2;
    for (const struct line *line = layout.lines; line < layout.lines + layout.count; line++) {
        int below = y - top - line->scale; /* a cell's spare row is its first */
        int width = (line->length * CELL_WIDTH - 1) * line->scale;
        if (below >= 0 && below < FONT_HEIGHT * line->scale)
            draw_glyph_row(line, layout.left + (layout.width - width) / 2, below / line->scale, ink,
                           pixels);
        top += CELL_HEIGHT * line->scale;
    }
}

void screen_draw_row(const struct screen *screen, int y, uint8_t pixels[2 * SCREEN_WIDTH])
{
    static const uint16_t inks[] = {
        [WIRE_CANDIDATE] = AMBER,
        [WIRE_ACCEPTED] = GREEN,
        [WIRE_PLAYING] = WHITE,
        [WIRE_REFUSED] = RED,
    };
    if (screen->qr_size) {
        fill(pixels, 0, SCREEN_WIDTH, WHITE);
        draw_qr_row(screen, y, pixels);
        draw_text_row(screen, y, BLACK, pixels);
    } else {
        fill(pixels, 0, SCREEN_WIDTH, BLACK);
        draw_text_row(screen, y, screen->state <= WIRE_REFUSED ? inks[screen->state] : WHITE,
                      pixels);
    }
}
