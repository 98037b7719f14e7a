#include "store/changes.h"

#include "store/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    BACKUP_STEP_PAGES = 1024
};

bool store_is_recording(struct store *store, int64_t id)
{
    return sql_integer(store, "SELECT ending = 'open' FROM sessions WHERE id = ?1",
                       SQL_WITH(SQL_INT(id))) &&
           files_are_locked(store);
}

bool store_delete(struct store *store, int64_t id)
{
    sql_begin(store);
    bool allowed = !store_is_recording(store, id);
    if (allowed)
        sql_run(store, "DELETE FROM sessions WHERE id = ?1", SQL_WITH(SQL_INT(id)));
    sql_commit(store);
    if (!allowed || store_error(store))
        return false;

    /* The file shrinks at a checkpoint. If a reader is in the way, a later one will do. */
    sqlite3_busy_timeout(store->db, 0);
    sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(store->db, SQL_BUSY_TIMEOUT_MS);
    return true;
}

static bool name_seat(struct store *store, int64_t id, int64_t player, const char *name)
{
    const struct sql_value *values = SQL_WITH(SQL_INT(id), SQL_INT(player), SQL_TEXT(name));
    sql_run(store, "INSERT OR IGNORE INTO players (name) SELECT ?3 WHERE ?3 != ''", values);
    return sql_run(store,
                   "UPDATE seats SET player_id = (SELECT id FROM players WHERE name = ?3) "
                   "WHERE session_id = ?1 AND player = ?2 AND kind != 'cpu'",
                   values);
}

bool store_reassign(struct store *store, int64_t id, int64_t player, const char *name)
{
    sql_begin(store);
    bool found = name_seat(store, id, player, name);
    if (found)
        sql_commit(store);
    sql_abandon(store);
    return found;
}

static void copy_pages(struct store *store, const char *path, const char *shown_path,
                       void (*progress)(double share))
{
    sqlite3 *copy;
    int code = sqlite3_open_v2(path, &copy, SQLITE_OPEN_READWRITE, NULL);
    sqlite3_backup *backup = code ? NULL : sqlite3_backup_init(copy, "main", store->db, "main");
    while (backup && (code = sqlite3_backup_step(backup, BACKUP_STEP_PAGES)) == SQLITE_OK)
        progress(1 - (double)sqlite3_backup_remaining(backup) / sqlite3_backup_pagecount(backup));
    sqlite3_backup_finish(backup);
    progress(1);
    if (code != SQLITE_DONE)
        store_fail(store, "Cannot write %s: %s.", shown_path, sqlite3_errmsg(copy));
    sqlite3_close(copy);
}

/* The copy gets its name only when it is whole. */
void store_backup(struct store *store, const char *path, void (*progress)(double share))
{
    if (access(path, F_OK) == 0)
        store_fail(store, "%s exists already; a backup never replaces a file.", path);
    /* Outside a snapshot, each write by a daemon would start the copy over. */
    store_snapshot(store);
    sql_integer(store, "SELECT 1 FROM sessions", NULL);
    char *draft = sqlite3_mprintf("%s%s.%d.part", path[0] == '/' ? "" : "./", path, (int)getpid());
    if (!store_error(store) && files_create(store, draft)) {
        copy_pages(store, draft, path, progress);
        if (!store_error(store) && rename(draft, path) != 0)
            store_fail_to(store, "create", path);
        unlink(draft);
    } else {
        store_fail(store, "%s is in the way.", draft);
    }
    sqlite3_free(draft);
}

struct import {
    struct store *store, *source;
    int64_t id, source_id;
};

/* Runs `insert` for each row of `select`: ?1 is the session, and the row's values follow. */
static void copy_rows(const struct import *import, const char *select, const char *insert)
{
    sqlite3_stmt *rows = sql_query(import->source, select, SQL_WITH(SQL_INT(import->source_id)));
    while (sql_step(import->source, rows)) {
        sqlite3_stmt *statement = sql_query(import->store, insert, NULL);
        if (!statement)
            return;
        sqlite3_bind_int64(statement, 1, import->id);
        for (int i = 0; i < sqlite3_column_count(rows); i++)
            sqlite3_bind_value(statement, i + 2, sqlite3_column_value(rows, i));
        sql_step(import->store, statement);
    }
}

/* Triggers rebuild the swings and figures, as they did when it was played. */
static void copy_contents(const struct import *import)
{
    copy_rows(import, "SELECT setup, filters, filters_size FROM starts WHERE session_id = ?1",
              "INSERT INTO starts VALUES (?1, ?2, ?3, ?4)");
    copy_rows(import, "SELECT name FROM progress WHERE session_id = ?1",
              "INSERT OR IGNORE INTO players (name) VALUES (?2)");
    copy_rows(import,
              "SELECT player, kind, dongle, discipline, name "
              "FROM seats LEFT JOIN players ON id = player_id WHERE session_id = ?1",
              "INSERT INTO seats (session_id, player, kind, dongle, discipline, player_id) "
              "VALUES (?1, ?2, ?3, ?4, ?5, (SELECT id FROM players WHERE name = ?6))");
    copy_rows(import, "SELECT t_ms, lead_in, block FROM inputs WHERE session_id = ?1 ORDER BY id",
              "INSERT INTO inputs (session_id, t_ms, lead_in, block) VALUES (?1, ?2, ?3, ?4)");
    copy_rows(import, "SELECT event, json FROM events WHERE session_id = ?1 ORDER BY event",
              "INSERT INTO events (session_id, event, json) VALUES (?1, ?2, ?3)");
    copy_rows(import, "SELECT replace(ending, 'open', 'cut'), result FROM sessions WHERE id = ?1",
              "UPDATE sessions SET ending = ?2, result = ?3 WHERE id = ?1");
}

static int64_t find_copy(const struct import *import)
{
    const struct sql_value *id = SQL_WITH(SQL_INT(import->source_id));
    int64_t run = sql_integer(import->source, "SELECT run FROM sessions WHERE id = ?1", id);
    int64_t number = sql_integer(import->source, "SELECT number FROM sessions WHERE id = ?1", id);
    return sql_integer(import->store, "SELECT id FROM sessions WHERE run = ?1 AND number = ?2",
                       SQL_WITH(SQL_INT(run), SQL_INT(number)));
}

int64_t store_import(struct store *store, struct store *source, int64_t id, bool *was_here)
{
    struct import import = {.store = store, .source = source, .source_id = id};
    store_snapshot(source);
    sql_begin(store);
    import.id = find_copy(&import);
    *was_here = import.id != 0;
    if (!*was_here) {
        copy_rows(&import,
                  "SELECT run, number, sport, level, format, started_ms, start_t, duration_s "
                  "FROM sessions WHERE id = ?1",
                  "INSERT INTO sessions (run, number, sport, level, format, started_ms, start_t, "
                  "  duration_s) VALUES (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)");
        import.id = find_copy(&import);
        copy_contents(&import);
    }
    if (!store_error(source))
        sql_commit(store);
    sql_abandon(store);
    return import.id;
}
