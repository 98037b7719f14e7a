#include "cli/verb.h"

#include "games/event.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

bool argument_given(const struct arguments *arguments, const char *name)
{
    return json_object_get(arguments->options, name) != NULL;
}

const char *argument_text(const struct arguments *arguments, const char *name, const char *fallback)
{
    const json_t *values = json_object_get(arguments->options, name);
    return values ? json_string_value(json_array_get(values, json_array_size(values) - 1))
                  : fallback;
}

long long argument_integer(const struct arguments *arguments, const char *name, long long fallback,
                           long long low, long long high)
{
    const char *text = argument_text(arguments, name, NULL);
    if (!text)
        return fallback;
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < low || value > high)
        exit(complain("--%s takes a whole number from %lld to %lld, not '%s'", name, low, high,
                      text));
    return value;
}

double argument_number(const struct arguments *arguments, const char *name, double fallback,
                       double low, double high)
{
    const char *text = argument_text(arguments, name, NULL);
    if (!text)
        return fallback;
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !(value >= low && value <= high))
        exit(complain("--%s takes a number from %g to %g, not '%s'", name, low, high, text));
    return value;
}

const char *argument_database(const struct arguments *arguments)
{
    static char path[4096];
    const char *given = argument_text(arguments, "db", NULL);
    if (given)
        return given;

    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && data_home[0] == '/')
        snprintf(path, sizeof path, "%s/swingd/swingd.db", data_home);
    else if (home && *home)
        snprintf(path, sizeof path, "%s/.local/share/swingd/swingd.db", home);
    else
        exit(complain("HOME is not set, so say where the history is with --db FILE"));
    return path;
}

int complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fflush(stdout);
    fputs("swingd: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return EXIT_FAILURE;
}

void print_json_line(json_t *value)
{
    json_dumpf(value, stdout, EVENT_DUMP_FLAGS);
    putchar('\n');
    json_decref(value);
}

void show_progress(const char *what, double share)
{
    static int shown_percent = -1;
    int percent = (int)(share * 100);
    if (percent == shown_percent)
        return;
    shown_percent = percent;
    if (!isatty(STDERR_FILENO))
        return;
    if (percent >= 100)
        fputs("\r\033[K", stderr);
    else
        fprintf(stderr, "\r\033[K%s %d%%\r", what, percent);
}
