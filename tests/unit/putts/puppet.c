#include "unit/putts/puppet.h"

#include "motion/quat.h"

#include <assert.h>

static const struct vec3 X = {1, 0, 0}, Y = {0, 1, 0}, Z = {0, 0, 1};
static const struct vec3 EARTH_UT = {6, 18, -44};

double puppet_between(struct puppet *puppet, double low, double high)
{
    return dice_between(&puppet->dice, low, high);
}

static struct vec3 in_cube(struct puppet *puppet, double reach)
{
    double x = puppet_between(puppet, -reach, reach);
    double y = puppet_between(puppet, -reach, reach);
    return (struct vec3){x, y, puppet_between(puppet, -reach, reach)};
}

struct puppet puppet_random(uint64_t seed)
{
    static const double rates_hz[] = {45, 60, 100, 200, 400};
    struct puppet puppet = {.dice = {seed}, .rate_hz = rates_hz[seed % 5]};
    puppet.mounting = quat_turn(in_cube(&puppet, M_PI));
    puppet.hand = seed % 2 ? 1 : -1;
    puppet.radius_m = puppet_between(&puppet, 0.2, 1.3);
    puppet.plane_deg = puppet_between(&puppet, 0, 25);
    puppet.face_per_swing = puppet_between(&puppet, 0, 0.3);
    puppet.offset_dps = in_cube(&puppet, 5);
    puppet.noise_dps = puppet_between(&puppet, 0.02, 0.3);
    puppet.shaft_ut = in_cube(&puppet, 60);
    puppet.magnet_direction = vec3_unit(in_cube(&puppet, 1));
    return puppet;
}

void puppet_wait(struct puppet *puppet, double duration_s)
{
    puppet->end_s += duration_s;
}

struct move *puppet_begin(struct puppet *puppet, enum joint joint, enum shape shape, double amount,
                          double duration_s)
{
    assert(puppet->move_count < (int)(sizeof puppet->moves / sizeof puppet->moves[0]));
    struct move *move = &puppet->moves[puppet->move_count++];
    *move = (struct move){joint, shape, puppet->end_s, duration_s, amount, 0};
    return move;
}

static enum shape any_smooth_shape(struct puppet *puppet)
{
    return dice_bits(&puppet->dice) % 2 ? SHAPE_COSINE : SHAPE_MINIMUM_JERK;
}

void puppet_move(struct puppet *puppet, enum joint joint, double amount, double duration_s)
{
    puppet_begin(puppet, joint, any_smooth_shape(puppet), amount, duration_s);
    puppet_wait(puppet, duration_s);
}

void puppet_putt(struct puppet *puppet, double peak_dps)
{
    enum shape shape = any_smooth_shape(puppet);
    double forward_s = puppet_between(puppet, 0.45, 0.9);
    double travel_deg = peak_dps * forward_s / (shape == SHAPE_COSINE ? M_PI / 2 : 1.875);
    double back_deg = travel_deg * puppet_between(puppet, 0.33, 0.6);
    puppet_move(puppet, JOINT_SWING, -back_deg, forward_s * puppet_between(puppet, 0.85, 1.5));
    puppet_wait(puppet, fmax(0, puppet_between(puppet, -0.4, 0.4)));
    puppet_begin(puppet, JOINT_SWING, shape, travel_deg, forward_s);
    puppet_wait(puppet, forward_s + puppet_between(puppet, 0, 1));
    puppet_move(puppet, JOINT_SWING, back_deg - travel_deg, puppet_between(puppet, 1, 2));
}

static double progress(const struct move *move, double t_s)
{
    double s = (t_s - move->start_s) / move->duration_s;
    if (s <= 0 || s >= 1)
        return s >= 1 && move->cycles == 0;
    switch (move->shape) {
    case SHAPE_COSINE:
        return (1 - cos(M_PI * s)) / 2;
    case SHAPE_MINIMUM_JERK:
        return s * s * s * (10 + s * (6 * s - 15));
    case SHAPE_WAVE:
        return sin(2 * M_PI * move->cycles * s);
    case SHAPE_FADING_WAVE:
        return sin(2 * M_PI * move->cycles * s) * sin(M_PI * s);
    default:
        return s;
    }
}

struct pose {
    double joints[JOINT_COUNT];
    struct quat to_world;
    struct vec3 position_m;
};

static struct quat then_about(struct quat outer, struct vec3 axis, double degrees)
{
    return quat_multiply(outer, quat_turn(vec3_scale(axis, degrees * RADIANS_PER_DEGREE)));
}

static struct pose pose_at(const struct puppet *puppet, double t_s)
{
    struct pose pose = {0};
    double *joints = pose.joints;
    for (const struct move *move = puppet->moves; move < puppet->moves + puppet->move_count; move++)
        joints[move->joint] += move->amount * progress(move, t_s);

    double swing_deg = puppet->hand * joints[JOINT_SWING];
    struct quat shaft = then_about((struct quat){1, 0, 0, 0}, Z, -joints[JOINT_AIM]);
    shaft = then_about(shaft, Y, puppet->plane_deg + joints[JOINT_LEAN]);
    shaft = then_about(shaft, X, swing_deg);
    shaft = then_about(shaft, Z, joints[JOINT_TWIST] - puppet->face_per_swing * swing_deg);
    pose.to_world = quat_multiply(shaft, puppet->mounting);
    pose.position_m = quat_rotate(shaft, vec3_scale(Z, -puppet->radius_m));
    pose.position_m.z += joints[JOINT_RISE];
    return pose;
}

static struct vec3 with_noise(struct puppet *puppet, struct vec3 value, double deviation)
{
    return vec3_add(value, in_cube(puppet, deviation * sqrt(3)));
}

struct sample puppet_sample(struct puppet *puppet, double t_s)
{
    const double h = 0.005;
    struct pose before = pose_at(puppet, t_s - h), now = pose_at(puppet, t_s);
    struct pose after = pose_at(puppet, t_s + h);
    struct quat to_sensor = quat_inverse(now.to_world);

    struct quat turn = quat_multiply(quat_inverse(before.to_world), after.to_world);
    struct vec3 gyro_dps =
        vec3_scale((struct vec3){turn.x, turn.y, turn.z}, 1 / (h * RADIANS_PER_DEGREE));
    struct vec3 drift_dps = quat_rotate(to_sensor, vec3_scale(Z, now.joints[JOINT_DRIFT]));
    gyro_dps = vec3_add(gyro_dps, vec3_add(puppet->offset_dps, drift_dps));

    struct vec3 bend_m =
        vec3_sub(vec3_add(before.position_m, after.position_m), vec3_scale(now.position_m, 2));
    struct vec3 force_g = vec3_add(Z, vec3_scale(bend_m, 1 / (h * h * STANDARD_GRAVITY_MPS2)));

    struct sample sample = {.t_s = t_s};
    sample.gyro_dps = with_noise(puppet, gyro_dps, puppet->noise_dps);
    sample.accel_g = with_noise(puppet, quat_rotate(to_sensor, force_g), puppet->noise_dps / 30);
    if (puppet->has_magnetometer) {
        struct vec3 room_ut =
            vec3_add(EARTH_UT, vec3_scale(puppet->magnet_direction, now.joints[JOINT_MAGNET]));
        struct vec3 field_ut = vec3_add(quat_rotate(to_sensor, room_ut), puppet->shaft_ut);
        sample.mag_ut = with_noise(puppet, field_ut, 0.3);
    }
    return sample;
}
