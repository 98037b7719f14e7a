/* The rows of a delimited text file, one at a time, in constant memory. */
#ifndef SWINGD_RECORDING_SHEET_H
#define SWINGD_RECORDING_SHEET_H

#include "recording/fault.h"

#include <csv.h>

enum {
    SHEET_MAX_CELLS = 256,
    SHEET_MAX_ROW_BYTES = 16384,
    SHEET_BUFFER_BYTES = 4 * SHEET_MAX_ROW_BYTES,
};

struct sheet {
    const char *path;
    struct fault *fault;
    long line; /* the newest, from 1 */

    /* The newest row. Cells are trimmed; those past the limit are left out. */
    const char *cells[SHEET_MAX_CELLS];
    int cell_count;
    int filled_count; /* up to the last cell that is not empty */

    FILE *file;
    struct csv_parser parser;
    bool row_ended;
    size_t text_used, line_start, line_end, buffer_used;
    char text[SHEET_MAX_ROW_BYTES + SHEET_MAX_CELLS];
    char buffer[SHEET_BUFFER_BYTES + 2];
};

/* `path` and `fault` must outlive the sheet. Close it even if this fails. */
bool sheet_open(struct sheet *sheet, const char *path, struct fault *fault);
void sheet_close(struct sheet *sheet);

/* For finding the header: moves to the next line, which can then be split by any delimiter. */
bool sheet_next_line(struct sheet *sheet);
void sheet_split_line(struct sheet *sheet, char delimiter);

/* The next row that is neither empty nor a "# " remark, by the delimiter last used. False at the
 * end, or at a fault. */
bool sheet_next_row(struct sheet *sheet);

#endif
