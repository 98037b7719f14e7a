/* Dates a FIFO's frames on the processor's clock. The chip samples evenly, but on an oscillator
 * that can be 3% off, and a look at the FIFO only brackets when a frame was taken. So stamps
 * advance by an estimated period, and are steered gently whenever they leave the bracket. */
#ifndef SWINGD_SAMPLE_CLOCK_H
#define SWINGD_SAMPLE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* Ticks are 256ths of a microsecond. */
struct sample_clock {
    int64_t next_ticks;     /* the stamp of the oldest frame in the FIFO */
    int64_t earliest_ticks; /* when a look last found none of the frames now waiting */
    int32_t period_ticks, nominal_ticks;
    bool running;
};

/* The FIFO held `waiting` frames at some moment from `before_us` to `after_us`. */
struct fifo_look {
    uint64_t before_us, after_us;
    int waiting;
    bool flushed; /* frames may have been thrown away since the last one was stamped */
};

void sample_clock_start(struct sample_clock *clock, unsigned rate_hz);

/* Returns how many frames were lost before those waiting. */
uint32_t sample_clock_observe(struct sample_clock *clock, const struct fifo_look *look);

/* Takes the stamp of the oldest frame. */
uint32_t sample_clock_next_us(struct sample_clock *clock);

#endif
