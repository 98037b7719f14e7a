/* Runs each Check test in an empty folder of its own. */
#ifndef SWINGD_TESTS_SCRATCH_FOLDER_H
#define SWINGD_TESTS_SCRATCH_FOLDER_H

#include "support/unit.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define ASSERT_HAS(text, part) scratch_assert_has(text, part, __FILE__, __LINE__)

static inline void scratch_assert_has(const char *text, const char *part, const char *file,
                                      int line)
{
    ck_assert_msg(text && strstr(text, part), "%s:%d: '%s' is not in '%.1000s'", file, line, part,
                  text ? text : "(null)");
}

static inline char *scratch_folder(void)
{
    static char folder[32];
    return folder;
}

static inline void scratch_enter(void)
{
    snprintf(scratch_folder(), 32, "/tmp/swingd-XXXXXX");
    ck_assert(mkdtemp(scratch_folder()) && chdir(scratch_folder()) == 0);
}

static inline int scratch_remove(const char *path, const struct stat *status, int kind,
                                 struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline void scratch_leave(void)
{
    nftw(scratch_folder(), scratch_remove, 8, FTW_DEPTH | FTW_PHYS);
}

static inline void scratch_use_folders(TCase *tests)
{
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
}

#endif
