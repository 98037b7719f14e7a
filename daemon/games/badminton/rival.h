/* The CPU player. It makes strokes as a person does, and the same rules turn them into shots. */
#ifndef SWINGD_GAMES_BADMINTON_RIVAL_H
#define SWINGD_GAMES_BADMINTON_RIVAL_H

#include "games/game.h"
#include "motion/dice.h"

struct rival {
    double scatter_s; /* of its timing, which is the only source of its errors */
    double speed_mps; /* of its legs */
    double power, width;
    double cunning; /* how often it plays the shot that the situation calls for */
    double mercy_s; /* the least time that its shots give a person */
};

extern const struct rival rivals[CPU_LEVEL_COUNT];

/* Its contact minus the ideal moment. */
double rival_timing_s(const struct rival *rival, struct dice *dice);

/* These fill in what kind of stroke it is, but not when. */
struct stroke rival_serve(const struct rival *rival, struct dice *dice);
struct stroke rival_reply(const struct rival *rival, int side, struct vec3 contact,
                          struct vec3 opponent, struct dice *dice);

#endif
