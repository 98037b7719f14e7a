/* Puts itself between SQLite and the disk, to fail or hold its writes and syncs. */
#ifndef SWINGD_TESTS_STORE_FAULTY_DISK_H
#define SWINGD_TESTS_STORE_FAULTY_DISK_H

#include <stdatomic.h>

extern struct faulty_disk {
    atomic_int fail_in;       /* 1: the next call fails; it counts down, and 0 is never */
    atomic_bool stays_broken; /* after that, the disk is full */
    atomic_bool full, stalled;
    atomic_int held, calls, syncs;
} faulty_disk;

void faulty_disk_install(void);

#endif
