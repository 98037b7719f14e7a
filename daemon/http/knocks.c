#include "http/knocks.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_US = 20000000
};

int knocks_expire(struct knocks *knocks, int64_t now_us)
{
    int waiting = 0;
    for (struct knock *knock = knocks->knocks; knock < knocks->knocks + MAX_KNOCKS; knock++) {
        if (now_us - knock->seen_us > PATIENCE_US)
            knock->state = KNOCK_UNUSED;
        waiting += knock->state == KNOCK_WAITING;
    }
    return waiting;
}

static struct knock *waiting_with_code(struct knocks *knocks, const char *code)
{
    struct knock *found = NULL;
    for (struct knock *knock = knocks->knocks; knock < knocks->knocks + MAX_KNOCKS; knock++) {
        if (knock->state != KNOCK_WAITING || (code && strcmp(knock->code, code) != 0))
            continue;
        if (found)
            return NULL;
        found = knock;
    }
    return found;
}

bool knocks_answer(struct knocks *knocks, const char *code, bool admit)
{
    struct knock *knock = waiting_with_code(knocks, code);
    if (knock)
        knock->state = admit ? KNOCK_ADMITTED : KNOCK_DENIED;
    return knock != NULL;
}

/* One for each address, so that one machine cannot fill the doorway. */
static struct knock *add(struct knocks *knocks, const char *address)
{
    struct knock *unused = NULL;
    for (struct knock *knock = knocks->knocks; knock < knocks->knocks + MAX_KNOCKS; knock++)
        if (knock->state == KNOCK_UNUSED)
            unused = knock;
        else if (strcmp(knock->address, address) == 0)
            return NULL;
    if (!unused)
        return NULL;
    do
        snprintf(unused->code, sizeof unused->code, "%04u", arc4random() % 10000);
    while (waiting_with_code(knocks, unused->code));
    access_new_token(unused->secret);
    snprintf(unused->address, sizeof unused->address, "%s", address);
    unused->state = KNOCK_WAITING;
    return unused;
}

void knocks_serve(struct knocks *knocks, struct http_connection *connection,
                  const struct access *access, int64_t now_us)
{
    static const char *const states[] = {NULL, "waiting", "admitted", "denied"};
    const struct http_request *request = http_request_of(connection);
    knocks_expire(knocks, now_us);
    struct knock *knock = NULL;
    for (int i = 0; i < MAX_KNOCKS; i++)
        if (knocks->knocks[i].state &&
            access_token_matches(knocks->knocks[i].secret, request->knock))
            knock = &knocks->knocks[i];

    bool asks = strcmp(request->method, "POST") == 0;
    if (!knock && asks)
        knock = add(knocks, request->address);
    if (!knock) {
        http_respond_error(connection, asks ? 429 : 404,
                           asks ? "Others are waiting. Try again in half a minute."
                                : "This browser has not asked to be let in.");
        return;
    }

    knock->seen_us = now_us;
    bool admitted = knock->state == KNOCK_ADMITTED;
    char cookie[ACCESS_COOKIE_HEADER_SIZE];
    access_cookie_header(admitted ? ACCESS_COOKIE : KNOCK_COOKIE,
                         admitted ? access->join_token : knock->secret, cookie);
    http_respond_json(connection, 200,
                      json_pack("{s:s, s:s}", "code", knock->code, "state", states[knock->state]),
                      cookie);
    if (admitted)
        knock->state = KNOCK_UNUSED;
}

json_t *knocks_json(const struct knocks *knocks)
{
    json_t *list = json_array();
    for (const struct knock *knock = knocks->knocks; knock < knocks->knocks + MAX_KNOCKS; knock++)
        if (knock->state == KNOCK_WAITING)
            json_array_append_new(
                list, json_pack("{s:s, s:s}", "code", knock->code, "address", knock->address));
    return list;
}
