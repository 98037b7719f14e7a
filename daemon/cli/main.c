/* Picks the verb, parses its options from its table, and prints help from the same table. */
#include "cli/verb.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_OPTIONS = 32,
    EXIT_USAGE = 2
};

static const struct verb *const verbs[] = {
    &serve_verb,    &link_verb,   &devices_verb, &provision_verb, &doctor_verb,
    &sessions_verb, &replay_verb, &export_verb,  &verify_verb,    &backup_verb,
    &import_verb,   &delete_verb, &analyze_verb, &sim_verb,
};
enum {
    VERB_COUNT = sizeof verbs / sizeof verbs[0]
};

static void print_verbs(void)
{
    puts("swingd: badminton and mini golf for anyone with a cheap IMU.\n\n"
         "Usage: swingd [VERB] [OPTION]...\n\nVerbs:");
    for (int i = 0; i < VERB_COUNT; i++)
        printf("  %-10s %s\n", verbs[i]->name, verbs[i]->summary);
    puts("\nWith no verb it serves. 'swingd VERB --help' lists a verb's options.");
}

static void print_help(const struct verb *verb)
{
    printf("Usage: swingd %s [OPTION]... %s\n\n%s\n\nOptions:\n", verb->name,
           verb->operands ? verb->operands : "", verb->summary);
    for (const struct verb_option *option = verb->options; option->name; option++) {
        char usage[64];
        snprintf(usage, sizeof usage, "--%s %s", option->name, option->value ? option->value : "");
        printf("  %-20s %s\n", usage, option->help);
    }
    printf("\nExample:\n  %s\n", verb->example);
}

static bool takes_value(const char *word)
{
    for (int i = 0; i < VERB_COUNT; i++)
        for (const struct verb_option *option = verbs[i]->options; option->name; option++)
            if (option->value && strncmp(word, "--", 2) == 0 && strcmp(word + 2, option->name) == 0)
                return true;
    return false;
}

/* The verb is the first word that is neither an option nor an option's value; 0 if none is. */
static int find_verb_word(int argc, char **argv)
{
    for (int i = 1; i < argc; i += takes_value(argv[i]) ? 2 : 1)
        if (argv[i][0] != '-')
            return i;
    return 0;
}

static int misuse(const struct verb *verb, const char *cause, const char *word)
{
    complain("%s %s; see 'swingd %s --help'", cause, word, verb->name);
    return EXIT_USAGE;
}

static int run(const struct verb *verb, bool named, int argc, char **argv,
               struct arguments *arguments)
{
    struct option table[MAX_OPTIONS] = {{"help", no_argument, NULL, 'h'},
                                        {"version", no_argument, NULL, 'V'}};
    for (int i = 0; verb->options[i].name; i++)
        table[i + 2] =
            (struct option){verb->options[i].name,
                            verb->options[i].value ? required_argument : no_argument, NULL, 0};

    for (int found, index; (found = getopt_long(argc, argv, ":h", table, &index)) != -1;) {
        if (found == 'h') {
            named ? print_help(verb) : print_verbs();
            return EXIT_SUCCESS;
        }
        if (found == 'V') {
            puts("swingd " SWINGD_VERSION);
            return EXIT_SUCCESS;
        }
        if (found != 0)
            return misuse(verb, found == ':' ? "a value must follow" : "unknown option",
                          argv[optind - 1]);
        const char *name = table[index].name;
        if (!argument_given(arguments, name))
            json_object_set_new(arguments->options, name, json_array());
        /* A file's name need not be UTF-8. */
        json_array_append_new(json_object_get(arguments->options, name),
                              json_string_nocheck(optarg ? optarg : ""));
    }

    arguments->operands = argv + optind + named;
    arguments->operand_count = argc - optind - named;
    if (arguments->operand_count < verb->min_operands)
        return misuse(verb, "missing", verb->operands);
    if (arguments->operand_count > verb->max_operands)
        return misuse(verb, "unexpected argument", arguments->operands[verb->max_operands]);
    return verb->run(arguments);
}

int main(int argc, char **argv)
{
    int word = find_verb_word(argc, argv);
    const struct verb *verb = word ? NULL : &serve_verb;
    for (int i = 0; word && i < VERB_COUNT; i++)
        if (strcmp(verbs[i]->name, argv[word]) == 0)
            verb = verbs[i];
    if (!verb) {
        complain("unknown verb '%s'; 'swingd --help' lists them", argv[word]);
        return EXIT_USAGE;
    }

    struct arguments arguments = {.options = json_object()};
    int status = run(verb, word != 0, argc, argv, &arguments);
    json_decref(arguments.options);
    if (fflush(stdout) != 0 || ferror(stdout))
        return complain("cannot write the output: %s", strerror(errno));
    return status;
}
