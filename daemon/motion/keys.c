#include "motion/keys.h"

/* Contacts bounce for up to 20 ms; a quick finger stays off for 50. */
#define RELEASE_S 0.03

size_t keys_update(struct keys *keys, double t_s, uint16_t closed, struct motion_event *events)
{
    keys->released_once |= (uint16_t)~closed;
    closed &= keys->released_once;

    size_t count = 0;
    for (enum key key = 0; key < KEY_COUNT && (closed | keys->down); key++) {
        uint16_t bit = 1 << key;
        if (keys->closed & ~closed & bit)
            keys->opened_s[key] = t_s;
        bool pressed = closed & ~keys->down & bit;
        bool released = (keys->down & ~closed & bit) && t_s - keys->opened_s[key] >= RELEASE_S;
        if (pressed || released) {
            keys->down ^= bit;
            events[count++] = (struct motion_event){
                .kind = pressed ? MOTION_KEY_DOWN : MOTION_KEY_UP, .key = key};
        }
    }
    keys->closed = closed;
    return count;
}
