/* A dongle that is put down in mid-match would fill the disk with stillness. After two minutes
 * its samples are held back from the engine, and so from the history, until it moves. */
#ifndef SWINGD_CLI_SERVE_DOZE_H
#define SWINGD_CLI_SERVE_DOZE_H

#include "engine/input.h"

struct doze {
    struct sensor sensor;
    struct sample resting; /* the last sample that differed */
};

bool doze_holds_back(struct doze *doze, const struct raw_sample *raw);

#endif
