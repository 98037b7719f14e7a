#include "motion/shot.h"

#include "motion/maths.h"

#define SOFT_DPS 430.0
#define STRONG_DPS 1000.0
#define STEEP 0.4

void shot_describe(struct stroke *stroke, const struct arm *contact)
{
    struct vec3 heading = vec3_unit(contact->velocity_mps);
    struct vec3 outward = vec3_unit(
        vec3_sub(vec3_scale(heading, vec3_dot(heading, contact->accel_mps2)), contact->accel_mps2));
    struct vec3 sweep =
        vec3_sub(contact->spin_dps, vec3_scale(outward, vec3_dot(outward, contact->spin_dps)));
    double effort = stroke->peak_dps / 1050;
    stroke->power = 1 - maths_exp(-effort * sqrt(effort));
    stroke->vertical = heading.z;
    stroke->lateral = -vec3_unit(sweep).z;
    stroke->strong = stroke->peak_dps >= STRONG_DPS;
    stroke->shot = stroke->peak_dps < SOFT_DPS ? SHOT_DROP
                   : stroke->vertical > STEEP  ? SHOT_CLEAR
                   : stroke->vertical < -STEEP ? SHOT_SMASH
                                               : SHOT_DRIVE;
}
