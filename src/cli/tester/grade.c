#include "cli/tester/grade.h"

#include "cli/limits.h"
#include "cli/report.h"
#include "os/interrupt.h"

#include <string.h>

enum { MIB = 1 << 20, BONE_MIB = 32, CURLING_MIB = 64, JUDGE_SECONDS = 1, UNOPTIMISED_FACTOR = 2 };

static const struct allowance {
    int time_factor, extra_mib;
} ALLOWANCES[] = {[RUNTIME_NATIVE] = {1, 0},
                  [RUNTIME_SCRIPT] = {1, 448},
                  [RUNTIME_JVM] = {2, 448},
                  [RUNTIME_INTERPRETER] = {3, 192}};

struct sitting {
    struct grade *grade;
    const struct exam *exam;
    unsigned long runs;
    double shown;  /* when progress last was */
    int exit_code; /* of the first run */
};

void grade_release(struct grade *grade)
{
    program_release(&grade->program);
    findings_release(&grade->findings);
    buffer_release(&grade->clues.text);
}

static bool is_native_source(const struct program *program)
{
    return program->language == LANGUAGE_C || program->language == LANGUAGE_CPP;
}

static bool says_out_of_memory(const struct run *run)
{
    const char *errors = buffer_text(&run->errors);
    return strstr(errors, "MemoryError") || strstr(errors, "std::bad_alloc");
}

static bool run_program(void *context, const struct buffer *input, double seconds, struct run *run)
{
    struct sitting *sitting = context;
    struct program *program = &sitting->grade->program;
    sitting->runs++;
    if (sitting->exam->shows_progress && clock_seconds() - sitting->shown > 0.1) {
        sitting->shown = clock_seconds();
        progress_show("testing: run %lu", sitting->runs);
    }
    if (!program_run(program, &program->command, input, seconds, sitting->grade->memory_bytes,
                     run)) {
        return false;
    }
    /* `void main` leaves any exit code at all, and judges have accepted it. */
    if (run->fault == FAULT_NONE && run->exit_code != 0) {
        run->fault = is_native_source(program) ? FAULT_NONE : FAULT_CRASH;
        sitting->exit_code = sitting->runs == 1 ? run->exit_code : sitting->exit_code;
    }
    if (run->fault == FAULT_CRASH && says_out_of_memory(run)) {
        run->fault = FAULT_MEMORY;
    }
    return true;
}

static struct tested_program tested_program_for(struct sitting *sitting)
{
    struct grade *grade = sitting->grade;
    const struct program *program = &grade->program;
    const struct allowance *allowance = &ALLOWANCES[program->runtime];
    int judge_mib = sitting->exam->plan->puzzle == THINICE_BONE ? BONE_MIB : CURLING_MIB;
    int factor = program->build == BUILD_PLAIN ? UNOPTIMISED_FACTOR : allowance->time_factor;
    grade->memory_bytes = (uint64_t)(judge_mib + allowance->extra_mib) * MIB;
    grade->time_limit =
        sitting->exam->time_limit > 0 ? sitting->exam->time_limit : JUDGE_SECONDS * factor;
    return (struct tested_program){.run = run_program,
                                   .context = sitting,
                                   .time_limit = grade->time_limit,
                                   .full_speed = is_native_source(program) &&
                                                 program->build == BUILD_OPTIMISED &&
                                                 grade->time_limit >= JUDGE_SECONDS,
                                   .slow_start = program->runtime != RUNTIME_NATIVE};
}

static bool sit(struct sitting *sitting)
{
    struct grade *grade = sitting->grade;
    const struct exam *exam = sitting->exam;
    struct tested_program tested = tested_program_for(sitting);
    findings_release(&grade->findings);
    thinice_status status =
        examine(&tested, exam->plan, exam->given, exam->given_count, &grade->findings);
    if (status < 0) {
        grade->program.exit_code = report_status(status);
    }
    return status == THINICE_OK;
}

/* Whether the failure may be the optimiser's doing. Code with undefined behaviour, such as a read
 * just past an array, often works as its author meant on a judge that does not optimise. */
static bool passes_unoptimised(struct sitting *sitting)
{
    struct grade *grade = sitting->grade;
    struct program *program = &grade->program;
    const struct findings *findings = &grade->findings;
    enum mistake mistake = findings->explanation.mistake;
    struct string_list other = {0};
    if (!is_native_source(program) || program->build != BUILD_OPTIMISED ||
        findings->verdict == VERDICT_AC || findings->verdict == VERDICT_MLE ||
        (mistake != MISTAKE_NONE && mistake != MISTAKE_STALE_STATE) ||
        !rebuild_native(program, BUILD_PLAIN, &other)) {
        return false;
    }
    struct string_list optimised = program->command;
    program->command = other;
    struct tested_program tested = tested_program_for(sitting);
    struct test_run test = {.tested = &tested};
    double seconds =
        findings->verdict == VERDICT_TLE ? test_run_short_limit(&test) : tested.time_limit;
    bool passes = test_run_try(&test, trial_batch(&findings->failure), seconds) == FAULT_NONE &&
                  test.status == THINICE_OK;
    trial_release(&test.latest);
    program->command = passes ? other : optimised;
    string_list_release(passes ? &optimised : &other);
    return passes;
}

/* Keeps the first findings unless the unoptimised program passes everything. */
static bool sit_again_unoptimised(struct sitting *sitting)
{
    struct grade *grade = sitting->grade;
    struct findings first = grade->findings;
    double first_limit = grade->time_limit;
    grade->findings = (struct findings){0};
    grade->program.build = BUILD_PLAIN;
    bool sat = sit(sitting);
    if (grade->findings.verdict == VERDICT_AC) {
        buffer_add_text(&grade->program.notes,
                        "It passes only when built without optimisation, so it relies on undefined "
                        "behaviour, such as an unset variable or an access outside an array.\n");
        find_clues(&grade->program, &first.failure, true, &grade->clues);
        findings_release(&first);
    } else {
        findings_release(&grade->findings);
        grade->findings = first;
        grade->time_limit = first_limit;
    }
    return sat;
}

static void add_remarks(const struct sitting *sitting)
{
    struct program *program = &sitting->grade->program;
    struct findings *findings = &sitting->grade->findings;
    if (program->repairs.size > 0 && findings->verdict != VERDICT_CE) {
        struct weakness *weakness = &findings->weaknesses[WARNING_REPAIRED_SOURCE];
        weakness->found = true;
        buffer_add(&weakness->detail, program->repairs.bytes, program->repairs.size - 1);
    }
    if (findings->verdict == VERDICT_AC && sitting->exit_code != 0) {
        buffer_printf(
            &program->notes,
            "It exits with code %d, which some judges call a runtime error; end `int main` "
            "with `return 0`.\n",
            sitting->exit_code);
    }
}

void grade_program(struct grade *grade, const struct exam *exam)
{
    struct sitting sitting = {.grade = grade, .exam = exam};
    struct findings *findings = &grade->findings;
    if (!grade->runnable) {
        findings->verdict = VERDICT_CE;
        findings->explanation.mistake = MISTAKE_NONE;
    } else if (sit(&sitting) &&
               (!passes_unoptimised(&sitting) || sit_again_unoptimised(&sitting)) &&
               findings->verdict != VERDICT_AC) {
        find_clues(&grade->program, &findings->failure,
                   findings->explanation.mistake == MISTAKE_NONE, &grade->clues);
    }
    add_remarks(&sitting);
    grade->complete = grade->program.exit_code == EXIT_DONE && !interrupted();
}
