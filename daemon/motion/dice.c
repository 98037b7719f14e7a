#include "motion/dice.h"

#include "motion/maths.h"

uint64_t dice_bits(struct dice *dice)
{
    uint64_t bits = dice->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

double dice_between(struct dice *dice, double low, double high)
{
    return maths_lerp(low, high, (double)(dice_bits(dice) >> 11) * 0x1p-53);
}

double dice_normal(struct dice *dice)
{
    double radius = sqrt(-2 * maths_log(1 - dice_between(dice, 0, 1)));
    return radius * maths_cos(dice_between(dice, 0, 2 * M_PI));
}
