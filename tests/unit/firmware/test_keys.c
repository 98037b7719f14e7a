#include "common/keys.h"
#include "support/unit.h"

#include <string.h>

static int pressed_place;

static unsigned read_row(int row)
{
    return pressed_place / KEYPAD_COLUMNS == row ? 1U << pressed_place % KEYPAD_COLUMNS : 0;
}

static uint16_t bit_of(char legend)
{
    static const char legends[] = "0123456789*#";
    return 1 << (strchr(legends, legend) - legends);
}

START_TEST(each_keypad_key_is_its_bit)
{
    for (pressed_place = 0; pressed_place < 12; pressed_place++)
        ck_assert_int_eq(keypad_scan(read_row), bit_of("123456789*0#"[pressed_place]));
    ck_assert_int_eq(keypad_scan(read_row), 0);
}
END_TEST

/* A TCA8418, which sees keys only once its matrix is set up. */
static struct {
    uint8_t registers[0x30], queue[10];
    size_t queued;
    bool absent;
} chip;

static bool i2c(void *context, uint8_t address, const uint8_t *out, size_t out_size, uint8_t *in,
                size_t in_size)
{
    (void)context;
    if (chip.absent || address != 0x34)
        return false;
    if (out_size == 2)
        chip.registers[out[0]] = out[1];
    if (in_size == 1 && out[0] == 0x04) {
        *in = chip.queued ? chip.queue[0] : 0;
        chip.queued -= chip.queued > 0;
        memmove(chip.queue, chip.queue + 1, chip.queued);
    }
    return true;
}

static struct keyboard keyboard;

static uint16_t scan_after(const char *events)
{
    for (; *events && chip.queued < sizeof chip.queue; events++)
        if (chip.registers[0x1d] == 0x7f && chip.registers[0x1e] == 0xff)
            chip.queue[chip.queued++] = (uint8_t)*events;
    return keyboard_scan(&keyboard, &(struct board){.i2c = i2c});
}

static void power_up(void)
{
    memset(&chip, 0, sizeof chip);
    keyboard = (struct keyboard){0};
    scan_after("");
}

START_TEST(the_keyboard_has_digits_and_three_more)
{
    static const uint16_t meanings[128] = {
        [5] = 1 << 1,    [11] = 1 << 2,      [15] = 1 << 3,      [21] = 1 << 4,      [25] = 1 << 5,
        [31] = 1 << 6,   [35] = 1 << 7,      [41] = 1 << 8,      [45] = 1 << 9,      [51] = 1 << 0,
        [6] = KEYS_STAR, [0x41] = KEYS_HASH, [0x43] = KEYS_MAIN, [0x44] = KEYS_MAIN,
    };
    power_up();
    for (int number = 1; number < 128; number++) {
        ck_assert_int_eq(scan_after((char[]){(char)(number | 0x80), 0}), meanings[number]);
        ck_assert_int_eq(scan_after((char[]){(char)number, 0}), 0);
    }
}
END_TEST

START_TEST(shift_8_is_a_star_whichever_is_let_go_first)
{
    power_up();
    ck_assert_int_eq(scan_after("\x87\xa9"), KEYS_STAR);
    ck_assert_int_eq(scan_after("\x07"), KEYS_STAR);
    ck_assert_int_eq(scan_after("\x29"), 0);
    ck_assert_int_eq(scan_after("\xa9"), 1 << 8);
}
END_TEST

START_TEST(no_key_sticks_after_a_fault)
{
    power_up();
    ck_assert_int_eq(scan_after("\xc3"), KEYS_MAIN);
    chip.absent = true;
    ck_assert_int_eq(scan_after(""), 0);
    chip.absent = false;
    ck_assert_int_eq(scan_after("\xc3"), KEYS_MAIN);
    ck_assert_int_eq(scan_after("\x85\x05\x85\x05\x85\x05\x85\x05\x85\x05\x43"), 0);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, each_keypad_key_is_its_bit);
    tcase_add_test(tests, the_keyboard_has_digits_and_three_more);
    tcase_add_test(tests, shift_8_is_a_star_whichever_is_let_go_first);
    tcase_add_test(tests, no_key_sticks_after_a_fault);
}
