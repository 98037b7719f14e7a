/* Dongles on the network: a packet is a datagram. */
#ifndef SWINGD_LINK_UDP_H
#define SWINGD_LINK_UDP_H

#include "link/table.h"

struct udp_link {
    int fd; /* bound, and not blocking */
    struct table *table;
};

/* Call it when the socket is readable. It takes one batch, so that a flood holds nothing up. */
void udp_receive(struct udp_link *udp, int64_t now_us);

#endif
