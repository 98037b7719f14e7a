#include "motion/strokes.h"

#include "motion/flag.h"
#include "motion/shot.h"

#include <string.h>

void strokes_init(struct strokes *strokes)
{
    memset(strokes, 0, sizeof *strokes);
}

size_t strokes_update(struct strokes *self, const struct arm *arm, bool gyro_clipped,
                      bool accel_clipped, struct motion_event *events)
{
    size_t count = 0;
    if (!self->committed) {
        self->valley_dps = fmin(self->valley_dps, arm->turn_dps);
        bool recovering =
            arm->t_s < self->last.contact_s + 1 && arm->turn_dps < self->last.peak_dps;
        if (recovering || arm->turn_dps < fmax(240, 1.2 * self->valley_dps) || arm->hand_mps < 1.1)
            return 0;
        self->committed = true;
        self->peak = *arm;
        self->rising.number = ++self->count;
        self->rising.commit_s = arm->t_s;
        self->rising.clipped = false;
        events[count++] = (struct motion_event){MOTION_STROKE_COMMIT, .stroke = self->rising};
    }
    self->rising.clipped |= gyro_clipped || accel_clipped;
    if (arm->turn_dps > self->peak.turn_dps)
        self->peak = *arm;
    if (arm->t_s < self->peak.t_s + 0.035)
        return count;
    self->committed = false;
    self->valley_dps = arm->turn_dps;
    self->rising.contact_s = self->peak.t_s;
    self->rising.firm_s = self->peak.t_s + 0.7;
    self->rising.peak_dps = self->peak.turn_dps;
    shot_describe(&self->rising, &self->peak);
    if (self->last.number && arm->t_s < self->last.firm_s)
        events[count++] = (struct motion_event){MOTION_STROKE_WITHDRAWN, .stroke = self->last};
    self->last = self->rising;
    events[count++] = (struct motion_event){MOTION_STROKE_FINAL, .stroke = self->last};
    return count;
}

static bool stroke_is_sound(const struct stroke *stroke)
{
    return (unsigned)stroke->shot < SHOT_COUNT && flag_is_sound(&stroke->strong) &&
           flag_is_sound(&stroke->clipped);
}

bool strokes_is_sound(const struct strokes *self)
{
    return stroke_is_sound(&self->rising) && stroke_is_sound(&self->last) &&
           flag_is_sound(&self->committed);
}
