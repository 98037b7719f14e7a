#include "fuzz/troupe.h"

#include "motion/maths.h"
#include "support/counts.h"
#include "synth/synth.h"

#include <stdio.h>

enum {
    ACTORS = 5, /* one more than there are seats */
    PERIOD_US = 20000,
    LONGEST_PLAY_US = 90000000, /* of streaming and of silence, so that a run stays quick */
};

struct actor {
    bool connected, putting;
    struct sensor sensor;
    struct raw_sample last;
    int64_t delay_us;
    double contact_s;
    struct synth_stroke stroke;
    struct synth_putt putt;
};

struct troupe {
    struct referee *referee;
    struct choices script;
    struct actor actors[ACTORS];
    int64_t played_us;
};

static unsigned choose(struct troupe *troupe, unsigned count)
{
    return choose_below(&troupe->script, count);
}

static double now_s(const struct troupe *troupe)
{
    return (double)troupe->referee->now_us / 1e6;
}

static void send(struct troupe *troupe, unsigned slot, int64_t step_us)
{
    struct actor *actor = &troupe->actors[slot];
    actor->last.seq++;
    actor->last.device_us += step_us;
    actor->last.fitted_us = troupe->referee->now_us - actor->delay_us;
    referee_feed(troupe->referee,
                 (struct input){.kind = INPUT_SAMPLE, .slot = slot, .sample = actor->last});
}

static void stream(struct troupe *troupe, double seconds)
{
    for (double until_s = now_s(troupe) + seconds; now_s(troupe) < until_s;) {
        referee_wait(troupe->referee, PERIOD_US, false);
        troupe->played_us += PERIOD_US;
        for (unsigned slot = 0; slot < ACTORS; slot++) {
            struct actor *actor = &troupe->actors[slot];
            if (!actor->connected)
                continue;
            double t_s = now_s(troupe) - actor->contact_s;
            struct sample sample = actor->putting ? synth_putt_sample(&actor->putt, t_s)
                                                  : synth_stroke_sample(&actor->stroke, t_s);
            to_counts(sample.accel_g, actor->sensor.accel_range_g, actor->last.accel);
            to_counts(sample.gyro_dps, actor->sensor.gyro_range_dps, actor->last.gyro);
            send(troupe, slot, PERIOD_US);
        }
    }
}

/* At the shuttle if one is coming. It may be interrupted from just before its contact on. */
static void stroke(struct troupe *troupe, struct actor *actor)
{
    unsigned manner = choose(troupe, 256);
    actor->putting = false;
    actor->stroke = (struct synth_stroke){.shot = manner % SHOT_COUNT,
                                          .backswing = manner & 4,
                                          .lateral = (double)(manner >> 3 & 3) / 1.5 - 1,
                                          .peak_dps = (manner >> 5) * 300};
    actor->contact_s = maths_clamp(troupe->referee->hit_t + (int8_t)choose(troupe, 256) / 400.0,
                                   now_s(troupe) + 0.4, now_s(troupe) + 4);
    stream(troupe, actor->contact_s - now_s(troupe) + 0.3 - choose(troupe, 8) * 0.05);
}

static void putt(struct troupe *troupe, struct actor *actor)
{
    actor->putting = true;
    actor->putt.peak_dps = 30 + choose(troupe, 256);
    actor->contact_s = now_s(troupe) + 2.5;
    stream(troupe, 3.5);
}

static void press(struct troupe *troupe, struct actor *actor)
{
    actor->last.keys = 1U << (KEY_MAIN - choose(troupe, KEY_COUNT));
    stream(troupe, choose(troupe, 4) == 3 ? 1.2 : 0.1);
    actor->last.keys = 0;
    stream(troupe, 0.1);
}

static void wild_sample(struct troupe *troupe, unsigned slot)
{
    struct raw_sample *sample = &troupe->actors[slot].last;
    for (int i = 0; i < 3; i++) {
        sample->accel[i] = (int16_t)(choose(troupe, 256) * 257);
        sample->gyro[i] = (int16_t)(choose(troupe, 256) * 257);
        sample->mag[i] = (int16_t)(choose(troupe, 256) * 257);
    }
    int64_t step_us = INT64_C(1) << choose(troupe, 32);
    for (unsigned repeats = choose(troupe, 16) + 1; repeats > 0; repeats--)
        send(troupe, slot, step_us);
}

static void connect_dongle(struct troupe *troupe, unsigned slot, struct sensor sensor)
{
    struct actor *actor = &troupe->actors[slot];
    *actor = (struct actor){
        .connected = true, .sensor = sensor, .last.device_us = actor->last.device_us};
    actor->contact_s = -100;
    referee_feed(troupe->referee,
                 (struct input){.kind = INPUT_CONNECT, .slot = slot, .sensor = sensor});
}

static struct sensor choose_sensor(struct troupe *troupe, unsigned slot)
{
    static const uint16_t accel_g[] = {16, 2, 1, 400}, gyro_dps[] = {2000, 250, 1, 20000};
    unsigned kind = choose(troupe, 256);
    return (struct sensor){kind >> 5 == 7 ? 0 : slot, accel_g[kind & 3], gyro_dps[kind >> 2 & 3],
                           kind & 16 ? 150 : 0};
}

static void command(struct troupe *troupe, unsigned slot)
{
    /* `#` stands for a digit of the script's choice, and `@` for the slot. */
    static const char *const commands[] = {
        "'start','screen':'a'",
        "'choose','sport':'golf'",
        "'choose','sport':'badminton'",
        "'choose','level':'unbeatable'",
        "'choose','level':'normal'",
        "'seat','kind':'cpu'",
        "'seat','kind':'screen','screen':'b'",
        "'seat','kind':'dongle','dongle':'000000000000000@'",
        "'unseat','player':@",
        "'name','player':@,'name':'Zo\\u00eb'",
        "'pause'",
        "'resume'",
        "'abandon'",
        "'host.greet','dongle':'000000000000000@','name':'Ana'",
        "'host.surroundings','watched':true,'doorkeepers':#",
        "'host.surroundings'",
        "'stroke','shot':'clear','power':0.#",
        "'stroke','shot':'smash','lateral':-0.#,'player':@",
        "'stroke','shot':'drop','contact_s':#",
        "'putt','power':0.#",
        "'putt','power':0.#,'bearing_deg':#0,'player':@",
        "'aim','bearing_deg':-#0",
        "'practice'",
        "'undo'",
        "'restart'",
        "'start'",
        "'choose','format':'drill'",
    };
    char text[128];
    snprintf(text, sizeof text, "{'type':%s}", commands[choose(troupe, COUNT(commands))]);
    for (char *letter = text; *letter; letter++)
        if (*letter == '\'')
            *letter = '"';
        else if (*letter == '#' || *letter == '@')
            *letter = (char)('0' + (*letter == '@' ? slot : choose(troupe, 10)));
    referee_command(troupe->referee, text);
}

static void silence(struct troupe *troupe, bool asleep)
{
    int64_t span_us = INT64_C(10000) << choose(troupe, asleep ? 24 : 11);
    troupe->played_us += asleep ? PERIOD_US : span_us / 8;
    referee_wait(troupe->referee, span_us, asleep);
}

static void act(struct troupe *troupe)
{
    unsigned choice = choose(troupe, 256), slot = choice / ACT_COUNT % ACTORS;
    struct actor *actor = &troupe->actors[slot];
    switch (choice % ACT_COUNT) {
    case ACT_STREAM:
        stream(troupe, choose(troupe, 100) / 50.0);
        break;
    case ACT_STROKE:
        stroke(troupe, actor);
        break;
    case ACT_PUTT:
        putt(troupe, actor);
        break;
    case ACT_PRESS:
        press(troupe, actor);
        break;
    case ACT_WILD_SAMPLE:
        wild_sample(troupe, slot);
        break;
    case ACT_BEND_LINK:
        actor->delay_us = INT64_C(1) << choose(troupe, 36);
        break;
    case ACT_CONNECT:
        connect_dongle(troupe, slot, choose_sensor(troupe, slot));
        break;
    case ACT_DISCONNECT:
        actor->connected = false;
        referee_feed(troupe->referee, (struct input){.kind = INPUT_DISCONNECT, .slot = slot});
        break;
    case ACT_COMMAND:
        command(troupe, slot);
        break;
    default:
        silence(troupe, slot == 1);
    }
}

void troupe_perform(struct referee *referee, struct choices script)
{
    struct troupe troupe = {referee, script};
    connect_dongle(&troupe, 0, (struct sensor){0, 16, 2000, 0});
    while (troupe.script.size && troupe.played_us < LONGEST_PLAY_US)
        act(&troupe);
}
