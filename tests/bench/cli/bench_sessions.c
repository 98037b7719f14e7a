/* bench_sessions FILE COUNT SECONDS: plays a history of known size into FILE, for scripts/bench:
 * so many practice sessions, each so long. */
#include "unit/cli/puppet.h"

#include <stdlib.h>

enum {
    BREAK_S = 12 /* enough to end a practice */
};

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("Usage: bench_sessions FILE COUNT SECONDS\n", stderr);
        return EXIT_FAILURE;
    }
    struct puppet puppet;
    puppet_open(&puppet, argv[1], 1);
    for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
        puppet_swing(&puppet, strtod(argv[3], NULL));
        puppet_rest(&puppet, BREAK_S);
        puppet_await(&puppet, false);
    }
    puppet_close(&puppet);
    return EXIT_SUCCESS;
}
