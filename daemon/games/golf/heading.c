#include "games/golf/heading.h"

#include "motion/maths.h"

void heading_begin(struct heading *heading, bool handed_over)
{
    *heading = (struct heading){.handed_over = handed_over};
}

void heading_observe(struct heading *heading, const struct motion_reading *reading)
{
    /* A dongle that lies still leaves the meter to a screen. */
    if (reading->putter == PUTTER_SWINGING || heading->putter == PUTTER_SWINGING)
        heading->meter = reading->putter == PUTTER_SWINGING ? reading->backswing : 0;
    heading->sensed = true;
    heading->putter = reading->putter;
    heading->face_deg = reading->heading_deg;

    if (reading->putter == PUTTER_HANDLED) {
        heading->handed_over = false;
        if (heading->zero == HEADING_INHERITED)
            heading->zero = HEADING_UNZEROED;
    } else if (reading->putter == PUTTER_ADDRESSED && heading->zero == HEADING_UNZEROED) {
        heading->zero = heading->handed_over ? HEADING_INHERITED : HEADING_ZEROED;
        heading->zero_deg = heading->face_deg;
    }
}

void heading_zero(struct heading *heading)
{
    heading->added_deg = 0;
    heading->zero_deg = heading->face_deg;
    heading->zero = heading->sensed ? HEADING_ZEROED : HEADING_UNZEROED;
}

double heading_off_line_deg(const struct heading *heading)
{
    double turned_deg =
        heading->zero == HEADING_UNZEROED ? 0 : heading->face_deg - heading->zero_deg;
    return maths_wrap_deg(turned_deg + heading->added_deg);
}

double heading_zero_for(const struct heading *heading, const struct putt *putt)
{
    /* With no address, the line has not moved, and the putt goes along it. */
    return (heading->zero == HEADING_UNZEROED ? putt->heading_deg : heading->zero_deg) -
           heading->added_deg;
}
