/* The Cardputer's LCD, drawn by a task of its own so that no sample waits for it. */
#ifndef SWINGD_CARDPUTER_DISPLAY_H
#define SWINGD_CARDPUTER_DISPLAY_H

#include "common/board.h"

/* Adds the screen to `board`. */
void display_start(struct board *board);

#endif
