#include "common/battery.h"
#include "rig.h"
#include "support/unit.h"

#include <string.h>

static const struct udp_address everyone = {{255, 255, 255, 255}, WIRE_PORT};
static const struct udp_address stranger = {{10, 0, 0, 66}, WIRE_PORT};
static const struct wire_packet home = {WIRE_WIFI, .wifi = {4, 8, "home", "password", {0}, 0}};

#define assert_address(actual, expected) ck_assert_mem_eq(&(actual), &(expected), sizeof(expected))

static struct wire_packet status(enum wire_state state, const char *text)
{
    return (struct wire_packet){WIRE_STATUS,
                                .status = {.state = state, .text = text, .text_len = strlen(text)}};
}

static struct rig *provisioned(int usb_answer, int udp_answer)
{
    struct rig *rig = rig_start(&icm20948_kind, 0);
    rig->usb.answer = usb_answer;
    rig->udp.answer = udp_answer;
    rig_send(rig, NULL, &home);
    rig_settle(rig);
    return rig;
}

START_TEST(alone_it_says_hello_each_second_and_nothing_else)
{
    struct rig *rig = rig_start(&bmi270_kind, 0);
    rig->usb.answer = RIG_SILENT;
    rig_run(rig, 4500);
    ck_assert_int_eq(rig->usb.hellos, 5);
    ck_assert_int_eq(rig->usb.imus + rig->udp.hellos + rig->joins, 0);
    ck_assert_uint_eq(rig->usb.hello.id, rig->board.id);
    ck_assert_int_eq(rig->usb.hello.flags, WIRE_HAS_SCREEN | WIRE_HAS_WIFI | WIRE_ANSWERS_PING);
    ck_assert_int_eq(rig->usb.hello.battery, WIRE_BATTERY_UNKNOWN);
    ck_assert_int_eq(rig->shows, 1);
}
END_TEST

START_TEST(usb_goes_first_and_tells_whether_wifi_works)
{
    struct rig *rig = provisioned(WIRE_ACCEPTED, WIRE_CANDIDATE);
    rig->keys = 0x1234;
    rig_run(rig, 10);
    ck_assert_int_eq(rig->usb.imu.samples[0].keys, 0x1234);
    ck_assert_int_eq(rig->udp.imus, 0);
    ck_assert_mem_eq(rig->screen.text, "usb", 3);
    ck_assert(rig->usb.hello.flags & WIRE_WIFI_REACHES_DAEMON);
    ck_assert(!(rig->udp.hello.flags & WIRE_WIFI_REACHES_DAEMON));
    rig->udp.answer = RIG_SILENT;
    rig_run(rig, 3100);
    ck_assert(!(rig->usb.hello.flags & WIRE_WIFI_REACHES_DAEMON));
}
END_TEST

START_TEST(a_pulled_cable_loses_no_sample)
{
    struct rig *rig = provisioned(WIRE_ACCEPTED, WIRE_ACCEPTED);
    rig->usb_blocked = true;
    rig_run(rig, 5000);
    ck_assert_mem_eq(rig->screen.text, "udp", 3);
    ck_assert_int_eq(rig->udp.imu.count, 4);
    rig->usb_blocked = false;
    rig_run(rig, 1100);
    int datagrams = rig->udp.imus;
    rig_run(rig, 900);
    ck_assert_int_eq(rig->udp.imus, datagrams);
    ck_assert_double_eq_tol(rig->tally.samples, 7 * 225, 3);
    ck_assert_int_eq(rig->tally.lost + rig->tally.wrong + rig->tally.miscounted, 0);
}
END_TEST

START_TEST(a_host_that_stops_reading_does_not_stop_the_sampling)
{
    struct rig *rig = rig_start(&icm20948_kind, 0);
    rig_settle(rig);
    rig->usb_blocked = true;
    rig_run(rig, 2000);
    rig->usb_blocked = false;
    rig_run(rig, 500);
    ck_assert_double_eq_tol(rig->tally.lost, 2 * 225, 2);
    ck_assert_int_eq(rig->tally.miscounted, 0);
    ck_assert_int_lt(rig->tally.worst_age_us, 2000);
}
END_TEST

START_TEST(it_searches_until_accepted_and_again_after_silence)
{
    struct rig *rig = provisioned(RIG_SILENT, WIRE_CANDIDATE);
    assert_address(rig->udp.hello_to, everyone);
    assert_address(rig->udp.imu_to, rig_daemon);
    rig->udp.answer = WIRE_ACCEPTED;
    rig_run(rig, 2000);
    assert_address(rig->udp.hello_to, rig_daemon);

    rig->udp.answer = RIG_SILENT;
    rig_run(rig, 3010 - (int)(rig->chip.now_us - rig->dongle.wifi.heard_us) / 1000);
    assert_address(rig->udp.hello_to, everyone);
    ck_assert_mem_eq(rig->screen.text, "On WiFi", 7);
    ck_assert(!dongle_streaming(&rig->dongle));
}
END_TEST

START_TEST(only_a_better_offer_takes_it_from_a_daemon)
{
    const enum wire_state held = _i / 4, offered = _i % 4;
    const int worth[] = {[WIRE_CANDIDATE] = 1, [WIRE_ACCEPTED] = 2, [WIRE_PLAYING] = 2, 0};
    struct rig *rig = provisioned(RIG_SILENT, held);
    ck_assert_int_eq(rig->udp.imus > 0, held != WIRE_REFUSED);
    struct wire_packet offer = status(offered, "new");
    rig_send(rig, &stranger, &offer);
    rig_run(rig, 10);
    bool taken = worth[offered] > worth[held];
    ck_assert_mem_eq(rig->screen.text, taken ? "new" : "udp", 3);
    ck_assert_int_eq(rig->udp.imu_to.host[3] == stranger.host[3], taken);
}
END_TEST

START_TEST(a_fixed_host_is_the_only_one_sent_to)
{
    const struct udp_address fixed = {{192, 168, 1, 5}, 9000};
    struct rig *rig = provisioned(RIG_SILENT, WIRE_CANDIDATE);
    rig_send(rig, NULL,
             &(struct wire_packet){WIRE_WIFI, .wifi = {1, 0, "x", "", {192, 168, 1, 5}, 9000}});
    rig_run(rig, 1);
    ck_assert(!(rig->usb.hello.flags & WIRE_WIFI_REACHES_DAEMON)); /* that was the old network */
    rig_run(rig, 2000);
    assert_address(rig->udp.hello_to, fixed);
    assert_address(rig->udp.imu_to, fixed);
}
END_TEST

START_TEST(ping_is_answered_at_once_the_way_it_came)
{
    struct rig *rig = provisioned(WIRE_ACCEPTED, WIRE_ACCEPTED);
    rig_send(rig, NULL, &(struct wire_packet){WIRE_PING, .token = 1});
    rig_send(rig, &rig_daemon, &(struct wire_packet){WIRE_PING, .token = 2});
    rig_send(rig, &stranger, &(struct wire_packet){WIRE_PING, .token = 3});
    ck_assert(rig->usb.pongs == 1 && rig->usb.token == 1);
    ck_assert(rig->udp.pongs == 1 && rig->udp.token == 2);
}
END_TEST

START_TEST(credentials_are_kept_and_come_over_usb_only)
{
    static const char too_long[70] = "0123456789012345678901234567890123456789012345678901234567890"
                                     "12345678";
    struct rig *rig = provisioned(RIG_SILENT, WIRE_ACCEPTED);
    rig_send(rig, &rig_daemon, &(struct wire_packet){WIRE_WIFI, .wifi = {1, 0, "x", ""}});
    rig_send(rig, NULL, &(struct wire_packet){WIRE_WIFI, .wifi = {33, 0, too_long, ""}});
    rig_send(rig, NULL, &(struct wire_packet){WIRE_WIFI, .wifi = {1, 65, "x", too_long}});
    rig_send(rig, NULL, &(struct wire_packet){WIRE_WIFI, .wifi = {3, 0, "a\0b", ""}});
    rig_send(rig, NULL, &home);
    ck_assert(rig->saves == 1 && rig->joins == 1);
    ck_assert_str_eq(rig->saved.ssid, "home");
    ck_assert_str_eq(rig->saved.password, "password");

    struct wifi_settings stored = rig->saved;
    for (int flash = 0; flash < 3; flash++) { /* intact, damaged, blank */
        rig = rig_start(&bmi270_kind, 0);
        dongle_init(&rig->dongle, &rig->board, &stored);
        rig_run(rig, 10);
        ck_assert_int_eq(rig->udp.hellos, flash == 0);
        memset(&stored, 0xff, flash == 0 ? 1 : sizeof stored);
    }
}
END_TEST

START_TEST(an_empty_name_forgets_the_network)
{
    struct rig *rig = provisioned(RIG_SILENT, WIRE_ACCEPTED);
    rig_send(rig, NULL, &(struct wire_packet){.type = WIRE_WIFI});
    int packets = rig->udp.hellos + rig->udp.imus;
    rig_run(rig, 3000);
    ck_assert_int_eq(rig->udp.hellos + rig->udp.imus, packets);
    ck_assert_str_eq(rig->saved.password, "");
}
END_TEST

START_TEST(a_lost_network_is_joined_again)
{
    struct rig *rig = provisioned(RIG_SILENT, WIRE_ACCEPTED);
    rig->wifi_down = true;
    rig_run(rig, 30000);
    ck_assert_int_eq(rig->joins, 3);
    ck_assert_mem_eq(rig->screen.text, "Joining WiFi", 12);
    rig->wifi_down = false;
    rig_run(rig, 10);
    ck_assert(dongle_streaming(&rig->dongle));
}
END_TEST

START_TEST(a_board_without_wifi_or_screen_ignores_both)
{
    struct rig *rig = rig_start(&icm20948_kind, 0);
    rig->board.show = NULL;
    rig->board.udp_send = NULL;
    rig_send(rig, NULL, &home);
    rig_run(rig, 1500);
    ck_assert_int_eq(rig->usb.hello.flags, WIRE_ANSWERS_PING);
    ck_assert_int_eq(rig->saves + rig->joins + rig->shows, 0);
    ck_assert_int_gt(rig->tally.samples, 200);
}
END_TEST

START_TEST(a_secret_leaves_the_screen_with_its_daemon)
{
    struct rig *rig = rig_start(&bmi270_kind, 0);
    rig->usb.answer = RIG_SILENT;
    dongle_usb_received(&rig->dongle, (const uint8_t *)"AT+CGMI\r\n", 9);
    struct wire_packet invite = status(WIRE_ACCEPTED, "Scan");
    invite.status.qr_size = 2;
    invite.status.qr = (const uint8_t *)"\x90";
    rig_send(rig, NULL, &invite);
    rig_send(rig, NULL, &invite);
    rig_run(rig, 2900);
    ck_assert(rig->shows == 1 && rig->screen.qr_size == 2);
    rig_run(rig, 200);
    ck_assert_int_eq(rig->screen.qr_size, 0);
}
END_TEST

START_TEST(the_led_tells_four_states_apart)
{
    static const struct {
        int answer;
        bool absent;
        int lit_eighths, changes;
    } states[] = {
        {RIG_SILENT, false, 1, 2},
        {WIRE_CANDIDATE, false, 4, 2},
        {WIRE_PLAYING, false, 8, 0},
        {WIRE_PLAYING, true, 4, 8},
    };
    struct rig *rig = rig_start(&icm20948_kind, 0);
    rig->usb.answer = states[_i].answer;
    rig->chip.absent = states[_i].absent;
    rig_run(rig, 1100);
    int lit = 0, changes = 0;
    for (int eighth = 0; eighth < 8; eighth++) {
        bool before = dongle_led(&rig->dongle);
        rig_run(rig, 131);
        lit += before;
        changes += before != dongle_led(&rig->dongle);
    }
    ck_assert_int_eq(lit, states[_i].lit_eighths);
    ck_assert_int_eq(changes, states[_i].changes);
}
END_TEST

START_TEST(charge_rises_with_voltage)
{
    ck_assert_int_eq(battery_percent(3000), 0);
    ck_assert_int_eq(battery_percent(4200), 100);
    ck_assert_int_eq(battery_percent(5000), WIRE_BATTERY_UNKNOWN);
    for (unsigned mv = 3000; mv < 4200; mv++)
        ck_assert_uint_le(battery_percent(mv + 1) - battery_percent(mv), 1);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, alone_it_says_hello_each_second_and_nothing_else);
    tcase_add_test(tests, usb_goes_first_and_tells_whether_wifi_works);
    tcase_add_test(tests, a_pulled_cable_loses_no_sample);
    tcase_add_test(tests, a_host_that_stops_reading_does_not_stop_the_sampling);
    tcase_add_test(tests, it_searches_until_accepted_and_again_after_silence);
    tcase_add_loop_test(tests, only_a_better_offer_takes_it_from_a_daemon, 0, 16);
    tcase_add_test(tests, a_fixed_host_is_the_only_one_sent_to);
    tcase_add_test(tests, ping_is_answered_at_once_the_way_it_came);
    tcase_add_test(tests, credentials_are_kept_and_come_over_usb_only);
    tcase_add_test(tests, an_empty_name_forgets_the_network);
    tcase_add_test(tests, a_lost_network_is_joined_again);
    tcase_add_test(tests, a_board_without_wifi_or_screen_ignores_both);
    tcase_add_test(tests, a_secret_leaves_the_screen_with_its_daemon);
    tcase_add_loop_test(tests, the_led_tells_four_states_apart, 0, 4);
    tcase_add_test(tests, charge_rises_with_voltage);
}
