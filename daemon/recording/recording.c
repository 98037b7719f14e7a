#include "recording/recording.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct recording {
    FILE *file;
    bool has_magnetometer;
    char error[512];
};

struct recording *recording_open(const char *path, double rate_hz)
{
    (void)rate_hz;
    struct recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        abort();
    char header[512];
    recording->file = fopen(path, "r");
    if (!recording->file)
        snprintf(recording->error, sizeof recording->error, "%s: %s", path, strerror(errno));
    else if (!fgets(header, sizeof header, recording->file) || !strstr(header, "t_s,ax_g"))
        snprintf(recording->error, sizeof recording->error, "%s:1: not swingd's CSV", path);
    else
        recording->has_magnetometer = strstr(header, "mx_ut");
    return recording;
}

bool recording_next(struct recording *recording, struct sample *sample)
{
    char line[512], *at = line;
    if (recording->error[0] || !fgets(line, sizeof line, recording->file))
        return false;
    double v[10] = {0};
    for (int i = 0; i < (recording->has_magnetometer ? 10 : 7) && *at; i++, at += *at == ',')
        v[i] = strtod(at, &at);
    *sample = (struct sample){v[0], {v[1], v[2], v[3]}, {v[4], v[5], v[6]}, {v[7], v[8], v[9]}, 0};
    return true;
}

const char *recording_error(const struct recording *recording)
{
    return recording->error[0] ? recording->error : NULL;
}

void recording_close(struct recording *recording)
{
    if (recording->file)
        fclose(recording->file);
    free(recording);
}
