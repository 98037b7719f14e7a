#include "display.h"

#include "freertos/FreeRTOS.h"

#include "driver/gpio.h"
#include "driver/spi_master.h"
#include "esp_attr.h"
#include "esp_lcd_panel_io.h"
#include "esp_lcd_panel_ops.h"
#include "esp_lcd_panel_vendor.h"
#include "freertos/queue.h"
#include "freertos/task.h"

enum {
    ROW_BYTES = 2 * SCREEN_WIDTH,
    GAP_X = 40, /* where the glass lies in the controller's memory */
    GAP_Y = 53,
    STACK_BYTES = 4096,
};

static QueueHandle_t next_screen; /* holds one: a newer screen replaces one not yet drawn */

static esp_lcd_panel_handle_t open_panel(void)
{
    const spi_bus_config_t bus = {
        .mosi_io_num = GPIO_NUM_35,
        .miso_io_num = GPIO_NUM_NC,
        .sclk_io_num = GPIO_NUM_36,
        .quadwp_io_num = GPIO_NUM_NC,
        .quadhd_io_num = GPIO_NUM_NC,
        .max_transfer_sz = ROW_BYTES,
    };
    const esp_lcd_panel_io_spi_config_t wiring = {
        .cs_gpio_num = GPIO_NUM_37,
        .dc_gpio_num = GPIO_NUM_34,
        .spi_mode = 0,
        .pclk_hz = 40000000,
        .trans_queue_depth = 2,
        .lcd_cmd_bits = 8,
        .lcd_param_bits = 8,
    };
    const esp_lcd_panel_dev_config_t device = {.reset_gpio_num = GPIO_NUM_33, .bits_per_pixel = 16};
    esp_lcd_panel_io_handle_t io;
    esp_lcd_panel_handle_t panel;
    ESP_ERROR_CHECK(spi_bus_initialize(SPI3_HOST, &bus, SPI_DMA_CH_AUTO));
    ESP_ERROR_CHECK(esp_lcd_new_panel_io_spi((esp_lcd_spi_bus_handle_t)SPI3_HOST, &wiring, &io));
    ESP_ERROR_CHECK(esp_lcd_new_panel_st7789(io, &device, &panel));
    ESP_ERROR_CHECK(esp_lcd_panel_reset(panel));
    ESP_ERROR_CHECK(esp_lcd_panel_init(panel));
    ESP_ERROR_CHECK(esp_lcd_panel_invert_color(panel, true));
    ESP_ERROR_CHECK(esp_lcd_panel_swap_xy(panel, true));
    ESP_ERROR_CHECK(esp_lcd_panel_mirror(panel, true, false));
    ESP_ERROR_CHECK(esp_lcd_panel_set_gap(panel, GAP_X, GAP_Y));
    ESP_ERROR_CHECK(esp_lcd_panel_disp_on_off(panel, true));
    return panel;
}

static void draw_forever(void *unused)
{
    (void)unused;
    /* Sending a row first waits for the one before, whose buffer is then free. */
    static DMA_ATTR uint8_t rows[2][ROW_BYTES];
    static struct screen screen;
    esp_lcd_panel_handle_t panel = open_panel();
    const gpio_config_t backlight = {.pin_bit_mask = 1ULL << GPIO_NUM_38, .mode = GPIO_MODE_OUTPUT};
    ESP_ERROR_CHECK(gpio_config(&backlight));
    for (int spare = 0;;) {
        xQueueReceive(next_screen, &screen, portMAX_DELAY);
        for (int y = 0; y < SCREEN_HEIGHT; y++, spare = !spare) {
            screen_draw_row(&screen, y, rows[spare]);
            esp_lcd_panel_draw_bitmap(panel, 0, y, SCREEN_WIDTH, y + 1, rows[spare]);
        }
        gpio_set_level(GPIO_NUM_38, 1); /* the backlight, once there is a picture */
    }
}

static void show(void *context, const struct screen *screen)
{
    (void)context;
    xQueueOverwrite(next_screen, screen);
}

void display_start(struct board *board)
{
    next_screen = xQueueCreate(1, sizeof(struct screen));
    xTaskCreate(draw_forever, "display", STACK_BYTES, NULL, tskIDLE_PRIORITY + 1, NULL);
    board->show = show;
}
