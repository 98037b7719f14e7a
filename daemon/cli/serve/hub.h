/* The running daemon: what its parts share, and the calls between them. All on one thread. */
#ifndef SWINGD_CLI_SERVE_HUB_H
#define SWINGD_CLI_SERVE_HUB_H

#include "cli/history/recorder.h"
#include "cli/serve/calendar.h"
#include "cli/serve/daemon.h"
#include "cli/serve/doze.h"
#include "cli/serve/invite.h"
#include "cli/serve/settings.h"
#include "cli/serve/worker.h"
#include "http/knocks.h"
#include "link/serial.h"
#include "link/udp.h"

enum {
    MAX_SCREENS = 32,
    MAX_WEB_DONGLES = 32
};

#define ONLY_VIEWS_NOTICE "This only shows the history. To play, run swingd."

enum client_kind {
    CLIENT_NONE,
    CLIENT_SCREEN,
    CLIENT_DONGLE,
    CLIENT_QUERY,
};

/* The owner of an HTTP connection. */
struct client {
    enum client_kind kind;
    struct http_connection *connection; /* NULL once it has closed */
    int64_t busy_until_us;              /* runs ahead of the clock as a screen sends commands */
};

/* What the daemon keeps for each of the engine's slots. */
struct slot_state {
    struct doze doze;
    json_t *glimpse; /* the last one sent */
    int64_t next_glimpse_us;
    bool codes_toggled;
};

/* The answer to the POST /dongle that is being handled. */
struct post_answer {
    uint8_t bytes[2 * WIRE_MAX_FRAME];
    size_t size;
    bool open;
};

struct hub {
    const struct daemon_options *options;
    int64_t started_us; /* on CLOCK_MONOTONIC: the daemon's clock counts from here */
    bool stopping, recording_stopped;
    int timer_fd, signal_fd, news_fd, network_fd;
    int64_t timer_us, tick_us, next_tidy_us;

    struct http_server *http;
    struct engine *engine;
    struct recorder *recorder; /* NULL if it only views */
    struct worker *history, *downloads;
    struct settings settings;
    struct invite invite;
    struct calendar calendar;
    struct knocks knocks;

    struct table table;
    struct udp_link udp;
    int udp_port;
    struct serial_link *serial; /* NULL if it only views */
    struct client web_dongles[MAX_WEB_DONGLES];
    struct post_answer post;
    struct slot_state slots[ENGINE_MAX_DONGLES];
    unsigned moved_slots, stirred_dongles;
    char dongle_text[GAME_SCOREBOARD_SIZE];

    struct client screens[MAX_SCREENS];
    int screen_count, query_count;
    bool watched;
    unsigned doorkeepers;

    /* Work that waits until the events are out. */
    bool room_changed, game_changed;
    int letting_in_slot;
};

/* daemon.c */
int64_t hub_now_us(const struct hub *hub);

/* chores.c: all that can wait until the events are out. Returns when it is next needed. */
int64_t chores_do(struct hub *hub);

/* play.c */
struct engine_sink play_sink(struct hub *hub);
const char *play_feed(struct hub *hub, struct input input);
const char *play_command(struct hub *hub, json_t *command); /* releases it */
void play_wake(struct hub *hub);
void play_glimpse(struct hub *hub, unsigned slot);
void play_forget_glimpses(struct hub *hub);

/* dongles.c */
struct table_listener dongles_listener(struct hub *hub);
json_t *dongles_json(const struct hub *hub, bool with_past_candidates);
void dongles_accept(struct hub *hub, struct link_dongle *dongle);

/* dongle_screen.c */
void dongle_screen_compose(void *context, const struct link_dongle *dongle,
                           enum transport transport, struct wire_status *status);

/* web_dongles.c */
void web_dongle_message(struct hub *hub, struct client *client, const char *bytes, size_t size);
void web_dongle_post(struct hub *hub, struct http_connection *connection);

/* door.c */
unsigned door_keepers(struct hub *hub);
void door_open(struct hub *hub, int slot);

/* screens.c. Those that take an event release it, and add `t` if it has none. */
void screens_send_text(struct hub *hub, enum http_message_kind kind, const char *text, size_t size);
void screens_send(struct hub *hub, struct client *only, enum http_message_kind kind, json_t *event);
void screens_greet(struct hub *hub, struct client *screen);
void screens_message(struct hub *hub, struct client *screen, const char *text, size_t size);
void screens_send_invite(struct hub *hub);
json_t *room_json(struct hub *hub);
json_t *notices_json(struct hub *hub);

/* commands.c: returns why it was refused, or NULL. */
const char *command_carry_out(struct hub *hub, const json_t *command, enum role role);

/* routes.c */
struct http_handlers routes_handlers(struct hub *hub);

/* queries.c */
void query_start(struct hub *hub, struct http_connection *connection);

#endif
