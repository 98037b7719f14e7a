/* The first thing that went wrong with a recording, in words for its owner. */
#ifndef SWINGD_RECORDING_FAULT_H
#define SWINGD_RECORDING_FAULT_H

#include <limits.h>
#include <stdbool.h>

struct fault {
    char text[PATH_MAX + 512]; /* empty while all is well */
};

/* Writes "path:line: cause", without the line if that is 0, unless a fault is there already.
 * Returns false, for the caller to return. */
bool fault_report(struct fault *fault, const char *path, long line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
