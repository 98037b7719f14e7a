/* Which columns of a header hold what, and in which units. */
#ifndef SWINGD_RECORDING_COLUMNS_H
#define SWINGD_RECORDING_COLUMNS_H

#include "recording/sheet.h"

enum quantity {
    QUANTITY_GYRO,
    QUANTITY_ACCEL,
    QUANTITY_MAG,
    QUANTITY_LINEAR, /* acceleration with gravity taken out */
    QUANTITY_GRAVITY,
    QUANTITY_TIME,
    SENSOR_COUNT = QUANTITY_TIME,
};

struct column {
    int rank; /* 0: there is no such column; of several, the highest is used */
    int index;
    double scale;        /* to s, g, deg/s or microtesla; 0: the unit is unknown */
    const char *assumed; /* the logger whose unit stands in for a missing one, or NULL */
    bool repeated;
    char title[48];
};

struct columns {
    struct column time, axes[SENSOR_COUNT][3];
    int cell_count; /* of the header */
    bool counts_ms; /* WitMotion's app leaves the leading zeros off its milliseconds */
};

/* Reads the sheet's newest row as a header. Returns how many sensor columns it has. */
int columns_read(struct columns *columns, const struct sheet *sheet);

/* Reports what makes them unusable. A magnetometer, being optional, is dropped instead. */
bool columns_check(struct columns *columns, const struct sheet *sheet);

static inline bool columns_have(const struct columns *columns, enum quantity sensor)
{
    return columns->axes[sensor][0].rank > 0;
}

const char *quantity_name(enum quantity quantity);

#endif
