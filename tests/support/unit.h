/* What every Check program shares. A test file defines unit_tests(); the main is here. */
#ifndef SWINGD_TESTS_UNIT_H
#define SWINGD_TESTS_UNIT_H

#include <check.h>

/* Adds the file's tests to `tests`. */
void unit_tests(TCase *tests);

/* Real recordings live outside the repository. Tests that need them say so and skip. */
#define CORPUS_DIR SWINGD_SOURCE_DIR "/../shared/corpus"

#endif
