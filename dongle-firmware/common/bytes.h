/* Integers in byte arrays, at any alignment. */
#ifndef SWINGD_BYTES_H
#define SWINGD_BYTES_H

#include <stdint.h>

static inline uint16_t bytes_be16(const uint8_t *at)
{
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint16_t bytes_le16(const uint8_t *at)
{
    return (uint16_t)(at[1] << 8 | at[0]);
}

static inline uint32_t bytes_le32(const uint8_t *at)
{
    return (uint32_t)bytes_le16(at + 2) << 16 | bytes_le16(at);
}

static inline void bytes_le16_xyz(const uint8_t *at, int16_t xyz[3])
{
    for (int axis = 0; axis < 3; axis++)
        xyz[axis] = (int16_t)bytes_le16(at + 2 * axis);
}

#endif
