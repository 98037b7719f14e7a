/* 64-bit ids and seeds travel as 16 hex digits, since a JSON number cannot hold them. */
#ifndef SWINGD_ENGINE_HEX_ID_H
#define SWINGD_ENGINE_HEX_ID_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

json_t *hex_id_json(uint64_t id);

/* False if `json` is anything but a string of 16 hex digits. */
bool hex_id_read(const json_t *json, uint64_t *id);

#endif
