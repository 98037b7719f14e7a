#include "motion/motion.h"
#include "support/unit.h"
#include "synth/synth.h"

START_TEST(each_made_up_stroke_is_detected_as_meant)
{
    struct synth_stroke meant = {.shot = _i % SHOT_COUNT,
                                 .backswing = _i & 4,
                                 .left_handed = _i & 8,
                                 .lateral = (_i >> 4) - 1};
    struct motion motion;
    motion_init(&motion, 0, 0);
    struct stroke found = {0};
    int standing = 0;
    for (int ms = -SYNTH_LEAD_MS - 500; ms < SYNTH_TAIL_MS; ms += 5) {
        struct sample sample = synth_stroke_sample(&meant, ms / 1000.);
        struct motion_event events[MOTION_MAX_EVENTS];
        size_t count = motion_update(&motion, &sample, events);
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == MOTION_STROKE_FINAL) {
                found = events[i].stroke;
                standing++;
            } else if (events[i].kind == MOTION_STROKE_WITHDRAWN) {
                standing -= events[i].stroke.number == found.number;
            }
        }
    }
    ck_assert_int_eq(standing, 1);
    ck_assert_int_eq(found.shot, meant.shot);
    ck_assert_double_eq_tol(found.contact_s, 0, 0.006);
    ck_assert_double_eq_tol(found.lateral, meant.lateral * M_SQRT1_2, 0.1);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_made_up_stroke_is_detected_as_meant, 0, 48);
}
