#include "recording/fault.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool fault_report(struct fault *fault, const char *path, long line, const char *format, ...)
{
    if (fault->text[0])
        return false;
    char cause[400];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    /* A cause may quote the file, which must not get to steer the terminal. */
    for (char *at = cause; *at; at++)
        if (!isprint((unsigned char)*at))
            *at = '?';

    if (line)
        snprintf(fault->text, sizeof fault->text, "%s:%ld: %s", path, line, cause);
    else
        snprintf(fault->text, sizeof fault->text, "%s: %s", path, cause);
    return false;
}
