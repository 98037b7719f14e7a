#include "motion/keys.h"
#include "support/unit.h"

/* A character for each 10 ms: `#` is a closed contact; `v` a press and `^` a release. */
static const struct {
    const char *contact, *events;
} cases[] = {
    {"..####......", "..v......^.."},
    {".#.#.###.#..#.....", ".v..............^."}, /* bouncing at both ends */
    {".#.....#.....", ".v...^.v...^."},           /* the shortest taps, close together */
    {"#####.....##....", "..........v....^"},     /* held from the start */
    {"###.#.#.....#", "............v"},           /* and bouncing as it is let go */
};

START_TEST(contacts_become_presses_and_releases)
{
    struct keys keys = {0};
    char seen[32] = "";
    for (size_t i = 0; cases[_i].contact[i]; i++) {
        struct motion_event events[KEY_COUNT];
        uint16_t closed = cases[_i].contact[i] == '#' ? 1 << KEY_MAIN : 0;
        size_t count = keys_update(&keys, 100 + 0.0101 * i, closed, events);
        ck_assert(count == 0 || (count == 1 && events[0].key == KEY_MAIN));
        seen[i] = count == 0 ? '.' : events[0].kind == MOTION_KEY_DOWN ? 'v' : '^';
    }
    ck_assert_str_eq(seen, cases[_i].events);
}
END_TEST

START_TEST(every_key_counts_and_spare_bits_do_not)
{
    struct keys keys = {0};
    struct motion_event events[KEY_COUNT];
    keys_update(&keys, 0, 0, events);
    ck_assert_uint_eq(keys_update(&keys, 0.005, UINT16_MAX, events), KEY_COUNT);
    for (enum key key = 0; key < KEY_COUNT; key++)
        ck_assert_int_eq(events[key].key, key);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, contacts_become_presses_and_releases, 0,
                        sizeof cases / sizeof *cases);
    tcase_add_test(tests, every_key_counts_and_spare_bits_do_not);
}
