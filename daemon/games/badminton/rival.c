#include "games/badminton/rival.h"

#include "games/badminton/court.h"
#include "games/badminton/racket.h"
#include "games/badminton/shot.h"
#include "motion/maths.h"

const struct rival rivals[CPU_LEVEL_COUNT] = {
    /* scatter, legs, power, width, cunning, mercy */
    [CPU_EASY] = {0.062, 4.4, 0.35, 0.35, 0.0, 1.10},
    [CPU_NORMAL] = {0.050, 4.6, 0.60, 0.60, 0.5, 0.78},
    [CPU_HARD] = {0.042, 4.6, 0.90, 1.00, 1.0, 0.52},
    [CPU_UNBEATABLE] = {0, 6.0, 0.90, 0.80, 0.9, 0.62},
};

double rival_timing_s(const struct rival *rival, struct dice *dice)
{
    return maths_clamp(rival->scatter_s * dice_normal(dice), -0.24, 0.24);
}

static struct stroke stroke_of(const struct rival *rival, enum shot shot, double lateral,
                               struct dice *dice)
{
    double power = rival->power + dice_between(dice, -0.1, 0.1);
    return racket_plain_stroke(shot, shot == SHOT_DROP ? power / 4 : power, lateral * rival->width);
}

struct stroke rival_serve(const struct rival *rival, struct dice *dice)
{
    bool low = dice_between(dice, 0, 1) < 0.7 * rival->cunning;
    double lateral = dice_between(dice, -1, 1);
    return stroke_of(rival, low ? SHOT_DROP : SHOT_CLEAR, lateral, dice);
}

/* Mostly high, which gives the other side time and something to hit. */
static enum shot habitual_shot(struct vec3 contact, double roll)
{
    if (roll < 0.55)
        return SHOT_CLEAR;
    if (roll < 0.72)
        return SHOT_DROP;
    return roll < 0.86 && contact.z > SHOT_SMASH_HEIGHT_M ? SHOT_SMASH : SHOT_DRIVE;
}

static enum shot telling_shot(struct vec3 contact, struct vec3 opponent, double roll)
{
    bool high = contact.z > SHOT_SMASH_HEIGHT_M + 0.2;
    if (high && fabs(contact.y) < 4.8)
        return SHOT_SMASH;
    if (fabs(opponent.y) > 3.9 && roll < 0.8)
        return SHOT_DROP;
    if (high)
        return roll < 0.3 ? SHOT_SMASH : roll < 0.55 ? SHOT_DRIVE : SHOT_CLEAR;
    if (fabs(contact.y) < 2.2)
        return roll < 0.4 ? SHOT_DROP : SHOT_CLEAR;
    return roll < 0.7 ? SHOT_DRIVE : SHOT_DROP;
}

struct stroke rival_reply(const struct rival *rival, int side, struct vec3 contact,
                          struct vec3 opponent, struct dice *dice)
{
    bool thinks = dice_between(dice, 0, 1) < rival->cunning;
    double roll = dice_between(dice, 0, 1);
    double lateral = dice_between(dice, -1, 1);
    if (!thinks)
        return stroke_of(rival, habitual_shot(contact, roll), lateral, dice);
    double away = copysign(0.85 + 0.15 * lateral, -opponent.x * court_facing(side));
    return stroke_of(rival, telling_shot(contact, opponent, roll), away, dice);
}
