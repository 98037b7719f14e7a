/* Other programs that have a serial port, or may take it. Nothing here opens the port. */
#ifndef SWINGD_CLI_DOCTOR_RIVALS_H
#define SWINGD_CLI_DOCTOR_RIVALS_H

#include <stdbool.h>

struct process {
    int pid; /* 0: none */
    char name[32];
};

/* Only root sees what other users' processes have open. */
struct process rivals_holder(const char *path);

/* Whether ModemManager is running, and no udev rule keeps it off this port. */
bool rivals_modem_manager_probes(const char *path);

bool rivals_same_file(const char *path, const char *other);

#endif
