#include "motion/putt_sweep.h"

/* A tap-in's backswing peaks near 7 deg/s; hands at address tilt at under 2. */
static const double START_DPS = 2.5;
static const double STOP_DPS = 1.5;
static const double SAME_WAY_COSINE = 0.5;
static const double CREEP_DPS = 4;
static const double CREEP_S = 0.7;

/* The face turns along the arc, so real strokes have 0.6 to 0.9. A twist of the shaft has 0.3. */
static const double LEAST_TILT_SHARE = 0.45;
static const double LEAST_STRAIGHTNESS = 0.8;
static const double MOST_SHAKE_G = 0.12;

bool sweep_continues(const struct sweep *sweep, const struct putter_moment *now)
{
    if (sweep->peak_dps < CREEP_DPS && sweep_duration_s(sweep) > CREEP_S)
        return false;
    double along_dps = vec3_dot(now->tilt_dps, vec3_unit(sweep->tilted_deg));
    return along_dps > fmax(STOP_DPS, SAME_WAY_COSINE * vec3_length(now->tilt_dps));
}

void sweep_extend(struct sweep *sweep, const struct putter_moment *before,
                  const struct putter_moment *now)
{
    double tilt_dps = vec3_length(now->tilt_dps);
    if (!sweep_exists(sweep)) {
        if (tilt_dps < START_DPS)
            return;
        *sweep = (struct sweep){.start = *before, .lightest_g = now->weight_g};
    }
    sweep->end = *now;
    sweep->tilted_deg = vec3_add(sweep->tilted_deg, vec3_scale(now->tilt_dps, now->step_s));
    sweep->path_deg += vec3_length(now->rate_dps) * now->step_s;
    sweep->peak_dps = fmax(sweep->peak_dps, tilt_dps);
    sweep->shake_gs += now->shake_g * now->step_s;
    sweep->lightest_g = fmin(sweep->lightest_g, now->weight_g);
}

bool sweep_is_pendulum(const struct sweep *sweep)
{
    double angle_deg = vec3_length(sweep_rotation_deg(sweep));
    return vec3_length(sweep->tilted_deg) > LEAST_TILT_SHARE * angle_deg &&
           angle_deg > LEAST_STRAIGHTNESS * sweep->path_deg &&
           sweep->shake_gs < MOST_SHAKE_G * sweep_duration_s(sweep);
}
