#include "linux/terminal.h"

#include <ctype.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

enum {
    QUIET_MODULES = 2,
};

static struct termios original;
static bool reading;

static void restore(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

static bool in_foreground(void)
{
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

bool terminal_take_keys(void)
{
    bool is_terminal = tcgetattr(STDIN_FILENO, &original) == 0;
    reading = !is_terminal || in_foreground(); /* a background job that reads is stopped */
    if (!is_terminal || !reading)
        return false;
    struct termios instant = original;
    instant.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &instant);
    atexit(restore);
    return true;
}

char terminal_key(void)
{
    char key = 0;
    if (reading && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0)
        reading = read(STDIN_FILENO, &key, 1) == 1;
    return key;
}

static void show_qr(const struct screen *screen)
{
    static const char *const halves[] = {" ", "\u2580", "\u2584", "\u2588"};
    for (int y = -QUIET_MODULES; y < screen->qr_size + QUIET_MODULES; y += 2) {
        fputs("\033[30;107m", stdout); /* black on white, whatever the theme */
        for (int x = -QUIET_MODULES; x < screen->qr_size + QUIET_MODULES; x++)
            fputs(halves[screen_qr_dark(screen, x, y) + 2 * screen_qr_dark(screen, x, y + 1)],
                  stdout);
        puts("\033[0m");
    }
}

void terminal_show(const struct screen *screen)
{
    fputs("screen: ", stdout);
    for (int i = 0; i < screen->text_len; i++) {
        unsigned char character = (unsigned char)screen->text[i];
        if (character == '\n')
            fputs(" | ", stdout);
        else
            putchar(isprint(character) ? character : '?'); /* no escapes from the network */
    }
    puts(screen->qr_size ? " [QR]" : "");
    if (screen->qr_size && isatty(STDOUT_FILENO))
        show_qr(screen);
}
