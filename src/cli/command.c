/* Parsing a command's arguments by its table. */
#include "cli/command.h"

#include "cli/report.h"
#include "messages/messages.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns: an operand in its place, or a flag's index above any letter. */
enum { OPERAND = 1, FIRST_FLAG = 256 };

const struct flag *command_flag(const struct command *command, int index)
{
    static const struct flag COMMON[] = {
        {"lang", "en|zh", TR_LATER("the language of words for people (default: your system's)"), 0},
        {"help", NULL, TR_LATER("show this help"), 'h'}};
    for (int list = 0; list < MAX_FLAG_LISTS && command->flags[list]; list++) {
        for (const struct flag *flag = command->flags[list]; flag->name; flag++) {
            if (index-- == 0) {
                return flag;
            }
        }
    }
    return index < (int)COUNT_OF(COMMON) ? &COMMON[index] : NULL;
}

static int flag_index(const struct command *command, const char *name)
{
    const struct flag *flag = NULL;
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        if (strcmp(flag->name, name) == 0) {
            return index;
        }
    }
    return -1;
}

/* The table entry for one of getopt_long's codes, or -1. */
static int index_of_code(const struct command *command, int code)
{
    const struct flag *flag = NULL;
    for (int index = 0; code != 0 && (flag = command_flag(command, index)); index++) {
        if (code == flag->letter || code == FIRST_FLAG + index) {
            return index;
        }
    }
    return -1;
}

struct getopt_tables {
    struct option options[MAX_FLAGS + 1];
    char letters[2 * MAX_FLAGS + 3];
};

static void fill_tables(const struct command *command, struct getopt_tables *tables)
{
    *tables = (struct getopt_tables){.letters = "-:"}; /* operands in order, and no messages */
    char *letter = tables->letters + 2;
    const struct flag *flag = NULL;
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        assert(index < MAX_FLAGS);
        tables->options[index] = (struct option){
            flag->name, flag->value ? required_argument : no_argument, NULL, FIRST_FLAG + index};
        if (flag->letter) {
            *letter++ = flag->letter;
        }
        if (flag->letter && flag->value) {
            *letter++ = ':';
        }
    }
}

static int refuse_flag(const struct arguments *arguments, int code, const char *word)
{
    int index = index_of_code(arguments->command, optopt);
    if (index < 0) {
        return optopt ? report_usage(arguments, tr("there is no flag -%c"), optopt)
                      : report_usage(arguments, tr("there is no flag %s"), word);
    }
    const struct flag *flag = command_flag(arguments->command, index);
    return code == ':'
               ? report_usage(arguments, tr("--%s needs a value: %s"), flag->name, flag->value)
               : report_usage(arguments, tr("--%s takes no value"), flag->name);
}

/* getopt_long accepts any unique start of a name, which a later flag could make ambiguous. */
static bool is_abbreviation(const struct flag *flag, const char *word)
{
    return strncmp(word, "--", 2) == 0 && strcspn(word + 2, "=") != strlen(flag->name);
}

static int check_operands(const struct arguments *arguments)
{
    const struct command *command = arguments->command;
    if (arguments->operand_count < command->least_operands) {
        return report_usage(arguments, tr("%s needs %.*s"), command->name,
                            (int)strcspn(command->operands, "\n"), command->operands);
    }
    if (command->most_operands >= 0 && arguments->operand_count > command->most_operands) {
        return report_usage(arguments, tr("'%s' is one argument too many"),
                            arguments->operands[command->most_operands]);
    }
    return EXIT_DONE;
}

int command_parse(const struct command *command, int count, char **words,
                  struct arguments *arguments)
{
    struct getopt_tables tables;
    fill_tables(command, &tables);
    /* Operands move down over words that have been read. */
    *arguments = (struct arguments){.command = command, .operands = words, .dashes_at = -1};
    int at = 1;
    for (int code = 0;
         (code = getopt_long(count, words, tables.letters, tables.options, NULL)) != -1;
         at = optind) {
        int index = index_of_code(command, code);
        if (code == OPERAND) {
            words[arguments->operand_count++] = optarg;
        } else if (index < 0) {
            return refuse_flag(arguments, code, words[at]);
        } else if (is_abbreviation(command_flag(command, index), words[at])) {
            return report_usage(arguments, tr("there is no flag %s; did you mean --%s?"), words[at],
                                command_flag(command, index)->name);
        } else {
            arguments->values[index] = optarg ? optarg : "";
        }
    }
    if (at < count) {
        arguments->dashes_at = arguments->operand_count;
    }
    for (at = optind; at < count; at++) {
        words[arguments->operand_count++] = words[at];
    }
    words[arguments->operand_count] = NULL;
    return flag_given(arguments, "help") ? EXIT_DONE : check_operands(arguments);
}

const char *flag_text(const struct arguments *arguments, const char *name)
{
    int index = flag_index(arguments->command, name);
    return index < 0 ? NULL : arguments->values[index];
}

void flag_set(struct arguments *arguments, const char *name, const char *text)
{
    int index = flag_index(arguments->command, name);
    if (index >= 0) {
        arguments->values[index] = text;
    }
}

bool flag_number(const struct arguments *arguments, const char *name, uint64_t least, uint64_t most,
                 uint64_t *value)
{
    const char *text = flag_text(arguments, name);
    if (!text) {
        return true;
    }
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (text[0] < '0' || text[0] > '9' || *end != '\0' || errno != 0 || number < least ||
        number > most) {
        report_usage(arguments,
                     tr("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'"),
                     name, least, most, text);
        return false;
    }
    *value = number;
    return true;
}

bool flag_seconds(const struct arguments *arguments, const char *name, double *value)
{
    const double most = 1e9;
    const char *text = flag_text(arguments, name);
    if (!text) {
        return true;
    }
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (*end != '\0' || !(seconds > 0 && seconds <= most)) {
        report_usage(arguments,
                     tr("--%s takes a positive number of seconds, such as 2.5, not '%s'"), name,
                     text);
        return false;
    }
    *value = seconds;
    return true;
}

bool flag_choice(const struct arguments *arguments, const char *name, int *value)
{
    const char *text = flag_text(arguments, name);
    if (!text) {
        return true;
    }
    const char *all = command_flag(arguments->command, flag_index(arguments->command, name))->value;
    assert(all);
    const char *choice = all;
    for (int index = 0; *choice != '\0'; index++) {
        size_t length = strcspn(choice, "|");
        if (length == strlen(text) && strncmp(choice, text, length) == 0) {
            *value = index;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    report_usage(arguments, tr("--%s takes %s, not '%s'"), name, all, text);
    return false;
}

static bool equals_in_any_case(const char *word, const char *lower)
{
    while (*lower != '\0' && tolower((unsigned char)*word) == *lower) {
        word++, lower++;
    }
    return *word == '\0' && *lower == '\0';
}

thinice_puzzle puzzle_named(const char *word)
{
    static const struct {
        const char *name;
        thinice_puzzle puzzle;
    } NAMES[] = {{"bone", THINICE_BONE},    {"1010", THINICE_BONE},
                 {"hdu1010", THINICE_BONE}, {"2110", THINICE_BONE},
                 {"zoj2110", THINICE_BONE}, {"curling", THINICE_CURLING},
                 {"3009", THINICE_CURLING}, {"poj3009", THINICE_CURLING},
                 {"1144", THINICE_CURLING}, {"aoj1144", THINICE_CURLING}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (equals_in_any_case(word, NAMES[i].name)) {
            return NAMES[i].puzzle;
        }
    }
    return THINICE_ANY_PUZZLE;
}

bool operand_puzzle(const struct arguments *arguments, thinice_puzzle *puzzle)
{
    const char *name = arguments->operand_count > 0 ? arguments->operands[0] : "";
    *puzzle = puzzle_named(name);
    if (*puzzle == THINICE_ANY_PUZZLE) {
        report_usage(arguments,
                     tr("name the puzzle first: bone (1010) or curling (3009), not '%s'"), name);
    }
    return *puzzle != THINICE_ANY_PUZZLE;
}
