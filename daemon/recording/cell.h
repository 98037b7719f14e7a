/* What a cell's text means as a number. */
#ifndef SWINGD_RECORDING_CELL_H
#define SWINGD_RECORDING_CELL_H

#include <stdbool.h>

/* A decimal number, with or without an exponent. `*mark` is the file's decimal point or comma, and
 * 0 until a number shows it; the other one is then refused, as it may be grouping thousands. */
bool cell_number(const char *text, char *mark, double *value);

/* "10:35:05.533", after any date, as seconds since midnight. With `counts_ms`, what follows the
 * point is a count of milliseconds, so that "5.46" is 5.046. */
bool cell_time_of_day(const char *text, bool counts_ms, double *seconds);

#endif
