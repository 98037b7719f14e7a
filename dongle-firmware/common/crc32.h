/* CRC-32 as zlib computes it, for boards that have no zlib. */
#ifndef SWINGD_CRC32_H
#define SWINGD_CRC32_H

#include <stddef.h>
#include <stdint.h>

uint32_t crc32_of(const uint8_t *bytes, size_t size);

#endif
