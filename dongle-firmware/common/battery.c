#include "common/battery.h"

#include "common/wire.h"

enum {
    LOWEST_MV = 2500,
    HIGHEST_MV = 4600,
    PERCENT_STEP = 20,
};

uint8_t battery_percent(unsigned millivolts)
{
    static const uint16_t curve_mv[] = {3300, 3680, 3780, 3870, 4000, 4150};
    if (millivolts < LOWEST_MV || millivolts > HIGHEST_MV)
        return WIRE_BATTERY_UNKNOWN;
    if (millivolts < curve_mv[0])
        return 0;
    for (unsigned i = 0; i + 1 < sizeof curve_mv / sizeof *curve_mv; i++) {
        unsigned low = curve_mv[i], high = curve_mv[i + 1];
        if (millivolts < high)
            return (uint8_t)(PERCENT_STEP * i + PERCENT_STEP * (millivolts - low) / (high - low));
    }
    return 100;
}
