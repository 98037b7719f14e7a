#include "motion/shot.h"

#include "motion/maths.h"

#define SOFT_DPS 450.0
#define STRONG_DPS 1000.0 /* real backswings reach this, but only with a slow hand */
#define STRONG_MPS 3.0
#define STEEP 0.4           /* the sine of 24 degrees */
#define OVERHEAD_SHARE 0.75 /* of its speed, which an overhead stroke has above the shoulder */

#define RACKET_M 0.25     /* as much of its length as the sensor's turning carries round */
#define SURE_HAND_MPS 8.0 /* a faster hand overloads the accelerometer, and reads unevenly */
#define GOOD_HIT_MPS 9.0  /* gives a power of 0.63 */

/* From the speed of a racket head. Never quite 1, so that a harder stroke always ranks higher. */
static double power_of(double peak_dps, double hand_mps)
{
    double head_mps = fmin(hand_mps, SURE_HAND_MPS) + peak_dps * RADIANS_PER_DEGREE * RACKET_M;
    double effort = head_mps / GOOD_HIT_MPS;
    return 1 - maths_exp(-effort * sqrt(effort));
}

static enum shot shot_of(const struct stroke *stroke, bool overhead)
{
    if (stroke->peak_dps < SOFT_DPS)
        return SHOT_DROP;
    if (stroke->vertical > STEEP)
        return SHOT_CLEAR;
    /* At the top of its arc a hand travels level, however steeply the racket hits down. */
    if (stroke->vertical < -STEEP || (overhead && stroke->strong))
        return SHOT_SMASH;
    return SHOT_DRIVE;
}

void shot_describe(struct stroke *stroke, const struct peak *peak)
{
    const struct arm *arm = &peak->striking;
    stroke->contact_s = peak_time_s(peak);
    stroke->peak_dps = peak_height_dps(peak);
    stroke->power = power_of(stroke->peak_dps, arm->hand_mps);
    stroke->vertical = maths_clamp(vec3_unit(arm->velocity_mps).z, -1, 1);
    stroke->lateral = maths_clamp(-arm_axis(arm).z, -1, 1);
    stroke->strong = stroke->peak_dps >= STRONG_DPS && arm->hand_mps >= STRONG_MPS;
    stroke->shot = shot_of(stroke, peak->overhead_mps > OVERHEAD_SHARE * arm->hand_mps);
}
