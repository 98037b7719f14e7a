/* What users do to the history. All of it is safe beside a running daemon. */
#ifndef SWINGD_STORE_CHANGES_H
#define SWINGD_STORE_CHANGES_H

#include "store/store.h"

bool store_is_recording(struct store *store, int64_t id);

/* Also gives the space back. False, and nothing happens, while the session is being recorded. */
bool store_delete(struct store *store, int64_t id);

/* An empty name is a guest. False if the session has no such seat for a person. */
bool store_reassign(struct store *store, int64_t id, int64_t player, const char *name);

/* Copies the history, as of one moment, to a file that must not exist yet. */
void store_backup(struct store *store, const char *path, void (*progress)(double share));

/* Copies one session out of `source`, and returns its id here. `was_here` tells whether it had
 * been copied before, in which case nothing changes. A failure may show in either store. */
int64_t store_import(struct store *store, struct store *source, int64_t id, bool *was_here);

#endif
