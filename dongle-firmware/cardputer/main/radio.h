/* The Cardputer's WiFi, and the settings for it in flash. */
#ifndef SWINGD_CARDPUTER_RADIO_H
#define SWINGD_CARDPUTER_RADIO_H

#include "common/dongle.h"

/* Adds WiFi to `board`. Returns the stored settings, or NULL. */
const struct wifi_settings *radio_start(struct board *board);

void radio_poll(struct dongle *dongle);

#endif
