/* How a verb finds the daemon that has its database open, and asks it things. */
#ifndef SWINGD_CLI_RUNNING_H
#define SWINGD_CLI_RUNNING_H

#include "cli/verb.h"
#include "http/server.h"

struct running_daemon {
    char address[HTTP_ADDRESS_SIZE];
    int port;
    char token[ACCESS_TOKEN_SIZE]; /* empty if its files are another user's */
};

/* For the daemon: says where it listens, until running_withdraw() or its death. Returns a
 * descriptor to keep open, or -1. */
int running_announce(const char *database, const char *address, int port);
void running_withdraw(const char *database, int announcement);

bool running_find(const char *database, struct running_daemon *daemon);

/* The same for a verb that cannot do without: it complains if there is none. */
bool running_require(const struct arguments *arguments, struct running_daemon *daemon);

/* GETs `path`, or POSTs `body`, which it releases. NULL after a complaint. */
json_t *running_ask(const struct running_daemon *daemon, const char *path, json_t *body);

#endif
