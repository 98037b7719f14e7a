#ifndef SWINGD_BATTERY_H
#define SWINGD_BATTERY_H

#include <stdint.h>

/* A rough charge for one lithium cell; WIRE_BATTERY_UNKNOWN for a voltage that none has. */
uint8_t battery_percent(unsigned millivolts);

#endif
