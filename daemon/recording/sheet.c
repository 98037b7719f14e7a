#include "recording/sheet.h"

#include <errno.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

bool sheet_open(struct sheet *sheet, const char *path, struct fault *fault)
{
    sheet->path = path;
    sheet->fault = fault;
    sheet->line = 0;
    sheet->line_start = sheet->line_end = sheet->buffer_used = 0;
    sheet->buffer[0] = '\0';
    csv_init(&sheet->parser, 0);
    sheet->file = fopen(path, "rb");
    return sheet->file || fault_report(fault, path, 0, "%s", strerror(errno));
}

void sheet_close(struct sheet *sheet)
{
    csv_free(&sheet->parser);
    if (sheet->file)
        fclose(sheet->file);
}

/* Keeps a whole row's worth of bytes ahead, and a line end after the file's last. */
static bool refill(struct sheet *sheet)
{
    size_t left = sheet->buffer_used - sheet->line_end;
    if (left > SHEET_MAX_ROW_BYTES + 1 || feof(sheet->file))
        return true;
    memmove(sheet->buffer, sheet->buffer + sheet->line_end, left);
    size_t used = left + fread(sheet->buffer + left, 1, SHEET_BUFFER_BYTES - left, sheet->file);
    if (ferror(sheet->file))
        return fault_report(sheet->fault, sheet->path, 0, "%s", strerror(errno));
    if (feof(sheet->file) && used > 0 && sheet->buffer[used - 1] != '\n')
        sheet->buffer[used++] = '\n';
    sheet->buffer[used] = '\0';
    sheet->buffer_used = used;
    sheet->line_end = 0;
    return true;
}

bool sheet_next_line(struct sheet *sheet)
{
    if (!refill(sheet) || sheet->line_end == sheet->buffer_used)
        return false;
    if (sheet->line++ == 0 && strncmp(sheet->buffer, BYTE_ORDER_MARK, 3) == 0)
        sheet->line_end = 3;
    sheet->line_start = sheet->line_end;

    const char *start = sheet->buffer + sheet->line_start;
    size_t length = strcspn(start, "\r\n");
    if (length >= SHEET_MAX_ROW_BYTES)
        return fault_report(sheet->fault, sheet->path, sheet->line,
                            "the line is longer than %d bytes", SHEET_MAX_ROW_BYTES);
    if (start[length] == '\0')
        return fault_report(sheet->fault, sheet->path, sheet->line,
                            "this is not plain text; unpack it, or save it as CSV in UTF-8");
    sheet->line_end += length + 1 + (start[length] == '\r' && start[length + 1] == '\n');
    return true;
}

static void on_cell(void *bytes, size_t length, void *context)
{
    struct sheet *sheet = context;
    if (sheet->cell_count == SHEET_MAX_CELLS)
        return;
    char *cell = sheet->text + sheet->text_used;
    sheet->cells[sheet->cell_count++] = cell;
    if (length > 0) {
        memcpy(cell, bytes, length);
        sheet->filled_count = sheet->cell_count;
    }
    cell[length] = '\0';
    sheet->text_used += length + 1;
}

static void on_row_end(int terminator, void *context)
{
    (void)terminator;
    ((struct sheet *)context)->row_ended = true;
}

static void begin_row(struct sheet *sheet)
{
    sheet->cell_count = sheet->filled_count = 0;
    sheet->text_used = 0;
    sheet->row_ended = false;
}

static void parse_line(struct sheet *sheet)
{
    csv_parse(&sheet->parser, sheet->buffer + sheet->line_start,
              sheet->line_end - sheet->line_start, on_cell, on_row_end, sheet);
}

void sheet_split_line(struct sheet *sheet, char delimiter)
{
    csv_set_delim(&sheet->parser, delimiter);
    begin_row(sheet);
    parse_line(sheet);
    csv_fini(&sheet->parser, on_cell, on_row_end, sheet);
}

/* A quoted cell may hold line ends, so a row may take several lines. */
static bool finish_row(struct sheet *sheet)
{
    long first_line = sheet->line;
    size_t bytes = sheet->line_end - sheet->line_start;
    while (!sheet->row_ended) {
        bool more = sheet_next_line(sheet);
        bytes += sheet->line_end - sheet->line_start;
        if (!more || bytes > SHEET_MAX_ROW_BYTES)
            return fault_report(sheet->fault, sheet->path, first_line, "a quote is never closed");
        parse_line(sheet);
    }
    return true;
}

bool sheet_next_row(struct sheet *sheet)
{
    while (sheet_next_line(sheet)) {
        const char *start = sheet->buffer + sheet->line_start;
        while (*start == ' ' || *start == '\t')
            start++;
        if (*start == '\r' || *start == '\n' || strncmp(start, "# ", 2) == 0)
            continue;
        begin_row(sheet);
        parse_line(sheet);
        if (!finish_row(sheet))
            return false;
        if (sheet->filled_count > 0)
            return true;
    }
    return false;
}
