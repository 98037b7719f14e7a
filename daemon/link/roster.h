/* Rows of the table: how a dongle gets one, takes a slot, and gives them up. */
#ifndef SWINGD_LINK_ROSTER_H
#define SWINGD_LINK_ROSTER_H

#include "link/table.h"

/* A blank row for `id`. It never displaces a dongle that has a slot. */
struct link_dongle *roster_add(struct table *table, uint64_t id, int64_t now_us);

/* The dongle speaks from `route`, after an absence or as a new power-up. */
void roster_connect(struct table *table, struct link_dongle *dongle, const struct wire_hello *hello,
                    const struct route *route);

/* Gives the dongle a slot, if it may have one and one is free. */
void roster_offer_slot(struct table *table, struct link_dongle *dongle);

#endif
