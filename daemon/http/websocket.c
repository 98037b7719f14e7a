/* A WebSocket's messages in, and its bounded backlog out. An event stream has the backlog too. */
#include "http/connection.h"

#include <stdlib.h>
#include <string.h>

enum {
    BACKLOG_BYTES = 256 * 1024,
    DROPPABLE_BACKLOG = 24,
    STALL_US = 2000000,
    STREAM_IDLE_S = 120, /* a stream has no ping to find a lost phone by; a live one comes back */
};

/* What goes round a message in an event stream. */
static const char field[6] = "data: ", blank_line[2] = "\n\n";

enum {
    HEADROOM = LWS_PRE + sizeof field
};

struct http_message {
    unsigned references;
    enum http_message_kind kind;
    size_t size;
    unsigned char bytes[]; /* HEADROOM spare ones first, and a blank line last */
};

struct http_message *http_message_new(enum http_message_kind kind, const void *bytes, size_t size)
{
    struct http_message *message = malloc(sizeof *message + HEADROOM + size + sizeof blank_line);
    if (!message)
        abort();
    *message = (struct http_message){.references = 1, .kind = kind, .size = size};
    memcpy(message->bytes + HEADROOM, bytes, size);
    memcpy(message->bytes + HEADROOM + size, blank_line, sizeof blank_line);
    return message;
}

void http_message_release(struct http_message *message)
{
    if (--message->references == 0)
        free(message);
}

static struct http_message *take_first(struct websocket *websocket)
{
    struct http_message *message = websocket->backlog[websocket->first];
    websocket->first = (websocket->first + 1) % BACKLOG_MESSAGES;
    websocket->count--;
    websocket->backlog_bytes -= message->size;
    return message;
}

static void drop_backlog(struct websocket *websocket)
{
    while (websocket->count)
        http_message_release(take_first(websocket));
}

void websocket_free(struct websocket *websocket)
{
    if (websocket)
        drop_backlog(websocket);
    free(websocket);
}

bool http_send(struct http_connection *connection, struct http_message *message)
{
    struct websocket *websocket = connection->websocket;
    if (websocket->stalled ||
        (message->kind == MESSAGE_DROPPABLE_TEXT && websocket->count >= DROPPABLE_BACKLOG))
        return false;
    if (websocket->count == BACKLOG_MESSAGES || websocket->backlog_bytes > BACKLOG_BYTES) {
        drop_backlog(websocket);
        websocket->stalled = true;
        return false;
    }
    if (websocket->count == 0) {
        websocket->moved_us = lws_now_usecs();
        lws_callback_on_writable(connection->wsi);
        connection->server->has_queued = true;
    }
    message->references++;
    websocket->backlog[(websocket->first + websocket->count++) % BACKLOG_MESSAGES] = message;
    websocket->backlog_bytes += message->size;
    return true;
}

static int write_message(struct http_connection *connection, struct http_message *message)
{
    if (!connection->exchange.endless)
        return lws_write(connection->wsi, message->bytes + HEADROOM, message->size,
                         message->kind == MESSAGE_BINARY ? LWS_WRITE_BINARY : LWS_WRITE_TEXT);
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, STREAM_IDLE_S);
    memcpy(message->bytes + LWS_PRE, field, sizeof field); /* a WebSocket's header may lie there */
    return lws_write(connection->wsi, message->bytes + LWS_PRE,
                     sizeof field + message->size + sizeof blank_line, LWS_WRITE_HTTP);
}

int websocket_write(struct http_connection *connection)
{
    struct websocket *websocket = connection->websocket;
    if (connection->hung_up)
        return -1;
    lws_usec_t now_us = lws_now_usecs();
    /* What a screen has slept through is of no use to it any more. */
    if (websocket->stalled || (websocket->count && now_us - websocket->moved_us > STALL_US)) {
        const struct http_handlers *handlers = &connection->server->handlers;
        drop_backlog(websocket);
        websocket->stalled = false;
        handlers->caught_up(handlers->context, connection);
    }
    if (websocket->count == 0)
        return 0;

    struct http_message *message = take_first(websocket);
    int written = write_message(connection, message);
    http_message_release(message);
    websocket->moved_us = now_us;
    if (websocket->count)
        lws_callback_on_writable(connection->wsi);
    return written < 0 ? -1 : 0;
}

int websocket_confirm(struct http_connection *connection, const char *protocol)
{
    const struct http_handlers *handlers = &connection->server->handlers;
    int status = request_read(connection).status;
    if (!status && strcasecmp(protocol, "websocket") != 0)
        status = HTTP_STATUS_BAD_REQUEST;
    if (!status)
        status = handlers->socket_wanted(handlers->context, &connection->request);
    if (!status)
        return 0;

    /* The handshake is the one place where lws lets us write unasked. */
    unsigned char refusal[LWS_PRE + 96];
    int size =
        snprintf((char *)refusal + LWS_PRE, sizeof refusal - LWS_PRE,
                 "HTTP/1.1 %d Refused\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", status);
    lws_write(connection->wsi, refusal + LWS_PRE, (size_t)size, LWS_WRITE_HTTP_HEADERS);
    return -1;
}

int websocket_open(struct http_connection *connection)
{
    const struct http_handlers *handlers = &connection->server->handlers;
    connection->websocket = calloc(1, sizeof *connection->websocket);
    if (!connection->websocket)
        return -1;
    handlers->socket_opened(handlers->context, connection, &connection->request);
    return 0;
}

int websocket_receive(struct http_connection *connection, const void *bytes, size_t size)
{
    struct websocket *websocket = connection->websocket;
    if (connection->hung_up)
        return -1;
    if (size > HTTP_MAX_MESSAGE - websocket->message_size) {
        lws_close_reason(connection->wsi, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, NULL, 0);
        return -1;
    }
    if (size)
        memcpy(websocket->message + websocket->message_size, bytes, size);
    websocket->message_size += size;
    if (!lws_is_final_fragment(connection->wsi))
        return 0;

    const struct http_handlers *handlers = &connection->server->handlers;
    size_t message_size = websocket->message_size;
    websocket->message[message_size] = '\0';
    websocket->message_size = 0;
    handlers->message(handlers->context, connection, websocket->message, message_size);
    explicit_bzero(websocket->message, message_size); /* it may hold a WiFi password */
    return 0;
}
