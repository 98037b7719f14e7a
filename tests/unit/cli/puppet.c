#include "puppet.h"

#include "games/event.h"
#include "motion/maths.h"

#include <string.h>
#include <unistd.h>

enum {
    PERIOD_US = 5000,
    SAMPLES_A_PACKET = 2,
};

/* In counts. About an MPU-6050's own noise, and as much again for a hand. */
#define ACCEL_NOISE 16.0
#define GYRO_NOISE 3.0

static double now_s(const struct puppet *puppet)
{
    return (double)puppet->now_us / 1e6;
}

static void plan_motion(struct puppet *puppet, double contact_s)
{
    puppet->contact_s = contact_s + 0.07 * dice_normal(&puppet->dice);
    puppet->stroke.shot = dice_bits(&puppet->dice) % SHOT_COUNT;
    puppet->stroke.lateral = dice_between(&puppet->dice, -1, 1);
    puppet->stroke.backswing = true;
    puppet->putt.peak_dps = dice_between(&puppet->dice, 40, 140);
}

static void on_event(void *context, const json_t *event, unsigned audience)
{
    struct puppet *puppet = context;
    if (!(audience & EVENT_STORED))
        return;
    char *text = json_dumps(event, EVENT_DUMP_FLAGS);
    recorder_event(puppet->recorder, text, strlen(text));
    if (puppet->stored_events)
        fprintf(puppet->stored_events, "%s\n", text);
    free(text);
    if (json_integer_value(json_object_get(event, "by")) == 2)
        plan_motion(puppet, json_number_value(json_object_get(event, "hit_t")));
}

static void on_begin(void *context, const struct session_start *start)
{
    struct puppet *puppet = context;
    puppet->in_session = true;
    puppet->putting =
        strcmp(json_string_value(json_object_get(start->setup, "sport")), "golf") == 0;
    recorder_begin(puppet->recorder, start, PUPPET_WALL_MS + puppet->now_us / 1000);
}

static void on_end(void *context, const json_t *result)
{
    struct puppet *puppet = context;
    puppet->in_session = puppet->putting = false;
    recorder_end(puppet->recorder, result);
}

static void ignore_news(void *context)
{
    (void)context;
}

static void feed(struct puppet *puppet, struct input input)
{
    input.now_us = puppet->now_us;
    recorder_input(puppet->recorder, &input);
    engine_feed(puppet->engine, &input);
}

void puppet_connect(struct puppet *puppet, unsigned slot)
{
    if (slot == puppet->dongles)
        puppet->dongles++;
    feed(puppet, (struct input){INPUT_CONNECT, .slot = slot,
                                .sensor = {0xE6614103E7452DA0 + slot, 16, 2000, 0}});
}

void puppet_command(struct puppet *puppet, const char *json)
{
    feed(puppet, (struct input){INPUT_COMMAND, .command = json});
}

void puppet_open(struct puppet *puppet, const char *database, uint64_t seed)
{
    char error[RECORDER_ERROR_SIZE];
    *puppet = (struct puppet){.recorder = recorder_open(database, ignore_news, NULL, error),
                              .dice = {seed},
                              .contact_s = -100};
    if (!puppet->recorder) {
        fprintf(stderr, "%s\n", error);
        exit(EXIT_FAILURE);
    }
    puppet->engine = engine_create(&(struct engine_settings){.seed = seed, .level = CPU_NORMAL},
                                   &(struct engine_sink){puppet, on_event, on_begin, on_end});
    puppet_connect(puppet, 0);
    puppet_command(puppet, "{\"type\":\"name\",\"player\":1,\"name\":\"Ana\"}");
}

void puppet_close(struct puppet *puppet)
{
    char error[RECORDER_ERROR_SIZE];
    engine_destroy(puppet->engine);
    if (!recorder_close(puppet->recorder, error)) {
        fprintf(stderr, "%s\n", error);
        exit(EXIT_FAILURE);
    }
}

static void to_counts(struct dice *dice, struct vec3 value, double range, double noise,
                      int16_t counts[3])
{
    const double parts[3] = {value.x, value.y, value.z};
    for (int i = 0; i < 3; i++)
        counts[i] = (int16_t)round(
            maths_clamp(parts[i] * 32768 / range + noise * dice_normal(dice), -32767, 32767));
}

static void send_sample(struct puppet *puppet, unsigned slot, uint32_t seq)
{
    struct raw_sample raw = {.seq = seq};
    raw.device_us = (int64_t)seq * PERIOD_US + (int64_t)dice_between(&puppet->dice, 0, 40);
    raw.fitted_us = raw.device_us + raw.device_us / 30000;
    double t_s = (double)raw.fitted_us / 1e6;
    double since_contact_s = slot == 0 ? t_s - puppet->contact_s : 100;
    struct sample sample = puppet->motion ? puppet->motion(t_s)
                           : puppet->putting
                               ? synth_putt_sample(&puppet->putt, since_contact_s)
                               : synth_stroke_sample(&puppet->stroke, since_contact_s);
    to_counts(&puppet->dice, sample.accel_g, 16, ACCEL_NOISE, raw.accel);
    to_counts(&puppet->dice, sample.gyro_dps, 2000, GYRO_NOISE, raw.gyro);
    puppet->samples_in_sessions += puppet->in_session;
    feed(puppet, (struct input){INPUT_SAMPLE, .slot = slot, .sample = raw});
}

static void send_packets(struct puppet *puppet)
{
    int64_t sent_us = (int64_t)(puppet->seq + SAMPLES_A_PACKET) * PERIOD_US;
    int64_t arrival_us = sent_us + sent_us / 30000 + (int64_t)dice_between(&puppet->dice, 0, 4000);
    for (int64_t due_us; (due_us = engine_deadline_us(puppet->engine)) <= arrival_us;) {
        puppet->now_us = due_us > puppet->now_us ? due_us : puppet->now_us;
        feed(puppet, (struct input){.kind = INPUT_WAKE});
    }
    puppet->now_us = arrival_us;
    for (unsigned slot = 0; slot < puppet->dongles; slot++)
        for (uint32_t i = 0; i < SAMPLES_A_PACKET; i++)
            send_sample(puppet, slot, puppet->seq + i);
    puppet->seq += SAMPLES_A_PACKET;
}

void puppet_rest(struct puppet *puppet, double seconds)
{
    for (double until_s = now_s(puppet) + seconds; now_s(puppet) < until_s;)
        send_packets(puppet);
}

/* With nothing to answer it swings anyway, which serves, putts or practises. */
static void play_on(struct puppet *puppet)
{
    if (now_s(puppet) > puppet->contact_s + (puppet->putting ? 4 : 2))
        plan_motion(puppet, now_s(puppet) + (puppet->putting ? 3 : 1));
    send_packets(puppet);
}

void puppet_swing(struct puppet *puppet, double seconds)
{
    for (double until_s = now_s(puppet) + seconds; now_s(puppet) < until_s;)
        play_on(puppet);
}

void puppet_match(struct puppet *puppet, const char *sport, double seconds)
{
    char choice[64];
    snprintf(choice, sizeof choice, "{\"type\":\"choose\",\"sport\":\"%s\"}", sport);
    puppet_command(puppet, choice);
    puppet_command(puppet, "{\"type\":\"start\"}");
    for (double until_s = now_s(puppet) + seconds; puppet->in_session && now_s(puppet) < until_s;)
        play_on(puppet);
}

void puppet_await(struct puppet *puppet, bool open)
{
    recorder_flush(puppet->recorder);
    for (bool found = false; !found; usleep(200)) {
        json_t *news = recorder_next_news(puppet->recorder, puppet->now_us);
        found = news && json_is_true(json_object_get(news, "open")) == open;
        json_decref(news);
    }
}
