/* Shows a stored session in the user's browser. */
#ifndef SWINGD_CLI_VIEWER_H
#define SWINGD_CLI_VIEWER_H

#include "cli/running.h"

/* Uses the daemon that has `database` open, or else serves the replay itself until it is
 * interrupted. Returns the program's exit status. */
int viewer_open(const struct running_daemon *daemon, long long session_id);

#endif
