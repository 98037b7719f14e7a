#include "crowd.h"

#include "rig.h"

#include <sys/prctl.h>
#include <sys/socket.h>

enum {
    STAGGER_MS = 190, /* between two hands' strokes */
    MOST_BEHIND_NS = 4000000,
};

static uint32_t head_start(const struct hand *hand, int index)
{
    return (uint32_t)(index * STAGGER_MS * hand->rate_hz / 1000);
}

void crowd_join(struct crowd *crowd, int count, int rate_hz, int udp_port)
{
    prctl(PR_SET_TIMERSLACK, 1);
    *crowd = (struct crowd){.count = count};
    for (int i = 0; i < count; i++) {
        struct hand *hand = &crowd->hands[i];
        *hand = (struct hand){.carrier = BY_UDP, .fd = loopback_connect(SOCK_DGRAM, udp_port)};
        hand_init(hand, (unsigned)i + 1, rate_hz);
        hand_join(hand);
    }
}

struct parcel crowd_next(struct crowd *crowd, int hand)
{
    const struct hand *sender = &crowd->hands[hand];
    /* Time that this program loses is not made up in a burst, which no dongles would send. */
    if (now_ns() - crowd->due_ns > MOST_BEHIND_NS)
        crowd->due_ns = now_ns();
    sleep_until(crowd->due_ns);
    crowd->due_ns += 1000000000 / sender->rate_hz / crowd->count;
    struct parcel parcel = hand_parcel(sender, crowd->seq + head_start(sender, hand), 1);
    crowd->seq += hand == crowd->count - 1;
    return parcel;
}

void crowd_send_round(struct crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        const struct hand *hand = &crowd->hands[i];
        struct parcel parcel = crowd_next(crowd, i);
        write_all(hand->fd, parcel.bytes, parcel.size);
        if ((crowd->seq + head_start(hand, i)) % (uint32_t)hand->rate_hz == 0) {
            hand_hello(hand);
            hand_drain(hand);
        }
    }
}
