#include "run/runner.h"

#include "source/diagnostics.h"
#include "source/traceback.h"

enum {
    MIB = 1 << 20,
    INSTRUMENTED_MIB = 1024,
    RECORDS_MIB = 64, /* for the answers of thousands of mutants, or a recorded run */
    UNOPTIMISED_FACTOR = 2
};

/* What each runtime gets beyond the limits of compiled code, much as on a judge. */
static const struct allowance {
    int time_factor, extra_mib;
} ALLOWANCES[] = {[RUNTIME_NATIVE] = {1, 0},
                  [RUNTIME_SCRIPT] = {1, 448},
                  [RUNTIME_JVM] = {2, 448},
                  [RUNTIME_INTERPRETER] = {3, 192}};

bool is_native_build(const struct build *build)
{
    return traits_of(build->compiled_as)->is_native;
}

struct runner runner_for(struct build *build, enum build_kind kind, struct run_limits limits)
{
    const struct allowance *allowance = &ALLOWANCES[build->runtime];
    bool optimised = kind == BUILD_OPTIMISED;
    int factor = optimised ? allowance->time_factor : UNOPTIMISED_FACTOR;
    double seconds = limits.seconds * (limits.same_time_for_all ? 1 : factor);
    return (struct runner){.build = build,
                           .kind = kind,
                           .time_limit = seconds,
                           .memory_bytes =
                               (uint64_t)(limits.memory_mib + allowance->extra_mib) * MIB,
                           .full_speed = is_native_build(build) && optimised && seconds >= 1,
                           .slow_start = build->runtime != RUNTIME_NATIVE};
}

static void interpret_ending(const struct build *build, struct run *run)
{
    const char *errors = buffer_text(&run->errors);
    if (run->end == RUN_OK && run->exit_code != 0 && !build->exits_freely) {
        run->end = RUN_CRASHED;
    }
    /* When only a thread dies, the exit code is 0. We make it 1, so that the run counts as a crash
     * if its answers stop short. */
    if (run->end == RUN_OK && run->exit_code == 0 && has_traceback(errors)) {
        run->exit_code = 1;
    }
    if (run->end == RUN_CRASHED && mentions(errors, "MemoryError|std::bad_alloc")) {
        run->end = RUN_OUT_OF_MEMORY;
    }
}

/* A program that was built elsewhere still has its pause, and Windows prints the prompt for it. */
static bool cut_pause_prompt(struct buffer *output)
{
    static const char *const PROMPTS[] = {
        "Press any key to continue", "请按任意键继续",
        "\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8" /* the same in GBK */};
    for (size_t index = 0; index < COUNT_OF(PROMPTS) && output->bytes; index++) {
        char *prompt = strstr(output->bytes, PROMPTS[index]);
        const char *rest = prompt ? prompt + strlen(PROMPTS[index]) : NULL;
        if (rest && rest[strspn(rest, ". \r\n")] == '\0') {
            *prompt = '\0';
            output->size = (size_t)(prompt - output->bytes);
            return true;
        }
    }
    return false;
}

/* Uses `words` only if there are arguments to add. */
static const struct string_list *command_of(const struct runner *runner, struct string_list *words)
{
    const struct string_list *parts[] = {&runner->build->commands[runner->kind], runner->arguments,
                                         NULL};
    if (!runner->arguments) {
        return parts[0];
    }
    for (size_t part = 0; parts[part]; part++) {
        for (size_t index = 0; index < parts[part]->count; index++) {
            string_list_add(words, "%s", parts[part]->items[index]);
        }
        words->failed |= parts[part]->failed;
    }
    return words;
}

thinice_status runner_run(const struct runner *runner, const struct buffer *input, double seconds,
                          struct run *run)
{
    const struct build *build = runner->build;
    bool prints_records = runner->kind == BUILD_SCHEMATA || runner->kind == BUILD_TRACED;
    bool instrumented = prints_records || runner->kind == BUILD_CHECKED;
    struct string_list words = {0};
    const struct launch launch = {
        .kind = runner->kind,
        .command = command_of(runner, &words),
        .files = runner->files,
        .message_file = runner->message_file,
        .input = input,
        .setting = runner->setting,
        .seconds = seconds,
        .memory_bytes =
            runner->memory_bytes + (instrumented ? (uint64_t)INSTRUMENTED_MIB * MIB : 0),
        .output_bytes =
            (size_t)(prints_records ? RECORDS_MIB : 1) * MIB + input->size + runner->more_output};
    *run = (struct run){.output = run->output, .errors = run->errors};
    buffer_clear(&run->output);
    buffer_clear(&run->errors);
    bool is_short = input->failed || words.failed;
    bool ran = !is_short && build->host->run(build->host->context, &launch, run);
    string_list_release(&words);
    if (!ran) {
        return is_short ? THINICE_ERROR_MEMORY : THINICE_UNKNOWN;
    }
    run->paused = build->source.language == LANGUAGE_COMMAND && cut_pause_prompt(&run->output);
    interpret_ending(build, run);
    return run->output.failed || run->errors.failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}
