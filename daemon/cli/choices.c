#include "cli/choices.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    LARGEST_COURSE = 1 << 20
};

const struct sport *choice_of_sport(const struct arguments *arguments, const char *option,
                                    const char *fallback)
{
    const char *name = argument_text(arguments, option, fallback);
    const struct sport *sport = sport_named(name);
    if (name && !sport)
        exit(complain("--%s takes badminton or golf, not '%s'", option, name));
    return sport;
}

enum cpu_level choice_of_level(const struct arguments *arguments)
{
    const char *name = argument_text(arguments, "cpu", "normal");
    int level = cpu_level_named(name);
    if (level < 0)
        exit(complain("--cpu takes easy, normal, hard or unbeatable, not '%s'", name));
    return level;
}

uint64_t choice_of_seed(const struct arguments *arguments)
{
    return (uint64_t)argument_integer(arguments, "seed", arc4random(), 0, LLONG_MAX);
}

json_t *choice_of_venues(const struct arguments *arguments)
{
    const char *path = argument_text(arguments, "course", NULL);
    if (!path)
        return NULL;
    struct stat file = {0};
    if (stat(path, &file) == 0 && S_ISDIR(file.st_mode))
        exit(complain("%s is a folder; a course is one JSON file", path));
    if (file.st_size > LARGEST_COURSE)
        exit(complain("%s: a course may have up to 1 MB", path));
    json_error_t fault;
    json_t *course = json_load_file(path, JSON_REJECT_DUPLICATES, &fault);
    if (!course)
        exit(fault.line < 0 ? complain("%s", fault.text)
                            : complain("%s, line %d: %s", path, fault.line, fault.text));

    char error[GAME_ERROR_SIZE];
    struct game *trial =
        golf_sport.create(&(struct game_setup){.player_count = 1, .venue = course}, 0, error);
    if (!trial) {
        json_decref(course);
        exit(complain("%s: %s", path, error));
    }
    golf_sport.destroy(trial);
    return json_pack("{s:o}", golf_sport.name, course);
}
