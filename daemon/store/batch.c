#include "store/batch.h"

#include "store/sql.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum record_kind {
    RECORD_SETUP,
    RECORD_FILTERS,
    RECORD_LEAD_IN,
    RECORD_INPUTS,
    RECORD_EVENT,
    RECORD_END,
    RECORD_CUT,
    RECORD_SHIFT,
};

struct batch_record {
    struct batch_record *next;
    enum record_kind kind;
    int64_t ms;
    size_t size;
    char bytes[]; /* followed by a zero */
};

struct batch *batch_create(void)
{
    struct batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        abort();
    batch->size = sizeof *batch;
    return batch;
}

void batch_destroy(struct batch *batch)
{
    while (batch->first) {
        struct batch_record *record = batch->first;
        batch->first = record->next;
        free(record);
    }
    free(batch);
}

static void add(struct batch *batch, enum record_kind kind, int64_t ms, const void *bytes,
                size_t size)
{
    struct batch_record *record = malloc(sizeof *record + size + 1);
    if (!record)
        abort();
    *record = (struct batch_record){.kind = kind, .ms = ms, .size = size};
    if (bytes)
        memcpy(record->bytes, bytes, size);
    record->bytes[size] = '\0';
    *(batch->last ? &batch->last->next : &batch->first) = record;
    batch->last = record;
    batch->size += sizeof *record + size;
}

void batch_begin(struct batch *batch, const char *setup, const void *filters, size_t filters_size,
                 int64_t wall_ms)
{
    batch->begins = true;
    add(batch, RECORD_SETUP, wall_ms, setup, strlen(setup));
    add(batch, RECORD_FILTERS, 0, filters, filters_size);
}

void batch_add_inputs(struct batch *batch, const void *block, size_t size, int64_t t_ms,
                      bool lead_in)
{
    add(batch, lead_in ? RECORD_LEAD_IN : RECORD_INPUTS, t_ms, block, size);
}

void batch_add_event(struct batch *batch, const char *json, size_t size)
{
    add(batch, RECORD_EVENT, 0, json, size);
}

void batch_end(struct batch *batch, const char *result)
{
    batch->ends = true;
    add(batch, RECORD_END, 0, result, result ? strlen(result) : 0);
}

void batch_cut(struct batch *batch)
{
    batch->ends = true;
    add(batch, RECORD_CUT, 0, NULL, 0);
}

void batch_shift_dates(struct batch *batch, int64_t by_ms)
{
    batch->shifts = true;
    add(batch, RECORD_SHIFT, by_ms, NULL, 0);
}

static void write_setup(struct store *store, const struct batch_record *record,
                        struct batch_cursor *cursor)
{
    cursor->sessions++;
    cursor->events = 0;
    sql_run(store,
            "INSERT INTO sessions (run, number, started_ms, sport, level, format, start_t) VALUES "
            "(?1, ?2, ?3, ?4 ->> 'sport', ?4 ->> 'level', ?4 ->> 'format', ?4 ->> 't')",
            SQL_WITH(SQL_INT(cursor->run), SQL_INT(cursor->sessions), SQL_INT(record->ms),
                     SQL_TEXT(record->bytes)));
    cursor->session_id = sqlite3_last_insert_rowid(store->db);

    const struct sql_value *values = SQL_WITH(SQL_INT(cursor->session_id), SQL_TEXT(record->bytes));
    sql_run(store, "INSERT INTO starts VALUES (?1, ?2, x'', 0)", values);
    sql_run(store,
            "INSERT OR IGNORE INTO players (name) SELECT value ->> 'name' "
            "FROM json_each(?2, '$.players') "
            "WHERE value ->> 'name' != '' AND value ->> 'kind' != 'cpu'",
            values);
    sql_run(
        store,
        "INSERT INTO seats (session_id, player, kind, dongle, player_id, discipline) "
        "SELECT ?1, key + 1, value ->> 'kind', value ->> 'dongle', "
        "  (SELECT id FROM players WHERE name = value ->> 'name' AND value ->> 'kind' != 'cpu'), "
        "  replace(?2 ->> 'sport', 'practice', 'badminton') "
        "FROM json_each(?2, '$.players')",
        values);
}

static void write_filters(struct store *store, const struct batch_record *record, int64_t id)
{
    uLongf size = compressBound(record->size);
    Bytef *packed = malloc(size);
    if (!packed || compress(packed, &size, (const Bytef *)record->bytes, record->size) != Z_OK)
        abort();
    sql_run(store, "UPDATE starts SET filters = ?2, filters_size = ?3 WHERE session_id = ?1",
            SQL_WITH(SQL_INT(id), SQL_BLOB(packed, size), SQL_INT(record->size)));
    free(packed);
}

static void write_record(struct store *store, const struct batch_record *record,
                         struct batch_cursor *cursor)
{
    int64_t id = cursor->session_id;
    switch (record->kind) {
    case RECORD_SETUP:
        write_setup(store, record, cursor);
        break;
    case RECORD_FILTERS:
        write_filters(store, record, id);
        break;
    case RECORD_LEAD_IN:
    case RECORD_INPUTS:
        sql_run(store,
                "INSERT INTO inputs (session_id, t_ms, lead_in, block) VALUES (?1, ?2, ?3, ?4)",
                SQL_WITH(SQL_INT(id), SQL_INT(record->ms), SQL_INT(record->kind == RECORD_LEAD_IN),
                         SQL_BLOB(record->bytes, record->size)));
        break;
    case RECORD_EVENT:
        sql_run(store, "INSERT INTO events (session_id, event, json) VALUES (?1, ?2, ?3)",
                SQL_WITH(SQL_INT(id), SQL_INT(cursor->events++), SQL_TEXT(record->bytes)));
        break;
    case RECORD_END:
        sql_run(store,
                "UPDATE sessions SET result = nullif(?2, ''), "
                "ending = iif(?2 != '' OR sport = 'practice', 'finished', 'left') WHERE id = ?1",
                SQL_WITH(SQL_INT(id), SQL_TEXT(record->bytes)));
        break;
    case RECORD_CUT:
        sql_run(store, "UPDATE sessions SET ending = 'cut' WHERE id = ?1", SQL_WITH(SQL_INT(id)));
        break;
    case RECORD_SHIFT:
        sql_run(store, "UPDATE sessions SET started_ms = started_ms + ?2 WHERE run = ?1",
                SQL_WITH(SQL_INT(cursor->run), SQL_INT(record->ms)));
        break;
    }
}

void batch_write(const struct batch *batch, struct store *store, struct batch_cursor *cursor)
{
    for (const struct batch_record *record = batch->first; record; record = record->next)
        write_record(store, record, cursor);
    sql_run(store,
            "UPDATE sessions SET duration_s = round(?2 - start_t, 3) "
            "WHERE id = ?1 AND ?2 > start_t + duration_s",
            SQL_WITH(SQL_INT(cursor->session_id), SQL_REAL(batch->until_t)));
}
