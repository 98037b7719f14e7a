/* One HTTP request, for the verbs that ask a running daemon. */
#ifndef SWINGD_HTTP_CLIENT_H
#define SWINGD_HTTP_CLIENT_H

#include <stdio.h>

struct http_call {
    const char *address;
    int port;
    const char *token; /* may be NULL */
    const char *method, *path;
    const char *body; /* may be NULL */
    FILE *answer;     /* gets the body of a success */
    FILE *refusal;    /* gets the body of an error */
};

/* Returns the status, or 0 if no whole answer came. */
int http_call(const struct http_call *call);

#endif
