/* The rows of a delimited text file, one at a time, in constant memory. */
#ifndef SWINGD_RECORDING_TABLE_H
#define SWINGD_RECORDING_TABLE_H

#include "recording/fault.h"

#include <csv.h>

enum {
    TABLE_MAX_CELLS = 256,
    TABLE_MAX_ROW_BYTES = 16384,
    TABLE_BUFFER_BYTES = 4 * TABLE_MAX_ROW_BYTES,
};

struct table {
    const char *path;
    struct fault *fault;
    long line; /* the newest, from 1 */

    /* The newest row. Cells are trimmed; those past the limit are left out. */
    const char *cells[TABLE_MAX_CELLS];
    int cell_count;
    int filled_count; /* up to the last cell that is not empty */

    FILE *file;
    struct csv_parser parser;
    bool row_ended;
    size_t text_used, line_start, line_end, buffer_used;
    char text[TABLE_MAX_ROW_BYTES + TABLE_MAX_CELLS];
    char buffer[TABLE_BUFFER_BYTES + 2];
};

/* `path` and `fault` must outlive the table. Close it even if this fails. */
bool table_open(struct table *table, const char *path, struct fault *fault);
void table_close(struct table *table);

/* For finding the header: moves to the next line, which can then be split by any delimiter. */
bool table_next_line(struct table *table);
void table_split_line(struct table *table, char delimiter);

/* The next row that is neither empty nor a "# " remark, by the delimiter last used. False at the
 * end, or at a fault. */
bool table_next_row(struct table *table);

#endif
