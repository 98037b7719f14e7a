/* What differs between a Pico and a Pico W, whose LED is wired to its radio. */
#ifndef SWINGD_PICO_RADIO_H
#define SWINGD_PICO_RADIO_H

#include "common/dongle.h"

/* Adds WiFi to `board`, if there is a radio. Returns the stored settings, or NULL. */
const struct wifi_settings *radio_start(struct board *board);

void radio_poll(struct dongle *dongle);
void radio_set_led(bool lit);

#endif
