/* --help. */
#include "cli/help/help.h"

#include "messages/messages.h"
#include "messages/width.h"

#include <string.h>

enum { PAGE_WIDTH = 80, FLAG_HELP_COLUMN = 28, COMMAND_HELP_COLUMN = 12 };

const char PROGRAM_SUMMARY[] =
    "find the faulty line in a solution to any judge problem, and solve two grid puzzles";

const char *const PROGRAM_DESCRIPTION = TR_LATER(
    "Thin Ice finds the faulty line of a wrong program, for any judge problem. It also solves two "
    "problems exactly, and shows why each answer holds. In bone (HDU 1010) you reach the door in "
    "exactly T steps, never reusing a cell. In curling (POJ 3009) you slide a stone to the goal in "
    "the fewest throws, and each block that it hits vanishes.\n"
    "Where a command takes a PUZZLE, write bone or curling, or a judge's number such as 1010. With "
    "no FILE, or with -, it reads standard input.");

/* Each heading goes before the command that it names. */
static const struct {
    const char *first_command, *heading;
} COMMAND_GROUPS[] = {{"test", TR_LATER("For students whose program is not accepted:")},
                      {"solve", TR_LATER("For anyone with a board to solve:")},
                      {"grade", TR_LATER("For teachers:")},
                      {"gen", TR_LATER("For making tests and puzzles:")}};

const char *const EXIT_CODE_MEANINGS[] = {
    TR_LATER("done, or the check held"), TR_LATER("the check failed"),
    TR_LATER("bad usage or bad input"), TR_LATER("some case is UNKNOWN"),
    TR_LATER("a read, a write or memory failed")};

void write_each_line(struct buffer *out, const char *before, const char *lines, const char *after)
{
    while (*lines != '\0') {
        size_t length = strcspn(lines, "\n");
        buffer_printf(out, "%s%.*s%s", before, (int)length, lines, after);
        lines += length + (lines[length] == '\n');
    }
}

/* Goes on from `column`, and starts each line at `indent`. A newline starts a paragraph. */
static void write_wrapped(struct buffer *out, const char *text, int column, int indent)
{
    if (column > 0 && column + 2 > indent) {
        buffer_add_char(out, '\n');
        column = 0;
    }
    for (; *text != '\0'; column = 0) {
        size_t size = wrapped_line_size(text, PAGE_WIDTH - indent);
        buffer_printf(out, "%*s%.*s\n%s", indent - column, "", (int)size, text,
                      text[size] == '\n' ? "\n" : "");
        text += size + strspn(text + size, " \n");
    }
}

static void write_heading(struct buffer *out, const char *heading)
{
    buffer_printf(out, "\n%s\n", heading);
}

void write_overview(struct buffer *out)
{
    buffer_add_text(out, tr("Usage: thinice COMMAND [ARGUMENT...]\n"
                            "       thinice SOURCE       (test it, and find the faulty line)\n"
                            "       thinice FILE         (solve the boards in it)\n\n"));
    write_wrapped(out, tr(PROGRAM_DESCRIPTION), 0, 0);
    for (const struct command *const *command = commands; *command; command++) {
        for (size_t i = 0; i < COUNT_OF(COMMAND_GROUPS); i++) {
            if (strcmp(COMMAND_GROUPS[i].first_command, (*command)->name) == 0) {
                write_heading(out, tr(COMMAND_GROUPS[i].heading));
            }
        }
        buffer_printf(out, "  %s", (*command)->name);
        write_wrapped(out, tr((*command)->summary), 2 + (int)strlen((*command)->name),
                      COMMAND_HELP_COLUMN);
    }
    write_heading(out, tr("Exit codes:"));
    for (int code = EXIT_DONE; code <= EXIT_SYSTEM; code++) {
        buffer_printf(out, "  %d  %s\n", code, tr(EXIT_CODE_MEANINGS[code]));
    }
    write_heading(out, tr("Examples:"));
    buffer_add_text(out, "  thinice mine.cpp\n"
                         "  thinice mine.cpp --reference accepted.cpp --shape shape.txt\n"
                         "  thinice solve --route boards.in\n\n");
    write_wrapped(out,
                  tr("'thinice COMMAND --help' tells more, and 'thinice --version' gives the "
                     "version. Add --lang zh for Chinese."),
                  0, 0);
}

static void write_flag(struct buffer *out, const struct flag *flag)
{
    size_t start = out->size;
    buffer_add_text(out, "  ");
    if (flag->letter) {
        buffer_printf(out, "-%c, ", flag->letter);
    }
    buffer_printf(out, "--%s", flag->name);
    if (flag->value) {
        buffer_printf(out, " %s", flag->value);
    }
    write_wrapped(out, tr(flag->help), (int)(out->size - start), FLAG_HELP_COLUMN);
}

void write_command_help(struct buffer *out, const struct command *command)
{
    const char *lead = tr("Usage:");
    int lead_width = text_width(lead, strlen(lead));
    for (const char *form = command->operands; *form != '\0'; lead = "") {
        size_t length = strcspn(form, "\n");
        write_padded(out, lead, lead_width);
        buffer_printf(out, " thinice %s [FLAG...] %.*s\n", command->name, (int)length, form);
        form += length + (form[length] == '\n');
    }
    buffer_add_char(out, '\n');
    write_wrapped(out, tr(command->description), 0, 0);
    write_heading(out, tr("Flags:"));
    const struct flag *flag = NULL;
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        write_flag(out, flag);
    }
    write_heading(out, tr("Examples:"));
    write_each_line(out, "  ", command->examples, "\n");
}
