/* Picks the command, runs it, and sees its output out of the door. */
#include "cli/help/help.h"
#include "cli/main/desktop.h"
#include "cli/main/language.h"
#include "cli/report.h"
#include "cli/tester/prepare.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/sandbox.h"
#include "os/system.h"
#include "os/terminal.h"
#include "source/language.h"

#include <string.h>

/* Each is defined in its own file in commands/. */
extern const struct command solve_command, show_command, check_command, lengths_command,
    count_command, validate_command, gen_command, rate_command, test_command, grade_command,
    audit_command, export_command;

/* help.c puts a heading before test, solve, grade and gen. */
const struct command *const commands[] = {&test_command,
                                          &check_command,
                                          &solve_command,
                                          &show_command,
                                          &lengths_command,
                                          &count_command,
                                          &grade_command,
                                          &export_command,
                                          &audit_command,
                                          &validate_command,
                                          &gen_command,
                                          &rate_command,
                                          NULL};

static const struct command *find_command(const char *name)
{
    const struct command *const *command = commands;
    while (*command && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

static int print_and_release(struct buffer *text)
{
    int code = print_buffer(text);
    buffer_release(text);
    return code;
}

static int print_help(const struct command *command)
{
    struct buffer text = {0};
    write_command_help(&text, command);
    return print_and_release(&text);
}

static int run(const struct command *command, int count, char **words)
{
    struct arguments arguments;
    int code = command_parse(command, count, words, &arguments);
    if (code != EXIT_DONE) {
        return code;
    }
    return flag_given(&arguments, "help") ? print_help(command) : command->run(&arguments);
}

static void write_version(struct buffer *out)
{
    buffer_printf(out, "thinice %s\n", thinice_version());
}

/* The last three are how the build makes the files that it installs. */
static const struct {
    const char *word;
    void (*write)(struct buffer *out);
} PAGES[] = {{"help", write_overview},
             {"--help", write_overview},
             {"-h", write_overview},
             {"--version", write_version},
             {"--help=man", write_man_page},
             {"--help=bash", write_bash_completion},
             {"--help=zsh", write_zsh_completion}};

static int refuse_command(const char *word)
{
    return report(
        EXIT_BAD_INPUT,
        tr("'%s' is neither a command nor a file here; 'thinice --help' lists the commands"), word);
}

/* Notepad adds .txt to a source's name, and Explorer then hides that ending. */
static bool is_misnamed_source(const char *path)
{
    enum { LARGEST_SOURCE = 1 << 16 };
    struct buffer text = {0};
    if (path_kind(path) == PATH_FILE) {
        file_load(path, LARGEST_SOURCE, &text);
    }
    bool is_source = language_of_text(&text) != LANGUAGE_COMMAND;
    buffer_release(&text);
    return is_source;
}

static int dispatch(int count, char **words)
{
    if (count < 2) {
        if (stream_is_terminal(stdin)) {
            report(EXIT_DONE, tr("type the cases to solve, or press %s and try 'thinice --help'"),
                   END_OF_INPUT_KEY);
        }
        return run(&solve_command, count, words);
    }
    if (find_command(words[1])) {
        return run(find_command(words[1]), count - 1, words + 1);
    }
    if (count > 2 && strcmp(words[1], "help") == 0) {
        return find_command(words[2]) ? print_help(find_command(words[2]))
                                      : refuse_command(words[2]);
    }
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        if (strcmp(words[1], PAGES[i].word) == 0) {
            struct buffer text = {0};
            PAGES[i].write(&text);
            return print_and_release(&text);
        }
    }
    if (is_testable_file(words[1]) || starts_with(words[1], "--problem") ||
        starts_with(words[1], "--reference")) {
        return run(&test_command, count, words);
    }
    if (is_misnamed_source(words[1])) {
        return report(EXIT_BAD_INPUT,
                      tr("%s looks like a program; to test it, make its name end in .c, .cpp, .py "
                         "or .java"),
                      words[1]);
    }
    bool is_for_solve = words[1][0] == '-' || path_kind(words[1]) != PATH_MISSING;
    return is_for_solve ? run(&solve_command, count, words) : refuse_command(words[1]);
}

int main(int count, char **words)
{
    sandbox_supervise_if_asked(count, words);
    system_start(&count, &words);
    bool from_desktop = started_from_desktop(count, words);
    int code = choose_language(&count, words);
    if (code == EXIT_DONE) {
        code = from_desktop && count < 2 ? desktop_explain() : dispatch(count, words);
    }
    code = flush_output(code);
    if (from_desktop) {
        desktop_keep_window_open();
    }
    interrupt_finish();
    return code;
}
