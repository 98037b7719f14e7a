/* Maps a dongle's clock onto the daemon's. A packet can be late but never early, so the fit drops
 * to each quicker arrival at once, and rises only as fast as the clocks could be drifting apart. */
#ifndef SWINGD_LINK_CLOCK_FIT_H
#define SWINGD_LINK_CLOCK_FIT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CLOCK_FIT_SPANS = 128,
    CLOCK_FIT_TRIPS = 8
};

/* Owned by the caller; all zeros is a fit that has seen nothing. */
struct clock_fit {
    bool started;
    int64_t device_us;  /* of the newest observation */
    double offset_us;   /* arrival minus device time, for the quickest packet imaginable then */
    double drift;       /* of that offset, per unit of device time */
    double doubt;       /* how far `drift` may be too low */
    double lateness_us; /* of the newest observation */
    int64_t last_timely_us;

    /* The quickest arrival of each quarter of a second. */
    struct clock_span {
        int64_t device_us, offset_us;
        double lateness_us;
    } spans[CLOCK_FIT_SPANS];
    struct clock_span quickest; /* of all so far, allowing for drift and doubt */
    unsigned span_count;
    int64_t span_ends_us;

    struct clock_trip {
        double trouble_us; /* its length, and the link's lateness then */
        double hidden_us;
    } trips[CLOCK_FIT_TRIPS];
    unsigned trip_count;
    double hidden_us; /* delay that every packet has, which arrivals alone cannot show */
};

/* For the newest sample of each packet. `device_us` must rise. */
void clock_fit_observe(struct clock_fit *fit, int64_t device_us, int64_t arrival_us);

/* For an answer that has just arrived. Both directions are taken to be equally slow. */
void clock_fit_round_trip(struct clock_fit *fit, int64_t round_trip_us);

/* When the sample was taken, on the daemon's clock. */
int64_t clock_fit_map(const struct clock_fit *fit, int64_t device_us);

#endif
