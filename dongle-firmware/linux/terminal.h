/* The virtual dongle's keys and screen: standard input and output. */
#ifndef SWINGD_LINUX_TERMINAL_H
#define SWINGD_LINUX_TERMINAL_H

#include "common/screen.h"

/* Makes keys count without Enter until the program exits. True if a person is there. */
bool terminal_take_keys(void);

/* The next key, or 0 if none is waiting. */
char terminal_key(void);

/* Prints the text as one line, and on a terminal the QR code too. */
void terminal_show(const struct screen *screen);

#endif
