/* All that can wait until the events are out, and the deadlines that it sets. With no dongle, no
 * knock and no match there is none, and the daemon sleeps. */
#include "cli/serve/hub.h"

#include "engine/hex_id.h"

#include <string.h>

enum {
    TICK_US = 1000000,
    TIDY_US =
        40000, /* however fast things change, lists and dongles' screens follow at this pace */
};

static int64_t sooner(int64_t a_us, int64_t b_us)
{
    return a_us < b_us ? a_us : b_us;
}

static void show_motion(struct hub *hub)
{
    for (; hub->moved_slots; hub->moved_slots &= hub->moved_slots - 1)
        play_glimpse(hub, (unsigned)ffs((int)hub->moved_slots) - 1);
    for (; hub->stirred_dongles; hub->stirred_dongles &= hub->stirred_dongles - 1) {
        uint64_t id = hub->table.dongles[ffs((int)hub->stirred_dongles) - 1].hello.id;
        screens_send(hub, NULL, MESSAGE_DROPPABLE_TEXT,
                     json_pack("{s:s, s:o}", "type", "stir", "dongle", hex_id_json(id)));
    }
}

static void tell_engine_surroundings(struct hub *hub)
{
    bool watched = hub->screen_count > 0 && hub->recorder;
    unsigned doorkeepers = door_keepers(hub);
    if (watched == hub->watched && doorkeepers == hub->doorkeepers)
        return;
    for (int slot = 0; watched != hub->watched && slot < ENGINE_MAX_DONGLES; slot++)
        hub->slots[slot].codes_toggled = false;
    hub->watched = watched;
    hub->doorkeepers = doorkeepers;
    play_command(hub, json_pack("{s:s, s:b, s:i}", "type", "host.surroundings", "watched", watched,
                                "doorkeepers", (int)doorkeepers));
}

static void tidy(struct hub *hub, int64_t now_us)
{
    if (hub->letting_in_slot != NO_SLOT)
        door_open(hub, hub->letting_in_slot);
    hub->letting_in_slot = NO_SLOT;
    bool anyone = table_expire(&hub->table, now_us);
    anyone |= knocks_expire(&hub->knocks, now_us) > 0;
    if (anyone && hub->tick_us == ENGINE_NEVER)
        hub->tick_us = now_us + TICK_US;

    tell_engine_surroundings(hub);
    table_refresh(&hub->table);
    if (hub->room_changed && hub->screen_count)
        screens_send(hub, NULL, MESSAGE_TEXT, room_json(hub));
    settings_save(&hub->settings);
    hub->room_changed = hub->game_changed = false;
    hub->next_tidy_us = now_us + TIDY_US;
}

int64_t chores_do(struct hub *hub)
{
    play_wake(hub);
    http_flush(hub->http);
    show_motion(hub);
    int64_t now_us = hub_now_us(hub);
    if (hub->serial && serial_deadline_us(hub->serial) <= now_us)
        serial_wake(hub->serial, now_us);
    if (hub->tick_us <= now_us) {
        hub->tick_us = ENGINE_NEVER;
        hub->room_changed = true;
    }
    if ((hub->room_changed || hub->game_changed) && hub->next_tidy_us <= now_us)
        tidy(hub, now_us);
    if (hub->recorder && recorder_deadline_us(hub->recorder) <= now_us)
        recorder_flush(hub->recorder);

    int64_t due_us = sooner(engine_deadline_us(hub->engine), hub->tick_us);
    if (hub->room_changed || hub->game_changed)
        due_us = sooner(due_us, hub->next_tidy_us);
    if (hub->serial)
        due_us = sooner(due_us, serial_deadline_us(hub->serial));
    return hub->recorder ? sooner(due_us, recorder_deadline_us(hub->recorder)) : due_us;
}
