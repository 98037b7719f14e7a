/* The WebSocket /ws: what screens are told, and what they say. */
#include "cli/serve/hub.h"

#include "engine/hex_id.h"
#include "games/event.h"

#include <stdlib.h>
#include <string.h>

enum {
    COMMAND_US = 4000, /* 250 a second, a little over what is promised */
    COMMAND_BURST_US = 1000000,
    COMMAND_FLOOD_US = 10000000,
};

static void send_text(struct hub *hub, const struct client *only, enum http_message_kind kind,
                      const char *text, size_t size)
{
    struct http_message *message = http_message_new(kind, text, size);
    for (struct client *screen = hub->screens; screen < hub->screens + MAX_SCREENS; screen++)
        if (screen->connection && (!only || only == screen))
            http_send(screen->connection, message);
    http_message_release(message);
}

void screens_send_text(struct hub *hub, enum http_message_kind kind, const char *text, size_t size)
{
    send_text(hub, NULL, kind, text, size);
}

void screens_send(struct hub *hub, struct client *only, enum http_message_kind kind, json_t *event)
{
    if (!json_object_get(event, "t"))
        json_object_set_new(event, "t", event_time((double)hub_now_us(hub) / 1e6));
    char *text = json_dumps(event, EVENT_DUMP_FLAGS);
    if (text)
        send_text(hub, only, kind, text, strlen(text));
    free(text);
    json_decref(event);
}

json_t *notices_json(struct hub *hub)
{
    json_t *notices = json_array();
    const char *recording = hub->recorder ? recorder_notice(hub->recorder) : ONLY_VIEWS_NOTICE;
    if (recording)
        json_array_append_new(notices, json_string(recording));
    if (hub->settings.error)
        json_array_append_new(notices, json_sprintf("Dongles and links cannot be remembered: %s.",
                                                    strerror(hub->settings.error)));
    for (int i = 0; hub->serial && i < SERIAL_MAX_PORTS; i++)
        if (serial_trouble(hub->serial, i))
            json_array_append_new(notices, json_string(serial_trouble(hub->serial, i)));
    for (const struct link_dongle *dongle = hub->table.dongles;
         dongle < hub->table.dongles + TABLE_DONGLES; dongle++) {
        if (dongle->has_twin && dongle->accepted)
            json_array_append_new(
                notices, json_sprintf("Two dongles have the id %s. The second cannot play.",
                                      hex_id(dongle->hello.id).text));
        if (dongle->connected && dongle->accepted && dongle->slot == NO_SLOT)
            json_array_append_new(notices, json_sprintf("Dongle %s must wait: 16 are connected.",
                                                        hex_id(dongle->hello.id).text));
    }
    return notices;
}

json_t *room_json(struct hub *hub)
{
    return json_pack("{s:s, s:o, s:o, s:o}", "type", "room", "dongles", dongles_json(hub, false),
                     "knocks", knocks_json(&hub->knocks), "notices", notices_json(hub));
}

void screens_send_invite(struct hub *hub)
{
    screens_send(hub, NULL, MESSAGE_TEXT,
                 json_pack("{s:s, s:o}", "type", "invite", "invite",
                           invite_json(&hub->invite, &hub->settings.access, false)));
}

void screens_greet(struct hub *hub, struct client *screen)
{
    bool owner = http_request_of(screen->connection)->role == ROLE_OWNER;
    screens_send(hub, screen, MESSAGE_TEXT, engine_state(hub->engine, hub_now_us(hub)));
    screens_send(hub, screen, MESSAGE_TEXT,
                 json_pack("{s:s, s:s, s:s, s:o}", "type", "welcome", "role",
                           owner ? "owner" : "guest", "version", SWINGD_VERSION, "invite",
                           invite_json(&hub->invite, &hub->settings.access, false)));
    screens_send(hub, screen, MESSAGE_TEXT, room_json(hub));
    play_forget_glimpses(hub);
}

static void refuse(struct hub *hub, struct client *screen, const char *type, const char *reason)
{
    screens_send(
        hub, screen, MESSAGE_TEXT,
        json_pack("{s:s, s:s?, s:s}", "type", "refused", "command", type, "reason", reason));
}

static bool is_within_rate(struct hub *hub, struct client *screen)
{
    int64_t now_us = hub_now_us(hub);
    if (screen->busy_until_us < now_us)
        screen->busy_until_us = now_us;
    screen->busy_until_us += COMMAND_US;
    int64_t ahead_us = screen->busy_until_us - now_us;
    if (ahead_us > COMMAND_FLOOD_US)
        http_hang_up(screen->connection);
    else if (ahead_us > COMMAND_BURST_US && ahead_us <= COMMAND_BURST_US + COMMAND_US)
        refuse(hub, screen, NULL, "A screen may send 200 commands a second.");
    return ahead_us <= COMMAND_BURST_US;
}

void screens_message(struct hub *hub, struct client *screen, const char *text, size_t size)
{
    if (!is_within_rate(hub, screen))
        return;
    json_t *command = json_loadb(text, size, 0, NULL);
    const char *type = json_string_value(json_object_get(command, "type"));
    if (type && strcmp(type, "ping") == 0) {
        screens_send(
            hub, screen, MESSAGE_TEXT,
            json_pack("{s:s, s:O*}", "type", "pong", "id", json_object_get(command, "id")));
    } else {
        const char *refusal =
            command_carry_out(hub, command, http_request_of(screen->connection)->role);
        if (refusal)
            refuse(hub, screen, type, refusal);
    }
    json_decref(command);
}
