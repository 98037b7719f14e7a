#include "faulty_disk.h"

#include <sqlite3.h>
#include <stddef.h>
#include <unistd.h>

struct faulty_disk faulty_disk;

static sqlite3_vfs *real_vfs;

/* SQLite has one set of methods for a database, and another for logs and journals. */
static struct methods {
    sqlite3_io_methods faulty;
    const sqlite3_io_methods *real;
} method_sets[2];

static const sqlite3_io_methods *real_methods(const sqlite3_file *file)
{
    return ((const struct methods *)file->pMethods)->real;
}

static int fault(int code)
{
    faulty_disk.calls++;
    if (faulty_disk.stalled) {
        faulty_disk.held++;
        while (faulty_disk.stalled)
            usleep(1000);
    }
    if (faulty_disk.fail_in > 0 && --faulty_disk.fail_in == 0) {
        faulty_disk.full = faulty_disk.stays_broken;
        return code;
    }
    return faulty_disk.full ? SQLITE_FULL : SQLITE_OK;
}

/* A failing write is torn: half of it gets there. */
static int write_file(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    int code = fault(SQLITE_IOERR_WRITE);
    int real_code = code == SQLITE_FULL
                        ? code
                        : real_methods(file)->xWrite(file, bytes, code ? size / 2 : size, offset);
    return code ? code : real_code;
}

/* Nothing is really synced, as no test cuts the power. */
static int sync_file(sqlite3_file *file, int flags)
{
    (void)file, (void)flags;
    faulty_disk.syncs++;
    return fault(SQLITE_IOERR_FSYNC);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out)
{
    (void)vfs;
    int code = real_vfs->xOpen(real_vfs, name, file, flags, out);
    if (code != SQLITE_OK)
        return code;
    struct methods *set = &method_sets[(flags & SQLITE_OPEN_MAIN_DB) != 0];
    if (!set->real) {
        *set = (struct methods){*file->pMethods, file->pMethods};
        set->faulty.xWrite = write_file;
        set->faulty.xSync = sync_file;
    }
    file->pMethods = &set->faulty;
    return code;
}

void faulty_disk_install(void)
{
    static sqlite3_vfs vfs;
    real_vfs = sqlite3_vfs_find("unix");
    vfs = *real_vfs;
    vfs.zName = "faulty";
    vfs.xOpen = open_file;
    sqlite3_vfs_register(&vfs, 1);
}
