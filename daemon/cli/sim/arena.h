/* An engine with a made-up clock. */
#ifndef SWINGD_CLI_SIM_ARENA_H
#define SWINGD_CLI_SIM_ARENA_H

#include "engine/engine.h"

typedef void arena_listener(void *context, const json_t *event);

/* Must not move once it is open. */
struct arena {
    struct engine *engine;
    int64_t now_us;
    bool playing;
    arena_listener *listen; /* hears the events of matches, not of the lobby */
    void *context;
};

void arena_open(struct arena *arena, const struct engine_settings *settings, arena_listener *listen,
                void *context);
void arena_close(struct arena *arena);

/* These happen now, and return why they were refused, or NULL. A command is taken over. */
const char *arena_feed(struct arena *arena, struct input input);
const char *arena_command(struct arena *arena, json_t *command);
const char *arena_start(struct arena *arena);

/* Wakes the engine at each deadline on the way. With ENGINE_NEVER it stops after the last. */
void arena_run_until(struct arena *arena, int64_t until_us);

#endif
