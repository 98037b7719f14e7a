#include "engine/input.h"

static struct vec3 scaled(const int16_t counts[3], double per_count)
{
    return vec3_scale((struct vec3){counts[0], counts[1], counts[2]}, per_count);
}

struct sample sensor_convert(const struct sensor *sensor, const struct raw_sample *raw)
{
    return (struct sample){
        .t_s = (double)raw->device_us / 1e6,
        .accel_g = scaled(raw->accel, sensor->accel_range_g / 32768.0),
        .gyro_dps = scaled(raw->gyro, sensor->gyro_range_dps / 32768.0),
        .mag_ut = scaled(raw->mag, sensor->mag_nt_per_lsb / 1000.0),
        .keys = raw->keys,
    };
}
