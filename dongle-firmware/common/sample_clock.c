#include "common/sample_clock.h"

enum {
    TICKS_PER_US = 256,
    PHASE_DIVISOR = 4,     /* an error moves the next stamp by a quarter of itself */
    PERIOD_DIVISOR = 64,   /* and the period by a 64th */
    MAX_ERROR_DIVISOR = 8, /* of a period: so no interval differs from the last by over 4% */
    MAX_DRIFT_DIVISOR = 16,
    SLIP_PERIODS = 8, /* stamps this far behind mean that the chip itself has left frames out */
};

static int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

void sample_clock_start(struct sample_clock *clock, unsigned rate_hz)
{
    int32_t period = (int32_t)(1000000U * TICKS_PER_US / rate_hz);
    *clock = (struct sample_clock){.period_ticks = period, .nominal_ticks = period};
}

static void steer(struct sample_clock *clock, int64_t error_ticks)
{
    int32_t nominal = clock->nominal_ticks;
    int32_t max_error = nominal / MAX_ERROR_DIVISOR, max_drift = nominal / MAX_DRIFT_DIVISOR;
    int32_t error = (int32_t)clamp(error_ticks, -max_error, max_error);
    clock->next_ticks += error / PHASE_DIVISOR;
    clock->period_ticks = (int32_t)clamp(clock->period_ticks + error / PERIOD_DIVISOR,
                                         nominal - max_drift, nominal + max_drift);
}

uint32_t sample_clock_observe(struct sample_clock *clock, const struct fifo_look *look)
{
    int64_t before = (int64_t)look->before_us * TICKS_PER_US, period = clock->period_ticks;
    if (look->waiting == 0) {
        clock->earliest_ticks = before;
        return 0;
    }
    /* The oldest frame was taken between these two. */
    int64_t late = (int64_t)look->after_us * TICKS_PER_US - (look->waiting - 1) * period;
    int64_t early = clamp(clock->earliest_ticks, before - look->waiting * period, late);
    int64_t middle = (early + late) / 2;
    if (!clock->running) {
        clock->running = true;
        clock->next_ticks = middle;
    }

    uint32_t lost = 0;
    int64_t behind = middle - clock->next_ticks;
    if (behind > (look->flushed ? 0 : SLIP_PERIODS * period)) {
        lost = (uint32_t)((uint64_t)(behind + period / 2) / (uint64_t)period);
        clock->next_ticks += lost * period;
    }
    steer(clock, clamp(clock->next_ticks, early, late) - clock->next_ticks);
    return lost;
}

uint32_t sample_clock_next_us(struct sample_clock *clock)
{
    uint32_t stamp_us = (uint32_t)(clock->next_ticks / TICKS_PER_US);
    clock->next_ticks += clock->period_ticks;
    return stamp_us;
}
