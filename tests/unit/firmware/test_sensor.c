#include "rig.h"
#include "support/unit.h"

#include <stdio.h>

static bool reports_no_sensor(const struct rig *rig)
{
    return rig->usb.hello.flags & WIRE_NO_SENSOR;
}

static void assert_a_clean_second(struct rig *rig)
{
    rig->tally = (struct rig_tally){0};
    rig_run(rig, 1000);
    ck_assert_double_eq_tol(rig->tally.samples, rig->usb.hello.rate_hz, 2);
    ck_assert_int_eq(rig->tally.wrong + rig->tally.lost + rig->tally.miscounted, 0);
    ck_assert(!reports_no_sensor(rig));
}

START_TEST(reads_a_smash_unclipped_at_either_address)
{
    struct rig *rig = rig_start(rig_chips[_i / 2], 0);
    rig->chip.address = 0x68 + _i % 2;
    rig_run(rig, 1000);
    ck_assert_int_gt(rig->tally.samples, 0);
    ck_assert_int_eq(rig->tally.wrong, 0);
    ck_assert_int_eq(rig->usb.hello.rate_hz, _i / 2 ? 225 : 200);
    ck_assert_int_eq(rig->usb.imu.has_mag, _i / 2);
    ck_assert_int_eq(rig->usb.imu.count, 1);
    assert_a_clean_second(rig);
    ck_assert_int_lt(rig->tally.worst_age_us, 2000); /* a poll and two transfers */
}
END_TEST

START_TEST(the_magnetometer_shares_the_other_axes)
{
    struct rig *rig = rig_start(&icm20948_kind, 0);
    rig_settle(rig);
    assert_a_clean_second(rig);
    ck_assert_int_eq(rig->tally.wrong_mag, 0);

    rig = rig_start(&icm20948_kind, 0);
    rig->chip.mag_absent = true;
    rig_settle(rig);
    assert_a_clean_second(rig);
    ck_assert(!rig->usb.imu.has_mag);
}
END_TEST

START_TEST(stamps_stay_even_and_true_through_drift_stalls_and_the_wrap)
{
    const double clock_error = (double[]){-0.035, 0, 0.017}[_i % 3];
    struct rig *rig = rig_start(rig_chips[_i / 3], UINT32_MAX - 8000000ULL);
    rig->chip.clock_error = clock_error;
    rig->poll_jitter_us = 1500;
    rig_settle(rig);
    for (int i = 0; i < 60; i++) {
        rig_run(rig, 400);
        rig_stall(rig, i * 2 + 30);
    }
    const struct rig_tally *tally = &rig->tally;
    printf("%d Hz %+.1f%%: %d samples, stamps within %d us, intervals within %d us\n",
           rig->usb.hello.rate_hz, 100 * clock_error, tally->samples, tally->worst_stamp_us,
           tally->worst_interval_us);
    ck_assert_int_gt(tally->samples, 5000);
    ck_assert_int_eq(tally->wrong + tally->lost + tally->miscounted, 0);
    ck_assert_int_lt(tally->worst_stamp_us, 500);
    ck_assert_int_lt(tally->worst_interval_us, 100);
}
END_TEST

START_TEST(an_overflow_is_survived_and_counted)
{
    struct rig *rig = rig_start(rig_chips[_i], 0);
    rig->chip.clock_error = 0.002;
    rig_settle(rig);
    rig_stall(rig, 1200);
    rig_run(rig, 100);
    ck_assert_double_eq_tol(rig->tally.lost, 1.2 * rig->usb.hello.rate_hz, 3);
    ck_assert_int_eq(rig->tally.wrong + rig->tally.miscounted, 0);
    assert_a_clean_second(rig);
}
END_TEST

START_TEST(any_one_transfer_may_fail)
{
    struct rig *rig = rig_start(rig_chips[_i], 0);
    while (rig->tally.samples < 5)
        rig_run(rig, 1);
    for (int failing = rig->transfers; failing > 0; failing--) {
        if (_i == 0 && failing > 20 && failing < 250)
            continue; /* the upload's chunks are all alike */
        rig = rig_start(rig_chips[_i], 0);
        rig->failing_transfer = failing;
        rig_run(rig, 2000);
        ck_assert_msg(rig->tally.samples > 40 && rig->tally.wrong + rig->tally.miscounted == 0 &&
                          rig->tally.lost <= 1 && !reports_no_sensor(rig),
                      "transfer %d", failing);
    }
}
END_TEST

START_TEST(a_missing_chip_is_reported_until_it_is_fitted)
{
    struct rig *rig = rig_start(rig_chips[_i], 0);
    rig->chip.absent = true;
    rig_run(rig, 200);
    ck_assert(reports_no_sensor(rig));
    ck_assert_mem_eq(rig->screen.text, "NO SENSOR", 9);
    rig_run(rig, 5000);
    ck_assert_mem_eq(rig->screen.text, "NO SENSOR", 9);
    rig->chip.absent = false;
    rig_run(rig, 1500);
    ck_assert_mem_eq(rig->screen.text, "usb", 3);
    assert_a_clean_second(rig);
}
END_TEST

START_TEST(a_chip_that_fails_in_play_is_reported_and_started_again)
{
    struct rig *rig = rig_start(rig_chips[_i / 3], 0);
    rig_settle(rig);
    rig->chip.absent = _i % 3 == 0;
    rig->chip.frozen = _i % 3 == 1;
    if (_i % 3 == 2)
        rig->chip.kind->reset(&rig->chip); /* a loose supply wire */
    rig_run(rig, 600);
    for (int i = 0; i < (_i % 3 == 2 ? 1 : 40); i++) {
        ck_assert(reports_no_sensor(rig));
        rig_run(rig, 100);
    }
    rig->chip.absent = rig->chip.frozen = false;
    rig_settle(rig);
    assert_a_clean_second(rig);
}
END_TEST

START_TEST(the_processor_may_restart_at_any_point)
{
    for (int ms = 100; ms<700; ms += ms> 200 && ms < 225 ? 1 : 25) {
        struct rig *rig = rig_start(rig_chips[_i], 0);
        rig_run(rig, ms);
        dongle_init(&rig->dongle, &rig->board, NULL);
        rig->next_seq = 0;
        rig_run(rig, 800);
        assert_a_clean_second(rig);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, reads_a_smash_unclipped_at_either_address, 0, 2 * RIG_CHIPS);
    tcase_add_test(tests, the_magnetometer_shares_the_other_axes);
    tcase_add_loop_test(tests, stamps_stay_even_and_true_through_drift_stalls_and_the_wrap, 0,
                        3 * RIG_CHIPS);
    tcase_add_loop_test(tests, an_overflow_is_survived_and_counted, 0, RIG_CHIPS);
    tcase_add_loop_test(tests, any_one_transfer_may_fail, 0, RIG_CHIPS);
    tcase_add_loop_test(tests, a_missing_chip_is_reported_until_it_is_fitted, 0, RIG_CHIPS);
    tcase_add_loop_test(tests, a_chip_that_fails_in_play_is_reported_and_started_again, 0,
                        3 * RIG_CHIPS);
    tcase_add_loop_test(tests, the_processor_may_restart_at_any_point, 0, RIG_CHIPS);
}
