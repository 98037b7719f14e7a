#include "cli/history/export.h"
#include "cli/history/operands.h"
#include "cli/verb.h"
#include "cli/viewer.h"

static int run(const struct arguments *arguments)
{
    bool as_json = argument_given(arguments, "json");
    struct store *store = store_open(argument_database(arguments), STORE_READ);
    int64_t id = operands_session(store, arguments->operands[0]);
    if (id && as_json)
        export_events(store, id, stdout);
    int status = operands_finish(store, id ? EXIT_SUCCESS : EXIT_FAILURE);
    return status != EXIT_SUCCESS || as_json ? status
                                             : viewer_open(argument_database(arguments), id);
}

const struct verb replay_verb = {
    .name = "replay",
    .operands = "ID",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Watch a session in the browser. ID may be 'last'.",
    .example = "swingd replay last",
    .options =
        (const struct verb_option[]){
            OPTION_DB, {"json", NULL, "print its events as JSON Lines instead"}, {0}},
    .run = run,
};
