/* Reads IMU recordings, ours and those of logger apps, one sample at a time. */
#ifndef SWINGD_RECORDING_RECORDING_H
#define SWINGD_RECORDING_RECORDING_H

#include "motion/types.h"

struct recording;

/* `path` is a file, or a folder with a file for each sensor. `rate_hz` is for files without a
 * time column; 0 if not given. Never NULL: a failure shows in recording_error(). */
struct recording *recording_open(const char *path, double rate_hz);

/* False at the end, or at a fault. */
bool recording_next(struct recording *recording, struct sample *sample);

/* "file:line: cause", or NULL while all is well. */
const char *recording_error(const struct recording *recording);

void recording_close(struct recording *recording);

#endif
