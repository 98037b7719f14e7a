#include "cli/history/export.h"
#include "cli/history/operands.h"
#include "cli/verb.h"

#include <string.h>
#include <unistd.h>

static void on_progress(double share)
{
    show_progress("Exporting", share);
}

static void tell_of_others(const json_t *dongles)
{
    fprintf(stderr, "swingd: these are the samples of dongle %s; --dongle gives those of",
            json_string_value(json_array_get(dongles, 0)));
    for (size_t i = 1; i < json_array_size(dongles); i++)
        fprintf(stderr, "%s %s", i > 1 ? " or" : "", json_string_value(json_array_get(dongles, i)));
    fputc('\n', stderr);
}

static int print_samples(struct store *store, long long id, const char *chosen)
{
    json_t *dongles = chosen ? NULL : export_dongles(store, id);
    if (json_array_size(dongles) > 1)
        tell_of_others(dongles);
    enum export_outcome outcome =
        export_samples(store, id, chosen ? chosen : json_string_value(json_array_get(dongles, 0)),
                       stdout, isatty(STDOUT_FILENO) ? NULL : on_progress);
    json_decref(dongles);

    if (outcome == EXPORT_DONE || store_error(store))
        return EXIT_SUCCESS;
    if (outcome == EXPORT_DAMAGED)
        return complain("the samples of session %lld are damaged from here on", id);
    return chosen ? complain("session %lld has no samples from dongle '%s'", id, chosen)
                  : complain("session %lld was played without a dongle, so it has no samples", id);
}

static int run(const struct arguments *arguments)
{
    const char *what =
        argument_text(arguments, "what", argument_given(arguments, "json") ? "events" : "samples");
    void (*print_table)(struct store *, int64_t, FILE *) = NULL;
    if (strcmp(what, "swings") == 0)
        print_table = export_swings;
    else if (strcmp(what, "events") == 0)
        print_table = export_events;
    else if (strcmp(what, "samples") != 0)
        return complain("--what takes samples, swings or events, not '%s'", what);
    if (argument_given(arguments, "json") && print_table != export_events)
        return complain("%s come as CSV; only events come as JSON", what);

    struct store *store = store_open(argument_database(arguments), STORE_READ);
    store_snapshot(store);
    int64_t id = operands_session(store, arguments->operands[0]);
    int status = id ? EXIT_SUCCESS : EXIT_FAILURE;
    if (id && print_table)
        print_table(store, id, stdout);
    else if (id)
        status = print_samples(store, id, argument_text(arguments, "dongle", NULL));
    return operands_finish(store, status);
}

const struct verb export_verb = {
    .name = "export",
    .operands = "ID",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print a session's raw samples, swings or events. ID may be 'last'.",
    .example = "swingd export last > match.csv",
    .options =
        (const struct verb_option[]){
            OPTION_DB,
            {"what", "KIND", "samples (CSV, the default), swings (CSV) or events (JSON Lines)"},
            {"json", NULL, "the same as --what events"},
            {"dongle", "ID", "whose samples (default: the first that swung)"},
            {0}},
    .run = run,
};
