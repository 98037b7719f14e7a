/* Browsers give motion data to secure pages only, so the daemon signs a certificate of its own. */
#ifndef SWINGD_HTTP_CERTIFICATE_H
#define SWINGD_HTTP_CERTIFICATE_H

#include <stdbool.h>

/* Whether `path` holds a key and its certificate, with a month or more to run. */
bool certificate_is_usable(const char *path);

/* A new key and certificate for this machine, as PEM text to free(); NULL if OpenSSL fails.
 * `address` may be NULL. */
char *certificate_make(const char *address);

#endif
