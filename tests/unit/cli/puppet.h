/* The real engine and recorder, played by a made-up person with a noisy 200 Hz dongle on a jittery
 * link, as fast as the processor allows. It needs no test framework. */
#ifndef SWINGD_TESTS_CLI_PUPPET_H
#define SWINGD_TESTS_CLI_PUPPET_H

#include "cli/history/recorder.h"
#include "motion/dice.h"
#include "synth/synth.h"

#include <stdio.h>

#define PUPPET_DONGLE "e6614103e7452da0"
#define PUPPET_WALL_MS INT64_C(1700000000000)

struct puppet {
    struct engine *engine;
    struct recorder *recorder;
    struct dice dice;
    int64_t now_us;
    unsigned dongles; /* only the one in slot 0 moves */
    uint32_t seq;
    long samples_in_sessions;
    bool in_session, putting;

    double contact_s; /* of the motion under way */
    struct synth_stroke stroke;
    struct synth_putt putt;
    struct sample (*motion)(double t_s); /* if set, in place of those */

    FILE *stored_events; /* if set, gets their text, a line each */
};

/* Connects one dongle, held by Ana. Ends the program if the history is refused. */
void puppet_open(struct puppet *puppet, const char *database, uint64_t seed);
void puppet_close(struct puppet *puppet);

/* On a slot that is in use, a reboot. */
void puppet_connect(struct puppet *puppet, unsigned slot);
void puppet_command(struct puppet *puppet, const char *json);

void puppet_rest(struct puppet *puppet, double seconds);
void puppet_swing(struct puppet *puppet, double seconds);

/* Plays until the match is over, or for `seconds`. */
void puppet_match(struct puppet *puppet, const char *sport, double seconds);

/* Waits until a session has begun, or ended, on the disk. */
void puppet_await(struct puppet *puppet, bool open);

#endif
