#include "motion/arm.h"

#include "motion/quat.h"

#define REACH_M 1.2  /* from the spine to a sensor on the racket */
#define MEMORY_S 1.0 /* of the velocity, so that errors in the acceleration fade */

void arm_update(struct arm *arm, const struct orientation *orientation, double t_s, double step_s)
{
    if (step_s > ORIENTATION_GAP_S)
        step_s = 0;
    struct vec3 gain_mps =
        vec3_scale(vec3_add(arm->accel_mps2, orientation->accel_mps2), step_s / 2);
    arm->t_s = t_s;
    arm->accel_mps2 = orientation->accel_mps2;
    arm->spin_dps = quat_rotate(orientation->to_world, orientation->gyro_dps);
    arm->turn_dps = vec3_length(arm->spin_dps);
    arm->velocity_mps = vec3_add(vec3_scale(arm->velocity_mps, 1 - step_s / MEMORY_S), gain_mps);
    arm->hand_mps = vec3_length(arm->velocity_mps);

    /* A hand moves no faster than its arm turns. The rest is walking, or drift. */
    double most_mps = arm->turn_dps * RADIANS_PER_DEGREE * REACH_M;
    if (arm->hand_mps > most_mps) {
        arm->velocity_mps = vec3_scale(arm->velocity_mps, most_mps / arm->hand_mps);
        arm->hand_mps = most_mps;
    }
}
