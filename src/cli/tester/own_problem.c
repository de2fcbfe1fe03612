#include "cli/tester/own_problem.h"

#include "cli/files.h"
#include "cli/report.h"
#include "cli/shape_file.h"
#include "cli/tester/jury_box.h"
#include "cli/tester/prepare.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "os/error.h"
#include "os/path.h"
#include "os/scratch.h"

#include <stdlib.h>

enum { MARKED_RANDOM_CASES = 20 };

/* Python and Java are run on fewer cases than this. The rest serve the search for a fix. */
enum { CASES_FOR_SLOW_LANGUAGES = 500 };

struct own_problem {
    const char *scratch;
    bool confined;
    struct test_folder folder;
    struct shape *shape;
    struct jury_box box;
    struct any_setup setup;
    struct string_list secrets;

    struct mutex making;
    bool is_made;
    struct task *task, *marked_task;
    int exit_code;
};

/* ---- The jury -------------------------------------------------------------------------------- */

static void keep_secret(struct own_problem *own, const char *path)
{
    if (path) {
        path_resolved(&own->secrets, path);
    }
}

static int seat(struct own_problem *own, struct jury_source source, const char *role,
                struct jury_program *place)
{
    struct path_facts facts;
    if (!source.path) {
        return EXIT_DONE;
    }
    const char *name = shown_path(&own->folder, source.path);
    int error = path_examine(source.path, &facts);
    if (error || facts.kind == PATH_FOLDER) {
        return file_report("open", name, error ? error : EISDIR);
    }
    if (!is_testable_file(source.path) && (!facts.is_executable || name != source.path)) {
        return report(EXIT_BAD_INPUT,
                      tr("%s %s is neither a built program nor a .c, .cpp, .py or .java file"),
                      role, name);
    }
    place->protocol = source.protocol;
    keep_secret(own, source.path);
    jury_box_add(&own->box, source.path, name, role, place);
    return EXIT_DONE;
}

static struct jury_source flag_or(const struct arguments *arguments, const char *flag,
                                  struct jury_source packaged)
{
    const char *path = flag_text(arguments, flag);
    return path ? (struct jury_source){path, PROTOCOL_TESTLIB} : packaged;
}

/* A package's accepted solution is of use only for new inputs. */
static int seat_jury(struct own_problem *own, const struct arguments *arguments)
{
    struct test_folder *folder = &own->folder;
    struct jury *jury = &own->setup.jury;
    if (flag_given(arguments, "validator")) {
        memset(folder->validators, 0, sizeof folder->validators);
        folder->validators[0].path = flag_text(arguments, "validator");
    } else if (folder->foreign_validator) {
        report(EXIT_DONE, tr("we cannot run the validator %s, so a failing test is shown as it is"),
               shown_path(folder, folder->foreign_validator));
    }
    bool needs_answers = makes_inputs(arguments) || flag_given(arguments, "input");
    keep_secret(own, folder->reference.path);
    const struct jury_source none = {0};
    const struct jury_source reference =
        flag_or(arguments, "reference",
                needs_answers || folder->validators[0].path ? folder->reference : none);
    if (makes_inputs(arguments) && !reference.path) {
        return report_usage(arguments, "%s",
                            tr("random inputs need their answers: add --reference SOURCE"));
    }
    int code = seat(own, reference, tr("the reference"), &jury->reference);
    if (code == EXIT_DONE) {
        code = seat(own, flag_or(arguments, "checker", folder->checker), tr("the checker"),
                    &jury->checker);
    }
    if (code == EXIT_DONE) {
        code =
            seat(own, flag_or(arguments, "generator", none), tr("the generator"), &jury->generator);
    }
    for (size_t index = 0; index < MOST_VALIDATORS && code == EXIT_DONE; index++) {
        code = seat(own, folder->validators[index], tr("the validator"), &jury->validators[index]);
    }
    return code;
}

/* ---- The problem ----------------------------------------------------------------------------- */

static bool are_all_slow_to_start(const struct arguments *arguments)
{
    bool slow = true;
    for (char **operand = arguments->operands; *operand; operand++) {
        slow &= language_of(*operand) == LANGUAGE_PYTHON || language_of(*operand) == LANGUAGE_JAVA;
    }
    return slow;
}

int own_problem_open(struct own_problem **made, const struct arguments *arguments, uint64_t seed,
                     bool secret)
{
    struct own_problem *own = *made = malloc(sizeof *own);
    if (!own) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    *own = (struct own_problem){.confined = !flag_given(arguments, "no-sandbox"),
                                .box.lock = MUTEX_INITIALIZER,
                                .making = MUTEX_INITIALIZER};
    int error = scratch_begin(&own->scratch);
    if (error) {
        free(own);
        *made = NULL;
        return report(EXIT_SYSTEM, tr("cannot write in %s: %s"), scratch_parent(),
                      error_text(error));
    }
    const char *shape = flag_text(arguments, "shape");
    keep_secret(own, flag_text(arguments, "problem"));
    keep_secret(own, flag_text(arguments, "input"));
    int code = read_own_tests(&own->folder, arguments, own->scratch);
    code = code == EXIT_DONE && shape ? shape_file_load(shape, &own->shape) : code;
    if (own->shape && shape_is_fixed(own->shape)) {
        report(EXIT_DONE,
               tr("%s has nothing random in it, so it gives just one input. If it is a sample, "
                  "'thinice gen --sample' makes a shape from it"),
               shape);
    }
    own->setup = (struct any_setup){
        .jury = {.report_fault = jury_box_report, .context = &own->box},
        .tests = own->folder.tests,
        .test_count = own->folder.count,
        .tests_are_secret = secret,
        .shape = own->shape,
        .shape_name = shape,
        .seed = seed,
        .most_random = are_all_slow_to_start(arguments) ? CASES_FOR_SLOW_LANGUAGES : 0,
        .rules = own->folder.rules,
        .limits = own->folder.limits,
        .convert_gbk = convert_gbk,
        .lock = jury_box_lock};
    if (code == EXIT_DONE && !flag_seconds(arguments, "time-limit", &own->setup.limits.seconds)) {
        code = EXIT_BAD_INPUT;
    }
    return code == EXIT_DONE ? seat_jury(own, arguments) : code;
}

void own_problem_free(struct own_problem *own)
{
    if (own) {
        any_task_free(own->task);
        any_task_free(own->marked_task);
        jury_box_release(&own->box);
        shape_free(own->shape);
        test_folder_release(&own->folder);
        string_list_release(&own->secrets);
        scratch_end();
        free(own);
    }
}

const struct string_list *own_problem_secrets(const struct own_problem *own)
{
    return &own->secrets;
}

bool own_problem_has_points(const struct own_problem *own)
{
    return own->folder.has_points;
}

static void make_task(struct own_problem *own, const struct any_setup *setup, struct task **task)
{
    thinice_status status = any_task_new(task, setup);
    if (status < THINICE_OK && status != THINICE_ERROR_INPUT) {
        own->exit_code = report_status(status);
    }
}

const struct task *own_problem_task(struct own_problem *own)
{
    mutex_lock(&own->making);
    if (!own->is_made && jury_box_build(&own->box, own->scratch, own->confined)) {
        make_task(own, &own->setup, &own->task);
    }
    own->is_made = true;
    mutex_unlock(&own->making);
    return own->task;
}

size_t own_problem_marked_files(struct own_problem *own, uint64_t seed,
                                const struct test_file **files)
{
    if (!own_problem_task(own)) {
        return 0;
    }
    if (own->folder.count > 0) {
        any_task_files(own->task, files);
        return own->folder.count;
    }
    struct any_setup setup = own->setup;
    setup.seed = seed;
    setup.most_random = MARKED_RANDOM_CASES;
    make_task(own, &setup, &own->marked_task);
    return own->marked_task ? any_task_files(own->marked_task, files) : 0;
}

int own_problem_exit_code(const struct own_problem *own)
{
    return own->exit_code != EXIT_DONE ? own->exit_code : jury_box_exit_code(&own->box);
}
