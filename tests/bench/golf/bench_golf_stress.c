/* Seeded putts on the built-in and the nasty holes. Argument: how many (default a million). */
#include "unit/golf/stress.h"

#include <stdio.h>
#include <stdlib.h>

static bool report(const char *name, struct course *course, long putts)
{
    if (!course)
        return false;
    struct stress stress = {0};
    for (int i = 0; i < course->hole_count; i++)
        stress_hole(&stress, &course->holes[i], (putts - 1) / course->hole_count + 1, i);
    free(course);
    printf("%-9s %8ld %9ld %9ld %6ld %9.2f %9ld %8.2f\n", name, stress.putts, stress.bounces,
           stress.crossings, stress.gains, stress.longest_s, stress.ends[ROLL_TIMEOUT],
           stress.worst_path_m * 1000);
    return !stress.crossings && !stress.gains && !stress.path_misses && stress.longest_s < 20;
}

int main(int argc, char **argv)
{
    long putts = argc > 1 ? strtol(argv[1], NULL, 10) : 1000000;
    char error[GAME_ERROR_SIZE];
    puts("holes        putts   bounces crossings  gains longest_s timed_out  path_mm");
    bool sound = report("built-in", course_load(NULL, error), putts);
    return report("nasty", stress_nasty_course(), putts / 10) && sound ? 0 : 1;
}
