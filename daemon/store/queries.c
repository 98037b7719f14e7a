#include "store/queries.h"

#include "store/files.h"

#include <stdlib.h>
#include <zlib.h>

enum {
    LARGEST_FILTERS = 16 << 20,
    PROGRESS_SESSIONS = 50,
};

#define BOOLEAN(column) "json(CASE " column " WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)"

#define FIGURES                                                                              \
    "'swings', swings, 'peak_dps', peak_dps, 'best_dps', best_dps, 'power', power, "         \
    "'timing_s', timing_s, 'timing_error_s', timing_error_s, 'clears', clears, "             \
    "'smashes', smashes, 'drops', drops, 'drives', drives, 'longest_rally', longest_rally, " \
    "'tempo', tempo, 'aim_deg', aim_deg, 'aim_scatter_deg', aim_scatter_deg, 'to_par', to_par"

/* ?1 is whether a daemon is running: without one, an open session is one that a crash has cut. */
#define SESSION(more_of_seat)                                                                \
    "'id', id, 'sport', sport, 'swings', swings, 'started', started, 'start_t', start_t, "   \
    "'duration_s', duration_s, 'level', level, 'format', format, "                           \
    "'ending', iif(ending = 'open' AND NOT ?1, 'cut', ending), 'result', json(result), "     \
    "'players', (SELECT json_group_array(json_object('player', player, 'kind', kind, "       \
    "    'dongle', dongle, 'id', player_id, "                                                \
    "    'name', coalesce((SELECT name FROM players WHERE id = player_id), '')" more_of_seat \
    "  )) FROM seats WHERE session_id = history.id)"

/* There is one query for each index, so that a page costs the same in any size of history. */
#define SESSIONS(candidates)                          \
    "SELECT json_object(" SESSION(                    \
        "") ") FROM history WHERE id IN (" candidates \
            " AND (sport != 'practice' OR NOT ?4) ORDER BY 1 DESC LIMIT ?3) ORDER BY id"

#define PLAYER                                                                        \
    "'id', id, 'name', name, 'sessions', sessions, 'swings', swings, 'last_played', " \
    "(SELECT started FROM history WHERE history.id = "                                \
    "  (SELECT max(session_id) FROM seats WHERE player_id = players.id))"

static int64_t or_unbounded(int64_t bound)
{
    return bound > 0 ? bound : INT64_MAX;
}

static json_t *sql_json(struct store *store, const char *sql, const struct sql_value *values)
{
    char *text = sql_text(store, sql, values);
    json_t *json = text ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
    free(text);
    return json;
}

const char *store_next(struct store *store, store_rows *rows)
{
    return sql_step(store, rows) ? (const char *)sqlite3_column_text(rows, 0) : NULL;
}

store_rows *store_sessions(struct store *store, const struct session_filter *filter)
{
    const char *sql = SESSIONS("SELECT id FROM sessions WHERE id < ?2");
    if (filter->player_id)
        sql = SESSIONS("SELECT DISTINCT session_id FROM seats CROSS JOIN sessions "
                       "ON id = session_id WHERE player_id = ?6 AND session_id < ?2 "
                       "AND sport = coalesce(?5, sport)");
    else if (filter->sport)
        sql = SESSIONS("SELECT id FROM sessions WHERE id < ?2 AND sport = ?5");
    return sql_query(
        store, sql,
        SQL_WITH(SQL_INT(files_are_locked(store)), SQL_INT(or_unbounded(filter->window.before)),
                 SQL_INT(or_unbounded(filter->window.limit)), SQL_INT(filter->matches_only),
                 SQL_TEXT(filter->sport), SQL_INT(filter->player_id)));
}

int64_t store_find_session(struct store *store, const char *name)
{
    return sql_integer(store,
                       "SELECT id FROM sessions "
                       "WHERE id = iif(?1 = 'last', (SELECT max(id) FROM sessions), ?1)",
                       SQL_WITH(SQL_TEXT(name)));
}

int64_t store_session_after(struct store *store, int64_t id)
{
    return sql_integer(store, "SELECT min(id) FROM sessions WHERE id > ?1", SQL_WITH(SQL_INT(id)));
}

json_t *store_session(struct store *store, int64_t id)
{
    /* clang-format off */
    json_t *session = sql_json(store,
        "SELECT json_object(" SESSION(", 'figures', json_object(" FIGURES ")") ", "
        "  'events', (SELECT coalesce(max(event) + 1, 0) FROM events WHERE session_id = ?2), "
        "  'dongles', (SELECT json_group_array(dongle) FROM (SELECT dongle FROM swings "
        "    WHERE session_id = ?2 AND dongle NOT NULL GROUP BY dongle ORDER BY min(event)))) "
        "FROM history WHERE id = ?2",
        SQL_WITH(SQL_INT(files_are_locked(store)), SQL_INT(id)));
    /* clang-format on */
    if (!session)
        store_fail_on(store, SQLITE_CORRUPT);
    return session;
}

store_rows *store_events(struct store *store, int64_t id, int64_t from, int64_t limit)
{
    return sql_query(
        store,
        "SELECT json FROM events WHERE session_id = ?1 AND event >= ?2 ORDER BY event LIMIT ?3",
        SQL_WITH(SQL_INT(id), SQL_INT(from), SQL_INT(or_unbounded(limit))));
}

store_rows *store_swings(struct store *store, int64_t id, int64_t event)
{
    /* clang-format off */
    return sql_query(store,
        "SELECT json_object('event', event, 'kind', kind, 'player', player, 'dongle', dongle, "
        "  'commit_s', commit_s, 'contact_s', contact_s, 'peak_dps', peak_dps, 'shot', shot, "
        "  'power', power, 'vertical', vertical, 'lateral', lateral, "
        "  'clipped', " BOOLEAN("clipped") ", 'timing_s', timing_s, 'land_x', land_x, "
        "  'land_y', land_y, 'speed_mps', speed_mps, 'heading_deg', heading_deg, "
        "  'aim_error_deg', heading_deg, 'backswing_s', backswing_s, 'forward_s', forward_s, "
        "  'holed', " BOOLEAN("holed") ") "
        "FROM swings WHERE session_id = ?1 AND event BETWEEN ?2 AND ?3 ORDER BY event",
        SQL_WITH(SQL_INT(id), SQL_INT(event), SQL_INT(event < 0 ? INT64_MAX : event)));
    /* clang-format on */
}

store_rows *store_players(struct store *store)
{
    return sql_query(store,
                     "SELECT json_object(" PLAYER ") AS player FROM players "
                     "ORDER BY player ->> 'last_played' DESC, name",
                     NULL);
}

/* The seats of player ?1, in the window that ?2 and ?3 give. */
#define RECENT(discipline)                                                             \
    "WITH recent AS (SELECT * FROM progress WHERE player_id = ?1 AND session_id < ?2 " \
    "  AND discipline = '" discipline "' ORDER BY session_id DESC LIMIT ?3) "

#define RECENT_SESSIONS                                                                   \
    "'sessions', (SELECT json_group_array(json_object('id', session_id, 'sport', sport, " \
    "  'started', started, " FIGURES ")) FROM (SELECT * FROM recent ORDER BY session_id))"

#define RECENT_SWINGS(view)                                             \
    "(SELECT * FROM " view " WHERE player_id = ?1 AND session_id < ?2 " \
    "  AND session_id >= (SELECT min(session_id) FROM recent) "         \
    "  ORDER BY session_id DESC, event DESC LIMIT 300)"

/* clang-format off */
static const char badminton_progress[] =
    RECENT("badminton") "SELECT json_object(" RECENT_SESSIONS ", "
    "  'shots', (SELECT json_object('clear', coalesce(sum(clears), 0), "
    "    'smash', coalesce(sum(smashes), 0), 'drop', coalesce(sum(drops), 0), "
    "    'drive', coalesce(sum(drives), 0)) FROM recent), "
    "  'landings', (SELECT json_group_array(json_object('x', x, 'y', y, 'shot', shot, "
    "    'session', session_id, 'event', event)) FROM " RECENT_SWINGS("landings") "), "
    "  'longest_rally', (SELECT json_object('shots', longest_rally, 'session', session_id) "
    "    FROM seats WHERE player_id = ?1 AND longest_rally NOT NULL "
    "    ORDER BY longest_rally DESC LIMIT 1), "
    "  'fastest', (SELECT json_object('peak_dps', best_dps, 'session', session_id) "
    "    FROM seats WHERE player_id = ?1 AND discipline = 'badminton' AND best_dps NOT NULL "
    "    ORDER BY best_dps DESC LIMIT 1))";

static const char golf_progress[] =
    RECENT("golf") "SELECT json_object(" RECENT_SESSIONS ", "
    "  'putts', (SELECT json_group_array(json_object('aim_error_deg', aim_error_deg, "
    "    'speed_mps', speed_mps, 'tempo', tempo, 'holed', " BOOLEAN("holed") ", "
    "    'session', session_id, 'event', event)) FROM " RECENT_SWINGS("putts") "), "
    "  'best_rounds', (SELECT json_group_array(json_object('to_par', to_par, 'format', format, "
    "    'started', started, 'session', session_id)) "
    "    FROM (SELECT * FROM rounds WHERE player_id = ?1 ORDER BY to_par LIMIT 5)))";
/* clang-format on */

json_t *store_progress(struct store *store, int64_t player_id, struct store_window window)
{
    const struct sql_value *values =
        SQL_WITH(SQL_INT(player_id), SQL_INT(or_unbounded(window.before)),
                 SQL_INT(window.limit ? window.limit : PROGRESS_SESSIONS));
    json_t *player =
        sql_json(store, "SELECT json_object(" PLAYER ") FROM players WHERE id = ?1", values);
    json_object_set_new(player, "badminton", sql_json(store, badminton_progress, values));
    json_object_set_new(player, "golf", sql_json(store, golf_progress, values));
    return player;
}

struct stored_start store_start(struct store *store, int64_t id)
{
    const struct sql_value *values = SQL_WITH(SQL_INT(id));
    struct stored_start start = {
        .setup = sql_json(store, "SELECT setup FROM starts WHERE session_id = ?1", values)};
    sqlite3_stmt *row =
        sql_query(store, "SELECT filters, filters_size FROM starts WHERE session_id = ?1", values);
    if (!sql_step(store, row) || (uint64_t)sqlite3_column_int64(row, 1) > LARGEST_FILTERS)
        return start;

    uLongf size = sqlite3_column_int(row, 1);
    const Bytef *packed = sqlite3_column_blob(row, 0);
    void *filters = malloc(size + 1);
    if (filters && uncompress(filters, &size, packed, sqlite3_column_bytes(row, 0)) == Z_OK) {
        start.filters = filters;
        start.filters_size = size;
    } else {
        free(filters);
    }
    return start;
}

store_rows *store_blocks(struct store *store, int64_t id, double from_t, double until_t)
{
    return sql_query(store,
                     "SELECT block, lead_in FROM inputs "
                     "WHERE session_id = ?1 AND t_ms BETWEEN ?2 AND ?3 ORDER BY id",
                     SQL_WITH(SQL_INT(id), SQL_REAL(from_t * 1e3), SQL_REAL(until_t * 1e3)));
}

bool store_next_block(struct store *store, store_rows *rows, struct stored_block *block)
{
    if (!sql_step(store, rows))
        return false;
    block->bytes = sqlite3_column_blob(rows, 0);
    block->size = sqlite3_column_bytes(rows, 0);
    block->lead_in = sqlite3_column_int(rows, 1);
    return true;
}
