#include "unit/golf/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    abort();
}

json_t *quoted_json(const char *text)
{
    char *copy = strdup(text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_error_t error;
    json_t *json = json_loads(copy, JSON_DECODE_ANY, &error);
    free(copy);
    if (!json)
        give_up(text, error.text);
    return json;
}

static void keep(void *context, json_t *event)
{
    struct table *table = context;
    json_object_set_new(event, "t", json_real(table->now));
    json_array_append_new(table->events, event);
}

void table_open(struct table *table, struct game_setup setup, const char *venue)
{
    char error[GAME_ERROR_SIZE];
    json_t *json = venue ? quoted_json(venue) : NULL;
    *table = (struct table){.events = json_array(), .now = 100};
    setup.venue = json;
    setup.emit = keep;
    setup.context = table;
    table->game = golf_sport.create(&setup, table->now, error);
    json_decref(json);
    if (!table->game)
        give_up("refused", error);
    table_run(table, table->now);
}

void table_close(struct table *table)
{
    golf_sport.destroy(table->game);
    json_decref(table->events);
}

void table_run(struct table *table, double until_s)
{
    for (;;) {
        double due_s = golf_sport.deadline(table->game);
        if (isinf(due_s) || due_s > until_s)
            break;
        table->now = fmax(table->now, due_s);
        golf_sport.wake(table->game, table->now);
    }
    if (isfinite(until_s))
        table->now = until_s;
}

static bool has_type(const json_t *event, const char *type)
{
    return strcmp(json_string_value(json_object_get(event, "type")), type) == 0;
}

int table_count(const struct table *table, const char *type)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(table->events); i++)
        count += has_type(json_array_get(table->events, i), type);
    return count;
}

const json_t *table_field(const struct table *table, const char *type, const char *name)
{
    for (size_t i = json_array_size(table->events); i-- > 0;) {
        const json_t *event = json_array_get(table->events, i);
        if (has_type(event, type) && json_object_get(event, name))
            return json_object_get(event, name);
    }
    give_up(type, "no such event, or no such field in it");
}

double table_number(const struct table *table, const char *type, const char *name)
{
    const json_t *field = table_field(table, type, name);
    return json_is_true(field) ? 1 : json_number_value(field);
}
