/* Gathers a recording's sensors from its file or files, and reads them on the gyro's times. */
#include "recording/recording.h"

#include "recording/source.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>

/* A file, and its two readings around the time last asked for. */
struct track {
    struct source *source;
    struct reading before, after;
    bool ended;
};

struct recording {
    struct fault fault;
    struct track tracks[SENSOR_COUNT];
    int track_count;
    struct track *track_of[SENSOR_COUNT]; /* NULL: the recording lacks that sensor */
    bool ready, gave_sample;
};

/* Takes over `source`. */
static bool add_source(struct recording *recording, struct source *source, const char *path)
{
    for (int sensor = 0; sensor < SENSOR_COUNT; sensor++)
        if (columns_have(&source->columns, sensor) && recording->track_of[sensor]) {
            fault_report(&recording->fault, path, 0,
                         "both %s and %s hold %s readings; name one file, or give each recording "
                         "a folder",
                         basename(recording->track_of[sensor]->source->path),
                         basename(source->path), quantity_name(sensor));
            source_close(source);
            return false;
        }
    struct track *track = NULL;
    for (int sensor = 0; sensor < SENSOR_COUNT; sensor++)
        if (columns_have(&source->columns, sensor)) {
            track = track ? track : &recording->tracks[recording->track_count++];
            track->source = source;
            recording->track_of[sensor] = track;
        }
    if (!track)
        source_close(source);
    return true;
}

static bool has_accelerometer(const struct recording *recording)
{
    return recording->track_of[QUANTITY_ACCEL] ||
           (recording->track_of[QUANTITY_LINEAR] && recording->track_of[QUANTITY_GRAVITY]);
}

static int is_table(const struct dirent *entry)
{
    return fnmatch("*.@(csv|tsv|txt)", entry->d_name, FNM_EXTMATCH | FNM_CASEFOLD | FNM_PERIOD) ==
           0;
}

/* Loggers put other tables beside the sensors'. A fault in one counts only if a sensor is missing.
 */
static bool add_folder_entry(struct recording *recording, const char *folder, const char *name,
                             struct fault *likely_cause)
{
    char path[PATH_MAX];
    bool slashed = folder[strlen(folder) - 1] == '/';
    snprintf(path, sizeof path, "%s%s%s", folder, slashed ? "" : "/", name);
    struct source *source = source_open(path, &recording->fault);
    if (source)
        return add_source(recording, source, folder);
    if (strcasestr(name, "acc") || strcasestr(name, "gyr"))
        *likely_cause = recording->fault;
    recording->fault.text[0] = '\0';
    return true;
}

static bool add_path(struct recording *recording, const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_table, alphasort);
    if (count < 0 && errno != ENOTDIR)
        return fault_report(&recording->fault, path, 0, "%s", strerror(errno));
    if (count < 0) {
        struct source *source = source_open(path, &recording->fault);
        return source && add_source(recording, source, path);
    }

    struct fault likely_cause = {""};
    bool good = true;
    for (int i = 0; i < count; i++) {
        good = good && add_folder_entry(recording, path, entries[i]->d_name, &likely_cause);
        free(entries[i]);
    }
    free(entries);
    if (good && !(recording->track_of[QUANTITY_GYRO] && has_accelerometer(recording)))
        recording->fault = likely_cause;
    return !recording->fault.text[0];
}

static bool check_sensors(struct recording *recording, const char *path)
{
    const struct source *only = recording->track_count == 1 ? recording->tracks[0].source : NULL;
    long line = only ? only->sheet.line : 0;
    const char *where = only ? only->path : path;
    if (!recording->track_of[QUANTITY_GYRO] || !has_accelerometer(recording))
        return fault_report(&recording->fault, where, line,
                            "the %s are missing; where each sensor has its own file, give the "
                            "folder that holds them all",
                            !recording->track_of[QUANTITY_GYRO] ? "gyro columns"
                            : recording->track_of[QUANTITY_LINEAR]
                                ? "columns of acceleration with gravity"
                                : "accelerometer columns");
    if (recording->track_of[QUANTITY_ACCEL])
        recording->track_of[QUANTITY_LINEAR] = recording->track_of[QUANTITY_GRAVITY] = NULL;
    return true;
}

static bool start_tracks(struct recording *recording, double rate_hz)
{
    for (int sensor = 0; sensor < SENSOR_COUNT; sensor++) {
        struct track *track = recording->track_of[sensor];
        if (!track || track->source->row_count > 0)
            continue;
        if (!source_start(track->source, rate_hz))
            return false;
        if (sensor != QUANTITY_GYRO && source_next(track->source, &track->after))
            track->before = track->after;
    }
    return true;
}

struct recording *recording_open(const char *path, double rate_hz)
{
    struct recording *recording = calloc(1, sizeof *recording);
    if (!recording)
        abort();
    recording->ready = add_path(recording, path) && check_sensors(recording, path) &&
                       start_tracks(recording, rate_hz);
    return recording;
}

/* Adds the sensor's value at the gyro's time, if the recording has that sensor. False where the
 * sensor's own file does not reach. */
static bool add_value(struct recording *recording, enum quantity sensor, const struct reading *gyro,
                      struct vec3 *sum)
{
    struct track *track = recording->track_of[sensor];
    if (!track)
        return true;
    if (track == recording->track_of[QUANTITY_GYRO]) {
        *sum = vec3_add(*sum, gyro->of[sensor]);
        return true;
    }
    while (!track->ended && track->after.t_s < gyro->t_s) {
        track->before = track->after;
        track->ended = !source_next(track->source, &track->after);
    }
    if (track->ended || gyro->t_s < track->before.t_s)
        return false;
    double span_s = track->after.t_s - track->before.t_s;
    double share = span_s > 0 ? (gyro->t_s - track->before.t_s) / span_s : 0;
    struct vec3 from = track->before.of[sensor], to = track->after.of[sensor];
    *sum = vec3_add(*sum, vec3_lerp(from, to, share));
    return true;
}

bool recording_next(struct recording *recording, struct sample *sample)
{
    if (!recording->ready)
        return false;
    struct source *source = recording->track_of[QUANTITY_GYRO]->source;
    for (struct reading gyro; source_next(source, &gyro);) {
        *sample = (struct sample){.t_s = gyro.t_s, .gyro_dps = gyro.of[QUANTITY_GYRO]};
        add_value(recording, QUANTITY_MAG, &gyro, &sample->mag_ut);
        if (add_value(recording, QUANTITY_ACCEL, &gyro, &sample->accel_g) &&
            add_value(recording, QUANTITY_LINEAR, &gyro, &sample->accel_g) &&
            add_value(recording, QUANTITY_GRAVITY, &gyro, &sample->accel_g))
            return recording->gave_sample = true;
    }
    if (!recording->gave_sample)
        fault_report(&recording->fault, source->path, 0,
                     "its times do not overlap the accelerometer's");
    return recording->ready = false;
}

const char *recording_error(const struct recording *recording)
{
    return recording->fault.text[0] ? recording->fault.text : NULL;
}

void recording_close(struct recording *recording)
{
    for (int i = 0; i < recording->track_count; i++)
        source_close(recording->tracks[i].source);
    free(recording);
}
