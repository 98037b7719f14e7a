/* A pty has no DTR or RTS, and libserialport will not open a port without. Preloaded, this gives
 * every port a pair that starts off, and writes each change to $MODEM_LOG. */
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>

int ioctl(int fd, unsigned long request, ...)
{
    static int lines;
    va_list arguments;
    va_start(arguments, request);
    int *bits = va_arg(arguments, int *);
    va_end(arguments);

    if (request == TIOCMGET) {
        *bits = lines;
        return 0;
    }
    if (request != TIOCMBIS && request != TIOCMBIC)
        return ((int (*)(int, unsigned long, ...))dlsym(RTLD_NEXT, "ioctl"))(fd, request, bits);

    lines = request == TIOCMBIS ? lines | *bits : lines & ~*bits;
    const char *path = getenv("MODEM_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (log) {
        fprintf(log, "DTR=%d RTS=%d\n", !!(lines & TIOCM_DTR), !!(lines & TIOCM_RTS));
        fclose(log);
    }
    return 0;
}
