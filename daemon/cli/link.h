/* The ways in, as the terminal shows them. */
#ifndef SWINGD_CLI_LINK_H
#define SWINGD_CLI_LINK_H

#include <jansson.h>

/* `invite` is as /api/invite gives it to the owner. Codes are drawn on a terminal only. */
void link_print(const json_t *invite);

#endif
