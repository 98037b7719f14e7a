/* A sweep is a stretch of tilting in one direction: a backswing, a forward stroke, half a waggle.
 * Tilt marks them out because a twist about the shaft, often faster than a putt, has little. */
#ifndef SWINGD_MOTION_PUTT_SWEEP_H
#define SWINGD_MOTION_PUTT_SWEEP_H

#include "motion/types.h"

/* The putter at one moment. Vectors are in the sensor's axes. */
struct putter_moment {
    double t_s, step_s;
    struct vec3 rate_dps;   /* lightly smoothed */
    struct vec3 tilt_dps;   /* its level part */
    struct vec3 turned_deg; /* the rate's running sum: differences in it are rotations */
    double heading_deg;
    double stir_dps; /* the recent mean of the tilt rate */
    double weight_g; /* the size of the acceleration, smoothed */
    double shake_g;  /* acceleration that neither gravity nor a swing explains */
};

/* All zeros is no sweep. */
struct sweep {
    struct putter_moment start, end; /* `end` is the newest moment while it is under way */
    struct vec3 tilted_deg;
    double path_deg; /* of the whole rotation, wandering included */
    double peak_dps;
    double shake_gs;
    double lightest_g;
};

static inline double sweep_duration_s(const struct sweep *sweep)
{
    return sweep->end.t_s - sweep->start.t_s;
}

static inline bool sweep_exists(const struct sweep *sweep)
{
    return sweep->path_deg > 0;
}

static inline struct vec3 sweep_rotation_deg(const struct sweep *sweep)
{
    return vec3_sub(sweep->end.turned_deg, sweep->start.turned_deg);
}

/* Whether a sweep that is under way goes on at `now`. */
bool sweep_continues(const struct sweep *sweep, const struct putter_moment *now);

/* Extends the sweep to `now`; where there is none and the putter moves, starts it at `before`. */
void sweep_extend(struct sweep *sweep, const struct putter_moment *before,
                  const struct putter_moment *now);

/* Whether it is a smooth swing in one upright plane, unlike a twist, a fumble or a step. */
bool sweep_is_pendulum(const struct sweep *sweep);

#endif
