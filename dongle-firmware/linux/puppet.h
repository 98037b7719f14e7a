/* A player worked by keys: strokes, putts, aim and the keypad. */
#ifndef SWINGD_LINUX_PUPPET_H
#define SWINGD_LINUX_PUPPET_H

#include "motion/quat.h"
#include "synth/synth.h"

enum {
    PUPPET_STROKE_DELAY_MS = 150, /* from key to contact */
    PUPPET_PUTT_DELAY_MS = SYNTH_LEAD_MS,
};

enum puppet_motion {
    PUPPET_RESTING,
    PUPPET_STROKING,
    PUPPET_PUTTING,
};

struct puppet {
    enum puppet_motion motion;
    struct synth_stroke stroke;
    struct synth_putt putt;
    double start_s, contact_s;
    struct quat grip; /* from the motion's axes to the sensor's */
    struct vec3 up;   /* in the sensor's axes */
    double sampled_s;
    double turn_left_deg; /* aim still to be turned, anticlockwise */
    double released_s[KEY_COUNT];
};

extern const char puppet_help[];

void puppet_init(struct puppet *puppet);

/* Ignores a key that means nothing, and a motion while the last has yet to pass its contact. */
void puppet_press(struct puppet *puppet, char key, double now_s);

/* `t_s` never falls. */
struct sample puppet_sample(struct puppet *puppet, double t_s);

#endif
