/* Reading an event. A field that is absent is 0, or the empty string. */
#ifndef SWINGD_CLI_SIM_FIELDS_H
#define SWINGD_CLI_SIM_FIELDS_H

#include <jansson.h>
#include <stdbool.h>
#include <string.h>

static inline double field_number(const json_t *event, const char *key)
{
    return json_number_value(json_object_get(event, key));
}

static inline double field_element(const json_t *event, const char *key, size_t index)
{
    return json_number_value(json_array_get(json_object_get(event, key), index));
}

static inline const char *field_text(const json_t *event, const char *key)
{
    const char *text = json_string_value(json_object_get(event, key));
    return text ? text : "";
}

static inline bool field_is(const json_t *event, const char *key, const char *text)
{
    return strcmp(field_text(event, key), text) == 0;
}

static inline bool field_true(const json_t *event, const char *key)
{
    return json_is_true(json_object_get(event, key));
}

#endif
