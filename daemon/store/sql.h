/* Running SQL on a store. `sql` must be static text: statements are kept, by its address. */
#ifndef SWINGD_STORE_SQL_H
#define SWINGD_STORE_SQL_H

#include "store/store.h"

#include <sqlite3.h>

enum {
    SQL_BUSY_TIMEOUT_MS = 10000
};

struct store {
    sqlite3 *db;
    char *path;
    int lock; /* a descriptor, or -1 */
    bool error_may_pass;
    char error[STORE_ERROR_SIZE];
    struct kept_statement *statements;
};

struct sql_value {
    int type; /* SQLITE_INTEGER and so on */
    int64_t integer;
    double real;
    const void *bytes; /* NULL is SQL's NULL */
    size_t size;
};

/* clang-format off */
#define SQL_INT(value) {SQLITE_INTEGER, .integer = (value)}
#define SQL_REAL(value) {SQLITE_FLOAT, .real = (value)}
#define SQL_TEXT(value) {SQLITE_TEXT, .bytes = (value)}
#define SQL_BLOB(value, count) {SQLITE_BLOB, .bytes = (value), .size = (count)}
/* The values of ?1, ?2 and so on. */
#define SQL_WITH(...) ((const struct sql_value[]){__VA_ARGS__})
/* clang-format on */

/* NULL after a failure. Text and blobs are borrowed until the last step. */
sqlite3_stmt *sql_query(struct store *store, const char *sql, const struct sql_value *values);

/* Whether there is another row. */
bool sql_step(struct store *store, sqlite3_stmt *statement);

/* Returns how many rows it changed. */
int sql_run(struct store *store, const char *sql, const struct sql_value *values);

/* The first value of the first row; 0 or NULL if there is none. The caller frees the text. */
int64_t sql_integer(struct store *store, const char *sql, const struct sql_value *values);
char *sql_text(struct store *store, const char *sql, const struct sql_value *values);

/* Any number of statements, which are not kept. */
void sql_script(struct store *store, const char *sql);

void sql_begin(struct store *store);
void sql_commit(struct store *store);

/* Drops unfinished queries, and rolls back an open transaction. */
void sql_abandon(struct store *store);

void sql_forget_statements(struct store *store);

void store_fail(struct store *store, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fails with what an SQLite result code means to the user, unless it means success. */
void store_fail_on(struct store *store, int code);

/* Fails with errno, as "Cannot ACTION PATH: cause". */
void store_fail_to(struct store *store, const char *action, const char *path);

#endif
