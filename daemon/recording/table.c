#include "recording/table.h"

#include <errno.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

bool table_open(struct table *table, const char *path, struct fault *fault)
{
    table->path = path;
    table->fault = fault;
    table->line = 0;
    table->line_start = table->line_end = table->buffer_used = 0;
    table->buffer[0] = '\0';
    csv_init(&table->parser, 0);
    table->file = fopen(path, "rb");
    return table->file || fault_report(fault, path, 0, "%s", strerror(errno));
}

void table_close(struct table *table)
{
    csv_free(&table->parser);
    if (table->file)
        fclose(table->file);
}

/* Keeps a whole row's worth of bytes ahead, and a line end after the file's last. */
static bool refill(struct table *table)
{
    size_t left = table->buffer_used - table->line_end;
    if (left > TABLE_MAX_ROW_BYTES + 1 || feof(table->file))
        return true;
    memmove(table->buffer, table->buffer + table->line_end, left);
    size_t used = left + fread(table->buffer + left, 1, TABLE_BUFFER_BYTES - left, table->file);
    if (ferror(table->file))
        return fault_report(table->fault, table->path, 0, "%s", strerror(errno));
    if (feof(table->file) && used > 0 && table->buffer[used - 1] != '\n')
        table->buffer[used++] = '\n';
    table->buffer[used] = '\0';
    table->buffer_used = used;
    table->line_end = 0;
    return true;
}

bool table_next_line(struct table *table)
{
    if (!refill(table) || table->line_end == table->buffer_used)
        return false;
    if (table->line++ == 0 && strncmp(table->buffer, BYTE_ORDER_MARK, 3) == 0)
        table->line_end = 3;
    table->line_start = table->line_end;

    const char *start = table->buffer + table->line_start;
    size_t length = strcspn(start, "\r\n");
    if (length >= TABLE_MAX_ROW_BYTES)
        return fault_report(table->fault, table->path, table->line,
                            "the line is longer than %d bytes", TABLE_MAX_ROW_BYTES);
    if (start[length] == '\0')
        return fault_report(table->fault, table->path, table->line,
                            "this is not plain text; unpack it, or save it as CSV in UTF-8");
    table->line_end += length + 1 + (start[length] == '\r' && start[length + 1] == '\n');
    return true;
}

static void on_cell(void *bytes, size_t length, void *context)
{
    struct table *table = context;
    if (table->cell_count == TABLE_MAX_CELLS)
        return;
    char *cell = table->text + table->text_used;
    table->cells[table->cell_count++] = cell;
    if (length > 0) {
        memcpy(cell, bytes, length);
        table->filled_count = table->cell_count;
    }
    cell[length] = '\0';
    table->text_used += length + 1;
}

static void on_row_end(int terminator, void *context)
{
    (void)terminator;
    ((struct table *)context)->row_ended = true;
}

static void begin_row(struct table *table)
{
    table->cell_count = table->filled_count = 0;
    table->text_used = 0;
    table->row_ended = false;
}

static void parse_line(struct table *table)
{
    csv_parse(&table->parser, table->buffer + table->line_start,
              table->line_end - table->line_start, on_cell, on_row_end, table);
}

void table_split_line(struct table *table, char delimiter)
{
    csv_set_delim(&table->parser, delimiter);
    begin_row(table);
    parse_line(table);
    csv_fini(&table->parser, on_cell, on_row_end, table);
}

/* A quoted cell may hold line ends, so a row may take several lines. */
static bool finish_row(struct table *table)
{
    long first_line = table->line;
    size_t bytes = table->line_end - table->line_start;
    while (!table->row_ended) {
        bool more = table_next_line(table);
        bytes += table->line_end - table->line_start;
        if (!more || bytes > TABLE_MAX_ROW_BYTES)
            return fault_report(table->fault, table->path, first_line, "a quote is never closed");
        parse_line(table);
    }
    return true;
}

bool table_next_row(struct table *table)
{
    while (table_next_line(table)) {
        const char *start = table->buffer + table->line_start;
        while (*start == ' ' || *start == '\t')
            start++;
        if (*start == '\r' || *start == '\n' || strncmp(start, "# ", 2) == 0)
            continue;
        begin_row(table);
        parse_line(table);
        if (!finish_row(table))
            return false;
        if (table->filled_count > 0)
            return true;
    }
    return false;
}
