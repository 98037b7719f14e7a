/* A network and its daemon. A board stores the struct as it is: the CRC tells it from blank or
 * half-written flash. */
#ifndef SWINGD_WIFI_SETTINGS_H
#define SWINGD_WIFI_SETTINGS_H

#include "common/wire.h"

enum {
    WIFI_MAX_SSID = 32,
    WIFI_MAX_PASSWORD = 64,
};

struct udp_address {
    uint8_t host[4];
    uint16_t port;
};

struct wifi_settings {
    char ssid[WIFI_MAX_SSID + 1]; /* empty: no network */
    char password[WIFI_MAX_PASSWORD + 1];
    struct udp_address daemon; /* 255.255.255.255: search for one */
    uint32_t crc;
};

/* False for a name or password that no network can have. */
bool wifi_settings_from_wire(struct wifi_settings *settings, const struct wire_wifi *wifi);

bool wifi_settings_intact(const struct wifi_settings *settings);

#endif
