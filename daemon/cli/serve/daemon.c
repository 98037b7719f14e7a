/* Builds the daemon, runs its loop, and takes it down. */
#include "cli/serve/hub.h"

#include "cli/browser.h"
#include "cli/clock.h"
#include "cli/link.h"
#include "cli/running.h"
#include "cli/serve/urgency.h"
#include "cli/state_files.h"
#include "http/addresses.h"
#include "http/certificate.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <unistd.h>

int64_t hub_now_us(const struct hub *hub)
{
    return clock_us(CLOCK_MONOTONIC) - hub->started_us;
}

static void drain(int fd)
{
    char bytes[4096];
    while (read(fd, bytes, sizeof bytes) > 0)
        ;
}

/* A timer that is too early costs one wake-up; setting it for each sample would cost more. */
static void wake_by(struct hub *hub, int64_t due_us)
{
    if (due_us >= hub->timer_us)
        return;
    hub->timer_us = due_us;
    int64_t at_us = hub->started_us + due_us;
    timerfd_settime(hub->timer_fd, TFD_TIMER_ABSTIME,
                    &(struct itimerspec){.it_value = {at_us / 1000000, at_us % 1000000 * 1000}},
                    NULL);
}

static void on_timer(void *context)
{
    struct hub *hub = context;
    eventfd_read(hub->timer_fd, &(eventfd_t){0});
    hub->timer_us = ENGINE_NEVER;
}

static void on_signal(void *context)
{
    ((struct hub *)context)->stopping = true;
}

static void on_udp(void *context)
{
    struct hub *hub = context;
    udp_receive(&hub->udp, hub_now_us(hub));
}

static void on_serial(void *context)
{
    struct hub *hub = context;
    serial_receive(hub->serial, hub_now_us(hub));
}

static void on_serial_notice(void *context, const char *text)
{
    ((struct hub *)context)->room_changed = true;
    if (text)
        complain("%s", text);
}

static void notify_of_news(void *context)
{
    eventfd_write(((struct hub *)context)->news_fd, 1);
}

static void on_news(void *context)
{
    struct hub *hub = context;
    eventfd_read(hub->news_fd, &(eventfd_t){0});
    worker_collect(hub->history);
    worker_collect(hub->downloads);
    worker_collect(hub->settings.writer);
    for (json_t *news;
         hub->recorder && (news = recorder_next_news(hub->recorder, hub_now_us(hub)));)
        screens_send(hub, NULL, MESSAGE_TEXT, news);

    const char *notice = hub->recorder ? recorder_notice(hub->recorder) : NULL;
    if (hub->recording_stopped != (notice != NULL))
        complain("%s", notice ? notice : "Recording has resumed.");
    hub->room_changed |=
        hub->recording_stopped || notice || hub->settings.error || hub->settings.changed;
    hub->recording_stopped = notice != NULL;
}

static void on_network(void *context)
{
    struct hub *hub = context;
    drain(hub->network_fd);
    json_decref(hub->invite.hotspot);
    hub->invite.hotspot = state_file_read(hub->options->database, HOTSPOT_ENDING);
    if (invite_update(&hub->invite, &hub->settings.access)) {
        screens_send_invite(hub);
        hub->game_changed = true;
    }
}

/* `port` gets the one that was taken. -1 after a complaint. */
static int bind_port(struct hub *hub, const char *option, int *port, int type)
{
    const char *address = hub->options->bind;
    int fd = address_bind(address, *port, type);
    const char *kind = type == SOCK_STREAM ? "TCP" : "UDP";
    if (fd >= 0)
        address_of_socket(fd, hub->invite.bound, port);
    else if (errno == EADDRINUSE)
        complain("%s port %d is in use. Stop the swingd or other program that has it, or pick "
                 "another with --%s",
                 kind, *port, option);
    else if (errno == EINVAL || errno == EADDRNOTAVAIL)
        complain("--bind takes one of this machine's IP addresses, not '%s'", address);
    else
        complain("cannot listen on %s port %d: %s; pick another with --%s", kind, *port,
                 strerror(errno), option);
    return fd;
}

static bool provide_certificate(const struct hub *hub, const char *path)
{
    if (certificate_is_usable(path))
        return true;
    char address[HTTP_ADDRESS_SIZE];
    char *pem = certificate_make(address_on_lan(NULL, address) ? address : NULL);
    bool written = pem && state_file_write(hub->options->database, CERTIFICATE_ENDING, pem);
    if (!written)
        complain("phones cannot be rackets, because %s cannot be made: %s", path, strerror(errno));
    free(pem);
    return written;
}

static bool open_server(struct hub *hub)
{
    const struct daemon_options *options = hub->options;
    struct state_path certificate = state_path(options->database, CERTIFICATE_ENDING);
    bool tls = options->tls_port && provide_certificate(hub, certificate.text);
    struct http_handlers handlers = routes_handlers(hub);
    hub->http = http_create(&handlers, &hub->settings.access, tls ? certificate.text : NULL);
    if (!hub->http)
        return !complain("libwebsockets cannot start");

    hub->invite.port = options->port;
    hub->invite.tls_port = tls ? options->tls_port : 0;
    hub->network_fd = address_watch();
    http_watch(hub->http, hub->network_fd, on_network,
               hub); /* without, the address stays the first */
    return http_watch(hub->http, hub->timer_fd, on_timer, hub) &&
           http_watch(hub->http, hub->signal_fd, on_signal, hub) &&
           http_watch(hub->http, hub->news_fd, on_news, hub) &&
           http_listen(hub->http, bind_port(hub, "port", &hub->invite.port, SOCK_STREAM), false) &&
           (!tls ||
            http_listen(hub->http, bind_port(hub, "tls-port", &hub->invite.tls_port, SOCK_STREAM),
                        true));
}

static bool open_links(struct hub *hub)
{
    hub->udp_port = hub->options->udp_port;
    hub->udp =
        (struct udp_link){bind_port(hub, "udp-port", &hub->udp_port, SOCK_DGRAM), &hub->table};
    if (!http_watch(hub->http, hub->udp.fd, on_udp, hub))
        return false;
    hub->serial = serial_create(&hub->table, hub->options->scans, on_serial_notice, hub);
    size_t index;
    const json_t *path;
    json_array_foreach (hub->options->serial_paths, index, path)
        if (!serial_add_port(hub->serial, json_string_value(path)))
            return !complain("--serial may be given up to %d times", SERIAL_MAX_PORTS);
    return http_watch(hub->http, fcntl(serial_fd(hub->serial), F_DUPFD_CLOEXEC, 0), on_serial, hub);
}

/* Before any thread starts, so that none of them takes a signal. */
static int take_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a file-size limit is a full disk, not the end */
    return signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

static bool open_hub(struct hub *hub)
{
    const struct daemon_options *options = hub->options;
    hub->started_us = clock_us(CLOCK_MONOTONIC);
    hub->timer_us = hub->tick_us = ENGINE_NEVER;
    hub->letting_in_slot = NO_SLOT;
    hub->signal_fd = take_signals();
    hub->timer_fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    hub->news_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    hub->table.listener = dongles_listener(hub);
    struct engine_sink sink = play_sink(hub);
    hub->engine = engine_create(&options->engine, &sink);
    hub->history = worker_start(WORKER_MODEST, hub->news_fd);
    hub->downloads = worker_start(WORKER_INVISIBLE, hub->news_fd);

    char error[RECORDER_ERROR_SIZE];
    if (!options->only_views &&
        !(hub->recorder = recorder_open(options->database, notify_of_news, hub, error)))
        return !complain("%s", error);
    if (!settings_open(&hub->settings, options->only_views ? NULL : options->database,
                       hub->news_fd) ||
        !open_server(hub) || (!options->only_views && !open_links(hub)))
        return false;
    on_network(hub);
    return true;
}

static bool close_hub(struct hub *hub)
{
    char error[RECORDER_ERROR_SIZE];
    bool saved = !hub->recorder || recorder_close(hub->recorder, error) || !complain("%s", error);
    hub->recorder = NULL;
    worker_stop(hub->history);
    worker_stop(hub->downloads);
    settings_close(&hub->settings);
    http_destroy(hub->http);
    serial_destroy(hub->serial);
    engine_destroy(hub->engine);
    play_forget_glimpses(hub);
    json_decref(hub->invite.hotspot);
    return saved;
}

static void say_where(const struct hub *hub)
{
    const struct daemon_options *options = hub->options;
    const char *address = invite_own_address(&hub->invite);
    char page[64], url[192];
    snprintf(page, sizeof page, "/%s", options->route);
    browser_url(url, sizeof url, "http", address, hub->invite.port, page);

    json_t *invite = invite_json(&hub->invite, &hub->settings.access, true);
    if (options->prints_json)
        print_json_line(json_pack("{s:s, s:i, s:i, s:i}", "url", url, "port", hub->invite.port,
                                  "udp_port", hub->udp_port, "tls_port", hub->invite.tls_port));
    else
        printf(options->only_views ? "Watch it at %s (Ctrl-C stops)\n" : "Play at             %s\n",
               url);
    if (!options->prints_json && !json_is_null(invite)) {
        if (isatty(STDOUT_FILENO)) /* anything else is a log, where no token belongs */
            link_print(invite);
        else
            puts("For other screens, 'swingd link' prints the code.");
    }
    json_decref(invite);
    fflush(stdout);
    if (options->opens_browser)
        browser_open(url);
}

int daemon_run(const struct daemon_options *options)
{
    struct hub *hub = calloc(1, sizeof *hub);
    if (!hub)
        return complain("out of memory");
    hub->options = options;
    bool opened = open_hub(hub);
    if (opened) {
        struct announcement announcement = {.fd = -1};
        if (!options->only_views)
            announcement = running_announce(options->database, options->is_service,
                                            invite_own_address(&hub->invite), hub->invite.port);
        say_where(hub);
        urgency_claim(); /* after the other threads, and any browser, have started */
        while (!hub->stopping) {
            wake_by(hub, chores_do(hub));
            http_serve(hub->http);
        }
        running_withdraw(&announcement);
    }
    bool saved = close_hub(hub);
    free(hub);
    return opened && saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
