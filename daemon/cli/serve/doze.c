#include "cli/serve/doze.h"

#define STILL_S 120.0
#define STILL_DPS 2.5 /* above a cheap gyro's noise, below a hand's tremor */
#define STILL_G 0.06

bool doze_holds_back(struct doze *doze, const struct raw_sample *raw)
{
    struct sample sample = sensor_convert(&doze->sensor, raw);
    if (sample.keys != doze->resting.keys ||
        vec3_length(vec3_sub(sample.gyro_dps, doze->resting.gyro_dps)) > STILL_DPS ||
        vec3_length(vec3_sub(sample.accel_g, doze->resting.accel_g)) > STILL_G)
        doze->resting = sample;
    return sample.t_s - doze->resting.t_s > STILL_S;
}
