#include "cli/problem/flags.h"

#include "cli/problem/package.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/path.h"

#include <stdlib.h>

enum { MOST_NAMED = 10 };

const struct flag own_problem_flags[] = {
    {"problem", "PATH",
     TR_LATER("another problem: a folder or zip of NAME.in with NAME.out, or a judge's package"),
     0},
    {"reference", "SOURCE",
     TR_LATER("another problem: a solution to trust, for --shape, --generator or --input"), 0},
    {"shape", "FILE", TR_LATER("make random inputs of this shape; see 'thinice gen --help'"), 0},
    {"generator", "SOURCE",
     TR_LATER("a program that takes a seed as its argument, and prints a random input"), 0},
    {"validator", "SOURCE",
     TR_LATER("a program that exits with 0 on a valid input; it lets a failing input be shrunk"),
     0},
    {"checker", "SOURCE", TR_LATER("a testlib checker, for a problem with several right answers"),
     0},
    {"tolerance", "ERROR", TR_LATER("let numbers be off by this much, absolute or relative"), 0},
    {"exact", NULL,
     TR_LATER("compare bytes; by default, trailing blanks and final blank lines are ignored"), 0},
    {0}};

bool names_own_problem(const struct arguments *arguments)
{
    bool named = false;
    for (const struct flag *flag = own_problem_flags; flag->name; flag++) {
        named |= flag_given(arguments, flag->name);
    }
    return named;
}

bool makes_inputs(const struct arguments *arguments)
{
    return flag_given(arguments, "shape") || flag_given(arguments, "generator");
}

static int check_flags(const struct arguments *arguments)
{
    bool has_tests = flag_given(arguments, "problem");
    const char *complaint = NULL;
    if (!has_tests && !flag_given(arguments, "reference")) {
        complaint = tr("the right answers must come from somewhere: add --reference SOURCE, a "
                       "solution that you trust, or --problem PATH, a folder of tests");
    } else if (!has_tests && !makes_inputs(arguments) && !flag_given(arguments, "input")) {
        complaint = tr("the reference needs inputs. Save the problem's sample input as sample.in, "
                       "run 'thinice gen --sample sample.in > shape.txt', correct the ranges in "
                       "that file, and add --shape shape.txt. Or add --input or --generator");
    } else if (flag_given(arguments, "exact") + flag_given(arguments, "tolerance") +
                   flag_given(arguments, "checker") >
               1) {
        complaint = tr("give only one of --exact, --tolerance and --checker");
    } else if (flag_given(arguments, "max-throws") || flag_given(arguments, "max-size") ||
               flag_given(arguments, "harsh")) {
        complaint = tr("--max-throws, --max-size and --harsh are for bone and curling alone");
    }
    return complaint ? report_usage(arguments, "%s", complaint) : EXIT_DONE;
}

/* The user's way of comparing goes before a package's. */
static int choose_matching(struct test_folder *folder, const struct arguments *arguments)
{
    const char *text = flag_text(arguments, "tolerance");
    char *end = NULL;
    double tolerance = text ? strtod(text, &end) : 0;
    if (text && (end == text || *end || !(tolerance >= 0 && tolerance < 1))) {
        return report_usage(arguments,
                            tr("--tolerance takes a number below 1, such as 1e-6, not '%s'"), text);
    }
    bool is_chosen = text || flag_given(arguments, "exact");
    const struct output_matching chosen = {text ? MATCH_WORDS : MATCH_BYTES,
                                           .has_tolerance = text != NULL, .absolute = tolerance,
                                           .relative = tolerance};
    for (size_t index = 0; index <= folder->count; index++) {
        struct test_rules *rules =
            index < folder->count ? &folder->tests[index].rules : &folder->rules;
        rules->matching = is_chosen ? chosen : rules->matching;
        rules->matching.prints_crlf = *EXECUTABLE_SUFFIX != '\0';
    }
    folder->checker.path = is_chosen ? NULL : folder->checker.path;
    return EXIT_DONE;
}

/* Those of --problem are named even where a reference can answer them, as a file may be lost. */
static int name_unanswered(const struct test_folder *folder, size_t count, bool has_reference)
{
    size_t unanswered = 0;
    for (size_t index = 0; index < count; index++) {
        if (!folder->tests[index].has_answer && unanswered++ < MOST_NAMED) {
            report(EXIT_DONE,
                   has_reference ? tr("%s has no answer beside it, so the reference answers it")
                                 : tr("%s has no answer beside it"),
                   folder->tests[index].name);
        }
    }
    if (unanswered > MOST_NAMED) {
        report(EXIT_DONE, tr("nor have %zu more"), unanswered - MOST_NAMED);
    }
    return unanswered == 0 || has_reference
               ? EXIT_DONE
               : report(EXIT_BAD_INPUT, "%s",
                        tr("each NAME.in needs its NAME.out or NAME.ans, or else add --reference "
                           "SOURCE to answer it"));
}

int read_own_tests(struct test_folder *folder, const struct arguments *arguments,
                   const char *scratch)
{
    const char *problem = flag_text(arguments, "problem"), *input = flag_text(arguments, "input");
    bool has_reference = flag_given(arguments, "reference");
    int code = check_flags(arguments);
    code = code == EXIT_DONE && problem ? test_folder_list(folder, problem, scratch) : code;
    code = code == EXIT_DONE && problem ? read_package(folder) : code;
    size_t packaged = folder->count;
    code = code == EXIT_DONE && input ? test_folder_add_inputs(folder, input) : code;
    bool answers_inputs = has_reference || folder->reference.path;
    if (code == EXIT_DONE) {
        code = name_unanswered(folder, answers_inputs ? packaged : folder->count, has_reference);
    }
    return code == EXIT_DONE ? choose_matching(folder, arguments) : code;
}
