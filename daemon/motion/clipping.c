#include "motion/clipping.h"

#include <string.h>

#define NEARLY 0.98 /* calibration moves the limit a little */

enum {
    MOST_REVERSED_SAMPLES = 200
};

/* The range as given, or else the smallest usual one that holds every reading so far. */
static double likely_range(const struct clipping *clipping)
{
    if (clipping->range > 0)
        return clipping->range;
    double range = clipping->least_range;
    for (int doublings = 0; doublings < 4 && clipping->largest * NEARLY > range; doublings++)
        range *= 2;
    return range;
}

/* No arm goes from nearly full speed one way to nearly full speed the other within a sample. */
static double mend_sign(struct clipping *clipping, int axis, double value)
{
    double last = clipping->last[axis];
    uint32_t *reversed = &clipping->reversed[axis];
    if (value * last >= 0 || *reversed >= MOST_REVERSED_SAMPLES) {
        *reversed = 0;
        return value;
    }
    double range = likely_range(clipping);
    if (*reversed == 0 && fabs(value - last) < 1.5 * range)
        return value;
    ++*reversed;
    return copysign(range, last);
}

/* Where the range is unknown, the sign is a flat top at the largest reading yet. A smooth peak can
 * give two equal samples, so away from the usual ranges it takes three. */
static bool is_at_limit(const struct clipping *clipping, double size, uint32_t repeats)
{
    if (clipping->range > 0)
        return size >= NEARLY * clipping->range;
    if (repeats == 0 || size < NEARLY * fmax(clipping->largest, clipping->least_range))
        return false;
    return repeats > 1 || size >= NEARLY * likely_range(clipping);
}

void clipping_init(struct clipping *clipping, double range, double least_range)
{
    memset(clipping, 0, sizeof *clipping);
    clipping->range = range > 0 ? range : 0;
    clipping->least_range = least_range;
}

bool clipping_update(struct clipping *clipping, struct vec3 *reading)
{
    double *values[3] = {&reading->x, &reading->y, &reading->z};
    bool clipped = false;
    for (int axis = 0; axis < 3; axis++) {
        double size = fabs(*values[axis]);
        if (size > clipping->largest)
            clipping->largest = size;
        double value = *values[axis] = mend_sign(clipping, axis, *values[axis]);
        clipping->repeats[axis] = value == clipping->last[axis] ? clipping->repeats[axis] + 1 : 0;
        clipping->last[axis] = value;
        clipped |= clipping->reversed[axis] || is_at_limit(clipping, size, clipping->repeats[axis]);
    }
    return clipped;
}
