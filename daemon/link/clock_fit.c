#include "link/clock_fit.h"

#include <math.h>
#include <stdlib.h>

enum {
    SPAN_US = 250000,
    FEWEST_SPANS = 4,
    /* No usable link is this late for this long: one of the clocks has stood still. */
    HOPELESS_US = 300000,
    HOPELESS_FOR_US = 1500000,
};

#define WORST_DRIFT 0.03   /* a sensor's own RC oscillator, and a margin */
#define LEAST_DOUBT 0.0001 /* a warming crystal */

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, unsigned count)
{
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

/* The median slope between spans a quarter of the record apart. A link that turns slow bends at
 * most a third of those slopes, so it is not mistaken for drift. */
static void estimate_drift(struct clock_fit *fit)
{
    unsigned count = fit->span_count < CLOCK_FIT_SPANS ? fit->span_count : CLOCK_FIT_SPANS;
    if (count < FEWEST_SPANS)
        return;
    unsigned lag = count / 4, pairs = count - lag, first = fit->span_count - count;
    double slopes[CLOCK_FIT_SPANS];
    for (unsigned i = 0; i < pairs; i++) {
        const struct clock_span *from = &fit->spans[(first + i) % CLOCK_FIT_SPANS];
        const struct clock_span *to = &fit->spans[(first + i + lag) % CLOCK_FIT_SPANS];
        slopes[i] =
            (double)(to->offset_us - from->offset_us) / (double)(to->device_us - from->device_us);
    }
    double drift = median(slopes, pairs);
    for (unsigned i = 0; i < pairs; i++)
        slopes[i] = fabs(slopes[i] - drift);
    double doubt = LEAST_DOUBT + 4 * median(slopes, pairs) / sqrt(pairs);

    bool believable = fabs(drift) <= WORST_DRIFT && doubt <= WORST_DRIFT;
    fit->drift = believable ? drift : 0;
    fit->doubt = believable ? doubt : WORST_DRIFT;
}

static void note_in_span(struct clock_fit *fit, struct clock_span seen)
{
    if (seen.device_us >= fit->span_ends_us) {
        estimate_drift(fit);
        fit->spans[fit->span_count++ % CLOCK_FIT_SPANS] = seen;
        fit->span_ends_us = seen.device_us + SPAN_US;
    }
    struct clock_span *span = &fit->spans[(fit->span_count - 1) % CLOCK_FIT_SPANS];
    if (seen.offset_us < span->offset_us)
        *span = seen;
}

void clock_fit_observe(struct clock_fit *fit, int64_t device_us, int64_t arrival_us)
{
    int64_t offset_us = arrival_us - device_us;
    double expected_us =
        fit->offset_us + (fit->drift + fit->doubt) * (double)(device_us - fit->device_us);
    bool was_timely = fit->lateness_us < HOPELESS_US;
    if (was_timely || (double)offset_us - expected_us < HOPELESS_US)
        fit->last_timely_us = arrival_us;
    if (!fit->started || arrival_us - fit->last_timely_us > HOPELESS_FOR_US) {
        *fit = (struct clock_fit){.started = true, .doubt = WORST_DRIFT, .span_ends_us = device_us};
        expected_us = (double)offset_us;
    }

    fit->device_us = device_us;
    fit->offset_us = fmin(expected_us, (double)offset_us);
    fit->lateness_us = (double)offset_us - fit->offset_us;
    note_in_span(fit, (struct clock_span){device_us, offset_us});
}

void clock_fit_round_trip(struct clock_fit *fit, int64_t round_trip_us)
{
    /* The answer was as late as the packet before it, and that much the fit already knows. */
    fit->trips[fit->trip_count++ % CLOCK_FIT_TRIPS] =
        (struct clock_trip){round_trip_us, fmax(0, (double)round_trip_us / 2 - fit->lateness_us)};

    const struct clock_trip *quickest = &fit->trips[0];
    for (unsigned i = 1; i < fit->trip_count && i < CLOCK_FIT_TRIPS; i++)
        if (fit->trips[i].round_trip_us < quickest->round_trip_us)
            quickest = &fit->trips[i];
    fit->hidden_us = quickest->hidden_us;
}

int64_t clock_fit_map(const struct clock_fit *fit, int64_t device_us)
{
    double offset_us = fit->offset_us + fit->drift * (double)(device_us - fit->device_us);
    return device_us + (int64_t)(offset_us - fit->hidden_us);
}
