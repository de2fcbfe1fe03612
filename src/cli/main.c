/* Picks the command, runs it, and sees its output out of the door. */
#include "cli/help/help.h"
#include "cli/language.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Each is defined in its own file in commands/. */
extern const struct command solve_command, show_command, check_command, lengths_command,
    count_command, validate_command, gen_command, test_command, audit_command, export_command;

const struct command *const commands[] = {&solve_command,
                                          &show_command,
                                          &check_command,
                                          &lengths_command,
                                          &count_command,
                                          &validate_command,
                                          &gen_command,
                                          &test_command,
                                          &audit_command,
                                          &export_command,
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
    if (access(word, F_OK) == 0) {
        return report(EXIT_BAD_INPUT, tr("'%s' is not a command; did you mean 'thinice solve %s'?"),
                      word, word);
    }
    return report(EXIT_BAD_INPUT, tr("'%s' is not a command; 'thinice --help' lists them"), word);
}

static int dispatch(int count, char **words)
{
    if (count < 2) {
        if (isatty(STDIN_FILENO)) {
            report(EXIT_DONE,
                   tr("type the cases to solve, or press Ctrl-D and try 'thinice --help'"));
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
    return words[1][0] == '-' ? run(&solve_command, count, words) : refuse_command(words[1]);
}

static void do_nothing(int number)
{
    (void)number;
}

int main(int count, char **words)
{
    /* A closed pipe or a file at its size limit is then a failed write, which we report. Unlike an
     * ignored signal, a handler does not pass to the programs that we run. */
    signal(SIGPIPE, do_nothing);
    signal(SIGXFSZ, do_nothing);
    int code = choose_language(&count, words);
    code = flush_output(code == EXIT_DONE ? dispatch(count, words) : code);
    interrupt_finish();
    return code;
}
