#include "cli/history/operands.h"
#include "cli/verb.h"
#include "store/changes.h"

#include <limits.h>
#include <unistd.h>

static bool user_agrees(const json_t *ids)
{
    if (!isatty(STDIN_FILENO)) {
        complain("nothing was deleted: with no terminal to ask on, confirm with --yes");
        return false;
    }
    fputs(json_array_size(ids) > 1 ? "Delete sessions" : "Delete session", stderr);
    for (size_t i = 0; i < json_array_size(ids); i++)
        fprintf(stderr, "%s %lld", i ? "," : "", json_integer_value(json_array_get(ids, i)));
    fputs(" for good? [y/N] ", stderr);
    char answer[16];
    if (fgets(answer, sizeof answer, stdin) && rpmatch(answer) == 1)
        return true;
    complain("nothing was deleted");
    return false;
}

static int delete_all(struct store *store, const json_t *ids, bool as_json)
{
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < json_array_size(ids) && !store_error(store); i++) {
        json_int_t id = json_integer_value(json_array_get(ids, i));
        if (!store_delete(store, id)) {
            if (!store_error(store))
                status = complain("session %lld is still being recorded", id);
        } else if (as_json) {
            print_json_line(json_pack("{s:I}", "deleted", id));
        } else {
            printf("Deleted session %lld.\n", id);
        }
    }
    return status;
}

static int run(const struct arguments *arguments)
{
    struct store *store = store_open(argument_database(arguments), STORE_CHANGE);
    json_t *ids = operands_sessions(store, arguments->operands, arguments->operand_count);
    int status = EXIT_FAILURE;
    if (ids && (argument_given(arguments, "yes") || user_agrees(ids)))
        status = delete_all(store, ids, argument_given(arguments, "json"));
    json_decref(ids);
    return operands_finish(store, status);
}

const struct verb delete_verb = {
    .name = "delete",
    .operands = "ID...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Delete sessions for good, and give their space back.",
    .example = "swingd delete 12 13",
    .options =
        (const struct verb_option[]){OPTION_DB, OPTION_JSON, {"yes", NULL, "do not ask"}, {0}},
    .run = run,
};
