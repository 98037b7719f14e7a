#include "radio.h"

#include "hardware/flash.h"
#include "hardware/regs/addressmap.h"
#include "lwip/pbuf.h"
#include "lwip/udp.h"
#include "pico/cyw43_arch.h"
#include "pico/flash.h"

#include <string.h>

#define SETTINGS_OFFSET (PICO_FLASH_SIZE_BYTES - FLASH_SECTOR_SIZE)

_Static_assert(sizeof(struct wifi_settings) <= FLASH_PAGE_SIZE, "the settings take one page");

enum {
    INBOX_SIZE = 4,
    FLASH_LOCK_TIMEOUT_MS = 100,
};

static struct udp_pcb *endpoint; /* NULL without a working radio */

/* The driver can deliver a datagram in the middle of any of its calls, so it waits here. */
static struct {
    struct pbuf *data;
    struct udp_address from;
} inbox[INBOX_SIZE];
static unsigned delivered, taken;

static void on_datagram(void *context, struct udp_pcb *pcb, struct pbuf *data,
                        const ip_addr_t *host, u16_t port)
{
    (void)context;
    (void)pcb;
    if (delivered - taken == INBOX_SIZE) {
        pbuf_free(data);
        return;
    }
    unsigned slot = delivered++ % INBOX_SIZE;
    inbox[slot].data = data;
    inbox[slot].from.port = port;
    memcpy(inbox[slot].from.host, &ip_2_ip4(host)->addr, sizeof inbox[slot].from.host);
}

static void send_datagram(void *context, const struct udp_address *to, const uint8_t *bytes,
                          size_t size)
{
    (void)context;
    struct pbuf *data = pbuf_alloc(PBUF_TRANSPORT, (u16_t)size, PBUF_RAM);
    if (!data)
        return;
    ip_addr_t host;
    IP_ADDR4(&host, to->host[0], to->host[1], to->host[2], to->host[3]);
    memcpy(data->payload, bytes, size);
    udp_sendto(endpoint, data, &host, to->port);
    pbuf_free(data);
}

static void write_page(void *page)
{
    flash_range_erase(SETTINGS_OFFSET, FLASH_SECTOR_SIZE);
    flash_range_program(SETTINGS_OFFSET, page, FLASH_PAGE_SIZE);
}

static void save(void *context, const struct wifi_settings *settings)
{
    (void)context;
    uint8_t page[FLASH_PAGE_SIZE] = {0};
    memcpy(page, settings, sizeof *settings);
    flash_safe_execute(write_page, page, FLASH_LOCK_TIMEOUT_MS);
}

static void join(void *context, const struct wifi_settings *settings)
{
    (void)context;
    /* Only from a network: the news of a needless leave would cancel the join after it. */
    if (cyw43_tcpip_link_status(&cyw43_state, CYW43_ITF_STA) >= CYW43_LINK_NOIP)
        cyw43_wifi_leave(&cyw43_state, CYW43_ITF_STA);
    if (settings->ssid[0])
        cyw43_arch_wifi_connect_async(settings->ssid,
                                      settings->password[0] ? settings->password : NULL,
                                      CYW43_AUTH_WPA2_MIXED_PSK);
}

static bool joined(void *context)
{
    (void)context;
    return cyw43_tcpip_link_status(&cyw43_state, CYW43_ITF_STA) == CYW43_LINK_UP;
}

const struct wifi_settings *radio_start(struct board *board)
{
    if (cyw43_arch_init() != 0)
        return NULL;
    cyw43_arch_enable_sta_mode(); /* which turns power saving on, so that comes after */
    if (cyw43_wifi_pm(&cyw43_state, CYW43_NONE_PM) != 0)
        return NULL;
    endpoint = udp_new();
    if (!endpoint)
        return NULL;
    udp_bind(endpoint, IP_ADDR_ANY, 0);
    udp_recv(endpoint, on_datagram, NULL);

    board->model = "Pico W";
    board->wifi_save = save;
    board->wifi_join = join;
    board->wifi_joined = joined;
    board->udp_send = send_datagram;
    return (const struct wifi_settings *)(XIP_BASE + SETTINGS_OFFSET);
}

void radio_poll(struct dongle *dongle)
{
    static uint8_t bytes[WIRE_MAX_PACKET];
    if (!endpoint)
        return;
    cyw43_arch_poll();
    for (; taken != delivered; taken++) {
        unsigned slot = taken % INBOX_SIZE;
        size_t size = pbuf_copy_partial(inbox[slot].data, bytes, sizeof bytes, 0);
        pbuf_free(inbox[slot].data);
        dongle_udp_received(dongle, &inbox[slot].from, bytes, size);
    }
}

void radio_set_led(bool lit)
{
    static bool was_lit; /* each setting is an exchange with the radio */
    if (endpoint && lit != was_lit)
        cyw43_arch_gpio_put(CYW43_WL_GPIO_LED_PIN, lit);
    was_lit = lit;
}
