#include "cli/sim/arena.h"

#include <stdlib.h>

static void on_event(void *context, const json_t *event, unsigned audience)
{
    struct arena *arena = context;
    if (arena->playing && (audience & EVENT_STORED))
        arena->listen(arena->context, event);
}

static void on_session_end(void *context, const json_t *result)
{
    struct arena *arena = context;
    if (result)
        arena->playing = false;
}

void arena_open(struct arena *arena, const struct engine_settings *settings, arena_listener *listen,
                void *context)
{
    struct engine_sink sink = {.context = arena, .event = on_event, .session_end = on_session_end};
    *arena = (struct arena){
        .engine = engine_create(settings, &sink), .listen = listen, .context = context};
}

void arena_close(struct arena *arena)
{
    engine_destroy(arena->engine);
}

const char *arena_feed(struct arena *arena, struct input input)
{
    input.now_us = arena->now_us;
    return engine_feed(arena->engine, &input);
}

const char *arena_command(struct arena *arena, json_t *command)
{
    char *text = json_dumps(command, JSON_COMPACT);
    const char *refusal = arena_feed(arena, (struct input){.kind = INPUT_COMMAND, .command = text});
    free(text);
    json_decref(command);
    return refusal;
}

const char *arena_start(struct arena *arena)
{
    arena->playing = true;
    return arena_command(arena, json_pack("{ss}", "type", "start"));
}

void arena_run_until(struct arena *arena, int64_t until_us)
{
    for (int64_t due_us; (due_us = engine_deadline_us(arena->engine)) < until_us;) {
        if (due_us > arena->now_us)
            arena->now_us = due_us;
        arena_feed(arena, (struct input){.kind = INPUT_WAKE});
    }
    if (until_us != ENGINE_NEVER)
        arena->now_us = until_us;
}
