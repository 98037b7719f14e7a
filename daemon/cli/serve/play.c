/* Feeds the engine, and takes its events to the screens and the recorder. */
#include "cli/serve/hub.h"

#include "engine/hex_id.h"
#include "games/event.h"
#include "games/fields.h"

#include <stdlib.h>
#include <string.h>

enum {
    GLIMPSE_US = 15000,
    GLIMPSE_COST_US = 500, /* for each screen and dongle: a crowd slows the poses, not the play */
};

static void take_wish(struct hub *hub, const json_t *button)
{
    uint64_t id;
    const struct link_dongle *dongle =
        hex_id_read(json_object_get(button, "dongle"), &id) ? table_find(&hub->table, id) : NULL;
    if (!dongle || dongle->slot == NO_SLOT)
        return;
    if (field_is(button, "wish", "let_in"))
        hub->letting_in_slot = dongle->slot;
    else
        hub->slots[dongle->slot].codes_toggled ^= true;
}

/* Of those who share a dongle, the first is remembered. */
static void remember_players(struct hub *hub, const json_t *state)
{
    const json_t *players = json_object_get(json_object_get(state, "lobby"), "players");
    uint64_t ids[GAME_MAX_PLAYERS] = {0};
    for (size_t i = 0; i < json_array_size(players) && i < GAME_MAX_PLAYERS; i++) {
        const json_t *player = json_array_get(players, i);
        bool first = hex_id_read(json_object_get(player, "dongle"), &ids[i]);
        for (size_t earlier = 0; earlier < i; earlier++)
            first &= ids[earlier] != ids[i];
        if (first)
            settings_set_text(&hub->settings, ids[i], "player",
                              json_string_value(json_object_get(player, "name")));
    }
}

static void on_event(void *context, const json_t *event, unsigned audience)
{
    struct hub *hub = context;
    const char *type = json_string_value(json_object_get(event, "type"));
    hub->game_changed |= strcmp(type, "swing") != 0;
    if (strcmp(type, "button") == 0) {
        take_wish(hub, event);
        return;
    }
    if (strcmp(type, "state") == 0)
        remember_players(hub, event);

    char *text = json_dumps(event, EVENT_DUMP_FLAGS);
    if (!text)
        return;
    size_t size = strlen(text);
    if (audience & EVENT_LIVE)
        screens_send_text(hub, MESSAGE_TEXT, text, size);
    if (audience & EVENT_STORED && hub->recorder)
        recorder_event(hub->recorder, text, size);
    free(text);
}

static void on_session_begin(void *context, const struct session_start *start)
{
    struct hub *hub = context;
    if (!hub->recorder)
        return;
    struct system_time now = system_time_now();
    int64_t error_ms = calendar_consult(&hub->calendar, now);
    if (error_ms)
        recorder_shift_dates(hub->recorder, error_ms);
    recorder_begin(hub->recorder, start, calendar_date_ms(&hub->calendar, now));
}

static void on_session_end(void *context, const json_t *result)
{
    struct hub *hub = context;
    if (hub->recorder)
        recorder_end(hub->recorder, result);
}

struct engine_sink play_sink(struct hub *hub)
{
    return (struct engine_sink){hub, on_event, on_session_begin, on_session_end};
}

const char *play_feed(struct hub *hub, struct input input)
{
    input.now_us = hub_now_us(hub);
    if (hub->recorder)
        recorder_input(hub->recorder, &input);
    return engine_feed(hub->engine, &input);
}

const char *play_command(struct hub *hub, json_t *command)
{
    char text[ENGINE_MAX_COMMAND] = "";
    size_t size = json_dumpb(command, text, sizeof text - 1, EVENT_DUMP_FLAGS);
    json_decref(command);
    if (size >= sizeof text)
        return "A command may have up to 1,000 bytes.";
    return play_feed(hub, (struct input){.kind = INPUT_COMMAND, .command = text});
}

void play_wake(struct hub *hub)
{
    if (engine_deadline_us(hub->engine) <= hub_now_us(hub))
        play_feed(hub, (struct input){.kind = INPUT_WAKE});
}

void play_glimpse(struct hub *hub, unsigned slot)
{
    int64_t now_us = hub_now_us(hub);
    struct slot_state *kept = slot < ENGINE_MAX_DONGLES ? &hub->slots[slot] : NULL;
    if (hub->screen_count == 0 || (kept && now_us < kept->next_glimpse_us))
        return;
    json_t *glimpse = engine_glimpse(hub->engine, slot, now_us);
    if (glimpse && kept) {
        int64_t crowd_us = 0;
        for (int i = 0; i < TABLE_DONGLES; i++)
            crowd_us += hub->table.dongles[i].connected * hub->screen_count * GLIMPSE_COST_US;
        kept->next_glimpse_us = now_us + (crowd_us > GLIMPSE_US ? crowd_us : GLIMPSE_US);

        json_object_set(kept->glimpse, "t", json_object_get(glimpse, "t"));
        bool same = json_equal(kept->glimpse, glimpse);
        json_decref(kept->glimpse);
        kept->glimpse = glimpse;
        glimpse = same ? NULL : json_incref(glimpse);
    }
    if (glimpse)
        screens_send(hub, NULL, MESSAGE_DROPPABLE_TEXT, glimpse);
}

void play_forget_glimpses(struct hub *hub)
{
    for (struct slot_state *kept = hub->slots; kept < hub->slots + ENGINE_MAX_DONGLES; kept++) {
        json_decref(kept->glimpse);
        kept->glimpse = NULL;
    }
}
