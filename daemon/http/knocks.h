/* Browsers without the join token that ask to be let in. Each shows a short code, which a trusted
 * screen shows too, and holds a secret with which it collects the answer. */
#ifndef SWINGD_HTTP_KNOCKS_H
#define SWINGD_HTTP_KNOCKS_H

#include "http/server.h"

#include <stdint.h>

enum {
    MAX_KNOCKS = 8
};

enum knock_state {
    KNOCK_UNUSED,
    KNOCK_WAITING,
    KNOCK_ADMITTED,
    KNOCK_DENIED,
};

/* All zeros is a door at which nobody stands. */
struct knocks {
    struct knock {
        enum knock_state state;
        char code[5], secret[ACCESS_TOKEN_SIZE], address[HTTP_ADDRESS_SIZE];
        int64_t seen_us;
    } knocks[MAX_KNOCKS];
};

/* Answers a request for /knock. */
void knocks_serve(struct knocks *knocks, struct http_connection *connection,
                  const struct access *access, int64_t now_us);

/* With a NULL code: the only one waiting, since a button cannot say which. False if none fits. */
bool knocks_answer(struct knocks *knocks, const char *code, bool admit);

/* Forgets those that have stopped asking. Returns how many still wait. */
int knocks_expire(struct knocks *knocks, int64_t now_us);

json_t *knocks_json(const struct knocks *knocks);

#endif
