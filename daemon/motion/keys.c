#include "motion/keys.h"

/* Contacts bounce for up to 20 ms; a quick finger stays off for 50. */
#define RELEASE_S 0.03

size_t keys_update(struct keys *keys, double t_s, uint16_t closed, struct motion_event *events)
{
    keys->ignored |= keys->seen ? 0 : closed;
    keys->seen = 1;

    size_t count = 0;
    for (enum key key = 0; key < KEY_COUNT && (closed | keys->down | keys->ignored); key++) {
        uint16_t bit = 1 << key;
        if (keys->closed & ~closed & bit)
            keys->opened_s[key] = t_s;
        bool released = !(closed & bit) && t_s - keys->opened_s[key] >= RELEASE_S;
        if (keys->ignored & bit) {
            keys->ignored ^= released ? bit : 0;
        } else if (keys->down & bit ? released : closed & bit) {
            keys->down ^= bit;
            events[count++] = (struct motion_event){
                .kind = released ? MOTION_KEY_UP : MOTION_KEY_DOWN, .key = key};
        }
    }
    keys->closed = closed;
    return count;
}
