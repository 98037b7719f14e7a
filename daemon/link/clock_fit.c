#include "link/clock_fit.h"

#include <math.h>
#include <stdlib.h>

enum {
    SPAN_US = 250000,
    FEWEST_PAIRS = 3,
    HELD_UP_US = 25000, /* more than jitter, for a whole span */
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

static unsigned spans_kept(const struct clock_fit *fit)
{
    return fit->span_count < CLOCK_FIT_SPANS ? fit->span_count : CLOCK_FIT_SPANS;
}

static const struct clock_span *span_ago(const struct clock_fit *fit, unsigned age)
{
    return &fit->spans[(fit->span_count - 1 - age) % CLOCK_FIT_SPANS];
}

/* The median slope between spans a quarter of the record apart, where the link was alike. */
static void estimate_drift(struct clock_fit *fit)
{
    unsigned count = spans_kept(fit), lag = count / 4, pairs = 0;
    double slopes[CLOCK_FIT_SPANS];
    for (unsigned age = 0; lag && age + lag < count; age++) {
        const struct clock_span *from = span_ago(fit, age + lag), *to = span_ago(fit, age);
        if (fabs(to->lateness_us - from->lateness_us) < HELD_UP_US)
            slopes[pairs++] = (double)(to->offset_us - from->offset_us) /
                              (double)(to->device_us - from->device_us);
    }
    if (pairs < FEWEST_PAIRS)
        return;
    double drift = median(slopes, pairs);
    for (unsigned i = 0; i < pairs; i++)
        slopes[i] = fabs(slopes[i] - drift);
    double doubt = LEAST_DOUBT + 4 * median(slopes, pairs) / sqrt(pairs);

    if (fabs(drift) > WORST_DRIFT || doubt > WORST_DRIFT) {
        fit->drift = 0;
        fit->doubt = WORST_DRIFT;
    } else if (span_ago(fit, 0)->lateness_us < HELD_UP_US) {
        fit->drift = drift;
        fit->doubt = doubt;
    } else {
        /* No quick packet corrects the fit now, so it keeps to its best guess: that the dongle has
         * a crystal, unless the drift is beyond doubt. */
        fit->drift = fabs(drift) > 4 * doubt ? drift : 0;
        fit->doubt = LEAST_DOUBT;
    }
}

static double carried_forward(const struct clock_fit *fit, const struct clock_span *span)
{
    return (double)span->offset_us +
           (fit->drift + fit->doubt) * (double)(fit->device_us - span->device_us);
}

/* From the arrivals themselves, so that a poor early guess at the drift leaves no trace. */
static void refit(struct clock_fit *fit)
{
    estimate_drift(fit);
    for (unsigned age = 0; age < spans_kept(fit); age++)
        if (carried_forward(fit, span_ago(fit, age)) < carried_forward(fit, &fit->quickest))
            fit->quickest = *span_ago(fit, age);
}

static void note_in_span(struct clock_fit *fit, struct clock_span seen)
{
    if (seen.device_us >= fit->span_ends_us) {
        fit->spans[fit->span_count++ % CLOCK_FIT_SPANS] = seen;
        fit->span_ends_us = seen.device_us + SPAN_US;
    }
    struct clock_span *span = &fit->spans[(fit->span_count - 1) % CLOCK_FIT_SPANS];
    if (seen.offset_us < span->offset_us)
        *span = seen;
}

void clock_fit_observe(struct clock_fit *fit, int64_t device_us, int64_t arrival_us)
{
    struct clock_span seen = {device_us, arrival_us - device_us, 0};
    fit->device_us = device_us;
    if (fit->started && device_us >= fit->span_ends_us)
        refit(fit);

    seen.lateness_us = (double)seen.offset_us - carried_forward(fit, &fit->quickest);
    if (fit->lateness_us < HOPELESS_US || seen.lateness_us < HOPELESS_US)
        fit->last_timely_us = arrival_us;
    if (!fit->started || arrival_us - fit->last_timely_us > HOPELESS_FOR_US) {
        *fit = (struct clock_fit){.started = true,
                                  .device_us = device_us,
                                  .doubt = WORST_DRIFT,
                                  .span_ends_us = device_us};
        seen.lateness_us = 0;
    }
    if (seen.lateness_us <= 0) {
        seen.lateness_us = 0;
        fit->quickest = seen;
    }
    fit->lateness_us = seen.lateness_us;
    fit->offset_us = (double)seen.offset_us - seen.lateness_us;
    note_in_span(fit, seen);
}

void clock_fit_round_trip(struct clock_fit *fit, int64_t round_trip_us)
{
    /* The answer was as late as the packet before it, and that much the fit already knows. */
    fit->trips[fit->trip_count++ % CLOCK_FIT_TRIPS] =
        (struct clock_trip){(double)round_trip_us + fit->lateness_us,
                            fmax(0, (double)round_trip_us / 2 - fit->lateness_us)};

    const struct clock_trip *calmest = &fit->trips[0];
    for (unsigned i = 1; i < fit->trip_count && i < CLOCK_FIT_TRIPS; i++)
        if (fit->trips[i].trouble_us < calmest->trouble_us)
            calmest = &fit->trips[i];
    fit->hidden_us = calmest->hidden_us;
}

int64_t clock_fit_map(const struct clock_fit *fit, int64_t device_us)
{
    double offset_us = fit->offset_us + fit->drift * (double)(device_us - fit->device_us);
    return device_us + (int64_t)(offset_us - fit->hidden_us);
}
