#include "radio.h"

#include "esp_event.h"
#include "esp_netif.h"
#include "esp_wifi.h"
#include "lwip/sockets.h"
#include "nvs.h"
#include "nvs_flash.h"

#include <stdatomic.h>
#include <string.h>

static const char settings_namespace[] = "swingd", settings_key[] = "wifi";

static int endpoint;
static atomic_bool has_address; /* also written by the event task */

static void on_event(void *context, esp_event_base_t base, int32_t id, void *data)
{
    (void)context;
    (void)data;
    if (base == IP_EVENT) {
        has_address = true;
    } else if (id == WIFI_EVENT_STA_START || id == WIFI_EVENT_STA_DISCONNECTED) {
        has_address = false;
        esp_wifi_connect();
    }
}

static void wipe_storage(void)
{
    ESP_ERROR_CHECK(nvs_flash_erase());
    ESP_ERROR_CHECK(nvs_flash_init());
}

static void save(void *context, const struct wifi_settings *settings)
{
    (void)context;
    wipe_storage(); /* NVS only marks a replaced value, which would leave the old password */
    nvs_handle_t storage;
    if (nvs_open(settings_namespace, NVS_READWRITE, &storage) != ESP_OK)
        return;
    if (nvs_set_blob(storage, settings_key, settings, sizeof *settings) == ESP_OK)
        nvs_commit(storage);
    nvs_close(storage);
}

/* The driver takes no new settings while it is connecting, so it is stopped first. */
static void join(void *context, const struct wifi_settings *settings)
{
    (void)context;
    wifi_config_t config = {0};
    memcpy(config.sta.ssid, settings->ssid, WIFI_MAX_SSID);
    memcpy(config.sta.password, settings->password, WIFI_MAX_PASSWORD);
    config.sta.threshold.authmode = settings->password[0] ? WIFI_AUTH_WPA_PSK : WIFI_AUTH_OPEN;
    config.sta.scan_method = WIFI_ALL_CHANNEL_SCAN; /* the strongest access point, not the first */
    esp_wifi_stop();
    has_address = false;
    if (settings->ssid[0] && esp_wifi_set_config(WIFI_IF_STA, &config) == ESP_OK &&
        esp_wifi_start() == ESP_OK)
        esp_wifi_set_ps(WIFI_PS_NONE);
}

static bool joined(void *context)
{
    (void)context;
    return has_address;
}

static void send_datagram(void *context, const struct udp_address *to, const uint8_t *bytes,
                          size_t size)
{
    (void)context;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(to->port)};
    memcpy(&address.sin_addr, to->host, sizeof to->host);
    sendto(endpoint, bytes, size, MSG_DONTWAIT, (struct sockaddr *)&address, sizeof address);
}

static const struct wifi_settings *load(void)
{
    static struct wifi_settings settings;
    if (nvs_flash_init() != ESP_OK)
        wipe_storage(); /* other firmware has left something else there */
    nvs_handle_t storage;
    if (nvs_open(settings_namespace, NVS_READONLY, &storage) != ESP_OK)
        return NULL;
    size_t size = sizeof settings;
    bool found = nvs_get_blob(storage, settings_key, &settings, &size) == ESP_OK;
    nvs_close(storage);
    return found ? &settings : NULL;
}

const struct wifi_settings *radio_start(struct board *board)
{
    const struct wifi_settings *stored = load();
    ESP_ERROR_CHECK(esp_netif_init());
    ESP_ERROR_CHECK(esp_event_loop_create_default());
    esp_netif_create_default_wifi_sta();
    wifi_init_config_t defaults = WIFI_INIT_CONFIG_DEFAULT();
    defaults.nvs_enable = false; /* no second copy of the password, and no handle across a wipe */
    ESP_ERROR_CHECK(esp_wifi_init(&defaults));
    ESP_ERROR_CHECK(esp_wifi_set_storage(WIFI_STORAGE_RAM));
    ESP_ERROR_CHECK(esp_wifi_set_mode(WIFI_MODE_STA));
    ESP_ERROR_CHECK(esp_event_handler_register(WIFI_EVENT, ESP_EVENT_ANY_ID, on_event, NULL));
    ESP_ERROR_CHECK(esp_event_handler_register(IP_EVENT, IP_EVENT_STA_GOT_IP, on_event, NULL));

    const int allow = 1;
    endpoint = socket(AF_INET, SOCK_DGRAM, IPPROTO_UDP);
    setsockopt(endpoint, SOL_SOCKET, SO_BROADCAST, &allow, sizeof allow);

    board->wifi_save = save;
    board->wifi_join = join;
    board->wifi_joined = joined;
    board->udp_send = send_datagram;
    return stored;
}

void radio_poll(struct dongle *dongle)
{
    static uint8_t bytes[WIRE_MAX_PACKET];
    struct sockaddr_in address;
    socklen_t address_size = sizeof address;
    ssize_t size = recvfrom(endpoint, bytes, sizeof bytes, MSG_DONTWAIT,
                            (struct sockaddr *)&address, &address_size);
    if (size <= 0)
        return;
    struct udp_address from = {.port = ntohs(address.sin_port)};
    memcpy(from.host, &address.sin_addr, sizeof from.host);
    dongle_udp_received(dongle, &from, bytes, (size_t)size);
}
