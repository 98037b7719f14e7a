/* Lets a newcomer in by a dongle's main button: player one's accepts a candidate, and one on USB
 * admits a browser. */
#include "cli/serve/hub.h"

/* After that long a candidate must be shaken, so that a neighbour's dongle does not keep the
 * button. */
enum {
    WAITING_US = 30000000
};

static int64_t asked_us(const struct link_dongle *dongle)
{
    return dongle->stirred_us > dongle->appeared_us ? dongle->stirred_us : dongle->appeared_us;
}

static struct link_dongle *waiting_candidate(struct hub *hub)
{
    struct link_dongle *newest = NULL;
    for (struct link_dongle *dongle = hub->table.dongles;
         dongle < hub->table.dongles + TABLE_DONGLES; dongle++)
        if (dongle->connected && !dongle->accepted &&
            hub_now_us(hub) - asked_us(dongle) < WAITING_US &&
            (!newest || asked_us(dongle) > asked_us(newest)))
            newest = dongle;
    return newest;
}

static unsigned slots_on_usb(const struct hub *hub)
{
    unsigned slots = 0;
    for (const struct link_dongle *dongle = hub->table.dongles;
         dongle < hub->table.dongles + TABLE_DONGLES; dongle++)
        if (dongle_is_on_usb(dongle) && dongle->slot != NO_SLOT)
            slots |= 1U << dongle->slot;
    return slots;
}

unsigned door_keepers(struct hub *hub)
{
    int first = engine_first_dongle(hub->engine);
    return (first >= 0 && waiting_candidate(hub) ? 1U << first : 0) |
           (knocks_expire(&hub->knocks, hub_now_us(hub)) == 1 ? slots_on_usb(hub) : 0);
}

void door_open(struct hub *hub, int slot)
{
    struct link_dongle *candidate = waiting_candidate(hub);
    if (candidate && slot == engine_first_dongle(hub->engine))
        dongles_accept(hub, candidate);
    else if (slots_on_usb(hub) & 1U << slot)
        knocks_answer(&hub->knocks, NULL, true);
    hub->room_changed = true;
}
