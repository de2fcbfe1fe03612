#include "problem/any/jury.h"

#include "messages/messages.h"
#include "problem/any/clock_seed.h"
#include "run/languages/languages.h"
#include "source/traceback.h"

enum { LEAST_SECONDS = 10, TIME_FACTOR = 5, MEMORY_MIB = 2048, OUTPUT_BYTES = 256 << 20 };

enum { ICPC_ACCEPTS = 42, ICPC_REFUSES = 43 };

/* The exit codes with which a testlib checker refuses an output. With 3 it blames the jury. */
enum { TESTLIB_WRONG = 1, TESTLIB_MALFORMED = 2, TESTLIB_TOO_LONG = 4, TESTLIB_TOO_SHORT = 8 };

thinice_status jury_blame(struct jury *jury, const struct buffer *input, bool quotes_latest,
                          const char *format, ...)
{
    struct buffer sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sentence, format, arguments);
    va_end(arguments);
    jury->report_fault(jury->context,
                       &(struct jury_fault){buffer_text(&sentence), input,
                                            quotes_latest ? &jury->run.errors : NULL});
    buffer_release(&sentence);
    return THINICE_ERROR_INPUT;
}

void end_lines_plainly(struct buffer *input)
{
    drop_carriage_returns(input);
    if (input->size > 0 && input->bytes[input->size - 1] != '\n') {
        buffer_add_char(input, '\n');
    }
}

/* ---- Running --------------------------------------------------------------------------------- */

static struct runner runner_of(const struct jury *jury, const struct jury_program *program)
{
    double seconds = TIME_FACTOR * jury->seconds;
    const struct run_limits limits = {seconds > LEAST_SECONDS ? seconds : LEAST_SECONDS, MEMORY_MIB,
                                      true};
    struct runner runner = runner_for(program->build, program->build->ordinary, limits);
    runner.more_output = OUTPUT_BYTES;
    return runner;
}

static thinice_status run_jury(struct jury *jury, const struct jury_program *program,
                               const struct runner *runner, const struct buffer *input)
{
    jury->latest = program;
    thinice_status status = runner_run(runner, input, runner->time_limit, &jury->run);
    if (status == THINICE_OK && jury->run.end == RUN_CRASHED &&
        build_again(program->build, buffer_text(&jury->run.errors)) &&
        program->build->commands[runner->kind].count > 0) {
        status = runner_run(runner, input, runner->time_limit, &jury->run);
    }
    return status;
}

/* The latest run's exit code, or -1 if it did not exit of its own accord. */
static int exit_code_of(const struct jury *jury)
{
    const struct run *run = &jury->run;
    return run->end == RUN_OK || (run->end == RUN_CRASHED && !run->signal) ? run->exit_code : -1;
}

/* A `void main` may leave any exit code. Of a program that came built we cannot know that. */
static bool has_ended_well(const struct jury *jury)
{
    const struct build *build = jury->latest->build;
    bool any_code = build->exits_freely && build->source.language != LANGUAGE_COMMAND;
    return jury->run.end == RUN_OK && (jury->run.exit_code == 0 || any_code);
}

/* Says what became of the latest program, which `role` introduces. */
static thinice_status blame_ending(struct jury *jury, const struct buffer *input, const char *role)
{
    const struct run *run = &jury->run;
    struct buffer ending = {0}, cause = {0};
    if (run->end == RUN_OUT_OF_TIME) {
        buffer_printf(&ending, tr("is still running after %g s"),
                      runner_of(jury, jury->latest).time_limit);
    } else if (run->end == RUN_OUT_OF_MEMORY) {
        buffer_add_text(&ending, tr("runs out of memory"));
    } else if (run->end == RUN_FLOODED) {
        buffer_add_text(&ending, tr("prints without end"));
    } else if (run->signal) {
        jury->latest->build->host->describe_crash(&cause, run->signal);
        buffer_printf(&ending, tr("is killed by %s"), buffer_text(&cause));
    } else {
        buffer_printf(&ending, tr("exits with code %d"), run->exit_code);
    }
    jury_blame(jury, input, true, input ? tr("%s %s %s on this input:") : "%s %s %s", role,
               jury_name(jury->latest), buffer_text(&ending));
    buffer_release(&ending);
    buffer_release(&cause);
    return THINICE_ERROR_INPUT;
}

/* ---- The four kinds -------------------------------------------------------------------------- */

thinice_status jury_answer(struct jury *jury, const struct buffer *input, struct buffer *answer)
{
    const struct runner runner = runner_of(jury, &jury->reference);
    thinice_status status = run_jury(jury, &jury->reference, &runner, input);
    if (status != THINICE_OK || !has_ended_well(jury)) {
        return status != THINICE_OK ? status : blame_ending(jury, input, tr("the reference"));
    }
    buffer_add_buffer(answer, &jury->run.output);
    if (runner.build->host->is_windows) {
        drop_carriage_returns(answer);
    }
    return answer->failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

thinice_status jury_generate(struct jury *jury, unsigned seed, struct buffer *input)
{
    struct string_list words = {0}, texts = {0};
    struct runner runner = runner_of(jury, &jury->generator);
    string_list_add(&words, "%u", seed);
    runner.arguments = &words;
    runner.setting = string_list_add(&texts, SEED_VARIABLE "=%u", seed);
    thinice_status status = run_jury(jury, &jury->generator, &runner, &(struct buffer){0});
    if (status == THINICE_OK && !has_ended_well(jury)) {
        status = blame_ending(jury, NULL,
                              string_list_add(&texts, tr("with the seed %u, the generator"), seed));
    } else if (status == THINICE_OK && is_white_from(&jury->run.output, 0)) {
        status = jury_blame(jury, NULL, true,
                            tr("with the seed %u, the generator %s prints nothing; it must print "
                               "one input on standard output"),
                            seed, jury_name(&jury->generator));
    }
    buffer_add_buffer(input, &jury->run.output);
    end_lines_plainly(input);
    string_list_release(&words);
    string_list_release(&texts);
    return input->failed ? THINICE_ERROR_MEMORY : status;
}

static thinice_status run_validator(struct jury *jury, const struct jury_program *validator,
                                    const struct buffer *input, const char *flags, bool *valid)
{
    struct string_list words = {0};
    struct runner runner = runner_of(jury, validator);
    bool is_icpc = validator->protocol == PROTOCOL_ICPC;
    string_list_split(&words, is_icpc ? flags : "");
    runner.arguments = &words;
    thinice_status status = run_jury(jury, validator, &runner, input);
    *valid = exit_code_of(jury) == ICPC_ACCEPTS || (!is_icpc && exit_code_of(jury) == 0);
    string_list_release(&words);
    return status;
}

/* On Windows, testlib insists on CRLF. */
static thinice_status run_validator_with_crlf(struct jury *jury,
                                              const struct jury_program *validator,
                                              const struct buffer *input, bool *valid)
{
    struct buffer spelt = {0};
    for (size_t at = 0; at < input->size; at++) {
        buffer_add_text(&spelt, input->bytes[at] == '\n' ? "\r" : "");
        buffer_add_char(&spelt, input->bytes[at]);
    }
    thinice_status status = run_validator(jury, validator, &spelt, "", valid);
    buffer_release(&spelt);
    return status;
}

thinice_status jury_validate(struct jury *jury, const struct buffer *input, const char *flags,
                             bool *valid)
{
    thinice_status status = THINICE_OK;
    *valid = true;
    for (const struct jury_program *validator = jury->validators;
         validator < jury->validators + MOST_VALIDATORS && validator->build && *valid &&
         status == THINICE_OK;
         validator++) {
        status = run_validator(jury, validator, input, flags, valid);
        if (status == THINICE_OK && !*valid && validator->build->host->is_windows &&
            validator->protocol == PROTOCOL_TESTLIB) {
            status = run_validator_with_crlf(jury, validator, input, valid);
        }
    }
    return status;
}

/* A script that dies of an exception exits with 1 too, which must not pass for a wrong answer. */
static bool has_refused(const struct jury *jury)
{
    int code = exit_code_of(jury);
    if (jury->checker.protocol == PROTOCOL_ICPC) {
        return code == ICPC_REFUSES;
    }
    return (code == TESTLIB_WRONG || code == TESTLIB_MALFORMED || code == TESTLIB_TOO_LONG ||
            code == TESTLIB_TOO_SHORT) &&
           !has_traceback(buffer_text(&jury->run.errors));
}

thinice_status jury_check(struct jury *jury, const struct test_case *checked,
                          const struct buffer *output, const char *flags, bool lenient,
                          bool *accepted)
{
    const struct launch_file for_testlib[] = {
        {"test.in", &checked->input}, {"test.out", output}, {"test.ans", &checked->expected}, {0}};
    const struct launch_file for_icpc[] = {for_testlib[0], for_testlib[2], {0}};
    bool is_icpc = jury->checker.protocol == PROTOCOL_ICPC;
    struct string_list words = {0};
    struct runner runner = runner_of(jury, &jury->checker);
    runner.files = is_icpc ? for_icpc : for_testlib;
    runner.arguments = &words;
    for (const struct launch_file *file = runner.files; file->name; file++) {
        string_list_add(&words, "%s/%s", runner.build->host->folder, file->name);
    }
    if (is_icpc) {
        string_list_add(&words, "./"); /* the folder for its feedback */
        runner.message_file = "judgemessage.txt";
        string_list_split(&words, flags);
    }
    thinice_status status =
        run_jury(jury, &jury->checker, &runner, is_icpc ? output : &(struct buffer){0});
    string_list_release(&words);
    *accepted = exit_code_of(jury) == (is_icpc ? ICPC_ACCEPTS : 0);
    return status != THINICE_OK || *accepted || lenient || has_refused(jury)
               ? status
               : blame_ending(jury, &checked->input, tr("the checker"));
}
