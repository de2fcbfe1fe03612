#include "tester/running.h"

#include "run/languages/languages.h"
#include "source/diagnostics.h"
#include "source/traceback.h"

enum {
    MIB = 1 << 20,
    BONE_MIB = 32,
    CURLING_MIB = 64,
    INSTRUMENTED_MIB = 1024,
    SWITCHED_OUTPUT_MIB = 64,
    UNOPTIMISED_FACTOR = 2
};

static const double JUDGE_SECONDS = 1;

static const struct allowance {
    int time_factor, extra_mib;
} ALLOWANCES[] = {[RUNTIME_NATIVE] = {1, 0},
                  [RUNTIME_SCRIPT] = {1, 448},
                  [RUNTIME_JVM] = {2, 448},
                  [RUNTIME_INTERPRETER] = {3, 192}};

struct running running_of(struct assessment *assessment, enum build_kind kind)
{
    return (struct running){
        .assessment = assessment, .puzzle = assessment->exam->plan->problem.puzzle, .kind = kind};
}

bool is_native_source(const struct assessment *assessment)
{
    enum language language = assessment->build.compiled_as;
    return language == LANGUAGE_C || language == LANGUAGE_CPP;
}

uint64_t running_memory(const struct running *running)
{
    if (running->kind == BUILD_CHECKED || running->kind == BUILD_SCHEMATA) {
        return (uint64_t)INSTRUMENTED_MIB * MIB;
    }
    int judge_mib = running->puzzle == THINICE_BONE ? BONE_MIB : CURLING_MIB;
    return (uint64_t)(judge_mib + ALLOWANCES[running->assessment->build.runtime].extra_mib) * MIB;
}

static void interpret_ending(const struct build *build, struct run *run)
{
    const char *errors = buffer_text(&run->errors);
    if (run->end == RUN_OK && run->exit_code != 0 && !build->exits_freely) {
        run->end = RUN_CRASHED;
    }
    /* A thread dies alone and leaves the exit code 0. That is a crash if the answers stop short. */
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

bool run_build(void *context, const struct buffer *input, double seconds, struct run *run)
{
    const struct running *running = context;
    struct assessment *assessment = running->assessment;
    const struct host *host = assessment->build.host;
    size_t output_mib = running->kind == BUILD_SCHEMATA ? SWITCHED_OUTPUT_MIB : 1;
    const struct launch launch = {.kind = running->kind,
                                  .command = &assessment->build.commands[running->kind],
                                  .input = input,
                                  .setting = running->setting,
                                  .seconds = seconds,
                                  .memory_bytes = running_memory(running),
                                  .output_bytes = output_mib * MIB + input->size};
    if (running->last_input) {
        buffer_clear(running->last_input);
        buffer_add(running->last_input, buffer_text(input), input->size);
    }
    if ((running->kind <= BUILD_PLAIN &&
         !host->progress(host->context, STAGE_TESTING, ++assessment->runs)) ||
        !host->run(host->context, &launch, run)) {
        return false;
    }
    if (run->end == RUN_OK && assessment->runs == 1 && assessment->build.exits_freely) {
        assessment->first_exit_code = run->exit_code;
    }
    if (assessment->build.source.language == LANGUAGE_COMMAND) {
        assessment->has_paused |= cut_pause_prompt(&run->output);
    }
    interpret_ending(&assessment->build, run);
    return true;
}

struct tested_program running_program(struct running *running)
{
    const struct assessment *assessment = running->assessment;
    const struct build *build = &assessment->build;
    double asked = assessment->exam ? assessment->exam->time_limit : 0;
    bool optimised = running->kind == BUILD_OPTIMISED;
    int factor = optimised ? ALLOWANCES[build->runtime].time_factor : UNOPTIMISED_FACTOR;
    double limit = asked > 0 ? asked : JUDGE_SECONDS * factor;
    return (struct tested_program){.run = run_build,
                                   .context = running,
                                   .time_limit = limit,
                                   .full_speed = is_native_source(assessment) && optimised &&
                                                 limit >= JUDGE_SECONDS,
                                   .slow_start = build->runtime != RUNTIME_NATIVE,
                                   .source = build->source.text.bytes};
}

enum run_end running_try(struct running *running, struct batch batch, double factor,
                         struct trial *trial)
{
    const struct tested_program tested = running_program(running);
    struct test_run test = {
        .tested = &tested, .latest = *trial, .status = running->assessment->status};
    enum run_end fault = test_run_try(&test, batch, factor * tested.time_limit);
    *trial = test.latest;
    running->assessment->status = test.status;
    return fault;
}

bool ensure_build(struct assessment *assessment, enum build_kind kind)
{
    struct build *build = &assessment->build;
    struct buffer unread = {0};
    bool built = build->commands[kind].count > 0 ||
                 build_text(build, kind, &build->source.text, COMPILE_SECONDS, &unread);
    buffer_release(&unread);
    return built;
}

bool same_output(const struct trial *a, const struct trial *b)
{
    return a->run.output.size == b->run.output.size &&
           memcmp(buffer_text(&a->run.output), buffer_text(&b->run.output), a->run.output.size) ==
               0;
}
