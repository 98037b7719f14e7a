/* Any bytes as a recording: one file, or, where form feeds part them, a folder of a logger app's.
 * It gives sound samples, which go through both detectors, or else a message. */
#include "fuzz/fuzz.h"
#include "motion/motion.h"
#include "recording/recording.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const names[] = {"Gyroscope.csv", "Accelerometer.csv", "Gravity.csv",
                                    "Magnetometer.csv"};
static char folder[] = "/tmp/swingd-fuzz-XXXXXX";
static char paths[COUNT(names)][PATH_MAX];

static void remove_files(void)
{
    for (size_t i = 0; i < COUNT(names); i++)
        unlink(paths[i]);
}

static void remove_folder(void)
{
    remove_files();
    rmdir(folder);
}

static void make_folder(void)
{
    REQUIRE(mkdtemp(folder));
    for (size_t i = 0; i < COUNT(names); i++)
        snprintf(paths[i], sizeof paths[i], "%s/%s", folder, names[i]);
    atexit(remove_folder);
}

static size_t write_files(struct choices rest)
{
    size_t count = 0;
    remove_files();
    do {
        const uint8_t *end = memchr(rest.bytes, '\f', rest.size);
        struct choices text = choose_run(&rest, end ? (size_t)(end - rest.bytes) : SIZE_MAX);
        choose_run(&rest, 1);
        FILE *file = fopen(paths[count++], "wb");
        REQUIRE(file && fwrite(text.bytes, 1, text.size, file) == text.size && fclose(file) == 0);
    } while (rest.size && count < COUNT(names));
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!paths[0][0])
        make_folder();
    bool several = write_files((struct choices){bytes, size}) > 1;
    struct recording *recording = recording_open(several ? folder : paths[0], size % 4 ? 0 : 100);
    struct motion motion;
    motion_init(&motion, 16, 2000);
    motion_set_mode(&motion, size % 2 ? MOTION_PUTTS : MOTION_STROKES);

    double last_s = -INFINITY;
    for (struct sample sample; recording_next(recording, &sample); last_s = sample.t_s) {
        REQUIRE(isfinite(sample.t_s) && sample.t_s >= last_s);
        REQUIRE(isfinite(vec3_dot(sample.gyro_dps, sample.accel_g) + vec3_length(sample.mag_ut)));
        struct motion_event events[MOTION_MAX_EVENTS];
        motion_update(&motion, &sample, events);
        REQUIRE(isfinite(motion.reading.orientation.w + motion.reading.heading_deg));
    }
    REQUIRE(isfinite(last_s) || recording_error(recording));
    recording_close(recording);
    return 0;
}
