#include "common/wifi_settings.h"

#include "common/bytes.h"
#include "common/crc32.h"

#include <string.h>

static uint32_t crc_of(const struct wifi_settings *settings)
{
    return crc32_of((const uint8_t *)settings, offsetof(struct wifi_settings, crc));
}

static bool copy_text(char *to, size_t limit, const char *text, size_t length)
{
    if (length > limit)
        return false;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0')
            return false;
        to[i] = text[i];
    }
    return true;
}

bool wifi_settings_from_wire(struct wifi_settings *settings, const struct wire_wifi *wifi)
{
    memset(settings, 0, sizeof *settings);
    if (!copy_text(settings->ssid, WIFI_MAX_SSID, wifi->ssid, wifi->ssid_len) ||
        !copy_text(settings->password, WIFI_MAX_PASSWORD, wifi->password, wifi->password_len))
        return false;
    if (bytes_le32(wifi->host) != 0)
        memcpy(settings->daemon.host, wifi->host, sizeof wifi->host);
    else
        memset(settings->daemon.host, 0xff, sizeof wifi->host);
    settings->daemon.port = wifi->port ? wifi->port : WIRE_PORT;
    settings->crc = crc_of(settings);
    return true;
}

bool wifi_settings_intact(const struct wifi_settings *settings)
{
    return settings->crc == crc_of(settings);
}
