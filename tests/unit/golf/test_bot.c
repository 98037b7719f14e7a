#include "support/unit.h"
#include "unit/golf/table.h"

static void open_cpu_round(struct table *table, const char *format, enum cpu_level level,
                           uint64_t seed)
{
    struct game_setup setup = {seed, sport_format_named(&golf_sport, format), 1, 1, .level = level};
    table_open(table, setup, NULL);
}

static double mean_to_par(enum cpu_level level, int rounds)
{
    double sum = 0;
    for (int seed = 1; seed <= rounds; seed++) {
        struct table table;
        open_cpu_round(&table, "full", level, seed);
        table_run(&table, INFINITY);
        sum += table_number(&table, "round", "to_par");
        table_close(&table);
    }
    return sum / rounds;
}

START_TEST(the_unbeatable_bot_plays_every_hole_at_or_under_par)
{
    struct table table;
    open_cpu_round(&table, "full", CPU_UNBEATABLE, _i);
    table_run(&table, INFINITY);
    const json_t *card = json_array_get(table_field(&table, "hole", "cards"), 0);
    json_t *result = golf_sport.result(table.game), *pars = json_object_get(result, "pars");
    ck_assert_int_eq(json_array_size(card), 18);
    for (int i = 0; i < 18; i++)
        ck_assert_int_le(json_integer_value(json_array_get(card, i)),
                         json_integer_value(json_array_get(pars, i)));
    json_decref(result);
    table_close(&table);
}

START_TEST(a_bot_with_a_persons_scatter_averages_near_par)
{
    double normal = mean_to_par(CPU_NORMAL, 4);
    ck_assert_double_eq_tol(normal, 0, 4.5); /* a quarter of a stroke a hole */
    ck_assert_double_gt(mean_to_par(CPU_EASY, 2), normal);
}

START_TEST(the_same_seed_gives_the_same_round)
{
    struct table tables[3];
    for (int i = 0; i < 3; i++) {
        open_cpu_round(&tables[i], "quick", CPU_EASY, i / 2);
        table_run(&tables[i], INFINITY);
        ck_assert_int_eq(table_count(&tables[i], "hole"), 4);
    }
    ck_assert(json_equal(tables[0].events, tables[1].events));
    ck_assert(!json_equal(tables[0].events, tables[2].events));
    for (int i = 0; i < 3; i++)
        table_close(&tables[i]);
}

START_TEST(a_cpu_that_is_woken_late_plays_its_best_so_far)
{
    struct table table;
    open_cpu_round(&table, "quick", CPU_HARD, 1);
    table.now += 30;
    table_run(&table, table.now);
    ck_assert_int_eq(table_count(&table, "roll"), 1);
    ck_assert_double_eq(table_number(&table, "putt", "contact_s"), table.now);
    table_close(&table);
}

START_TEST(a_cpu_thinks_again_after_a_pause)
{
    struct table table;
    open_cpu_round(&table, "quick", CPU_HARD, 1);
    table_run(&table, table.now + 1.5);
    ck_assert_int_eq(table_count(&table, "lineup"), 1);
    table.now += 30;
    golf_sport.resume(table.game, table.now);
    table_run(&table, table.now + 1.5);
    ck_assert_double_gt(table_number(&table, "lineup", "strike_t"), table.now);
    ck_assert_int_eq(table_count(&table, "roll"), 0);
    table_close(&table);
}

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_unbeatable_bot_plays_every_hole_at_or_under_par, 1, 3);
    tcase_add_test(tests, a_bot_with_a_persons_scatter_averages_near_par);
    tcase_add_test(tests, the_same_seed_gives_the_same_round);
    tcase_add_test(tests, a_cpu_that_is_woken_late_plays_its_best_so_far);
    tcase_add_test(tests, a_cpu_thinks_again_after_a_pause);
}
