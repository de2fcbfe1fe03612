#include "tester/examine.h"

#include "core/compiler.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "text/write.h"

enum { LAYOUT_CASES = 40, FEW_CASES = 2, EXTRA_SECONDS = 1 };

/* A program with the cut answers that file at once, so there is no need to wait out the limit. */
static const double CELL_COUNT_PATIENCE = 0.4;

/* Ways in which people report that judges' files differ from the layout in the statement. */
static const struct loose_layout {
    const char *line_end, *case_end;
    const char *description;
} LAYOUTS[] = {
    {"\r\n", "", TR_LATER("It fails when lines end in CRLF.")},
    {" \n", "", TR_LATER("It fails when lines end in a blank.")},
    {"\n", "\n", TR_LATER("It fails when a blank line follows each case.")},
};

void findings_release(struct findings *findings)
{
    trial_release(&findings->failure);
    explanation_release(&findings->explanation);
    for (int warning = 0; warning < WARNING_COUNT; warning++) {
        buffer_release(&findings->weaknesses[warning].detail);
        buffer_release(&findings->weaknesses[warning].input);
    }
    *findings = (struct findings){0};
}

/* Records the latest trial as a weakness, and returns the buffer for its detail. */
static struct buffer *warn(struct findings *findings, enum warning warning,
                           const struct test_run *test)
{
    struct weakness *weakness = &findings->weaknesses[warning];
    weakness->found = true;
    buffer_clear(&weakness->detail);
    buffer_clear(&weakness->input);
    buffer_add(&weakness->input, test->latest.input.bytes, test->latest.input.size);
    return &weakness->detail;
}

static void write_in_layout(struct buffer *out, struct batch batch,
                            const struct loose_layout *layout)
{
    struct buffer clean = {0};
    buffer_clear(out);
    for (size_t index = 0; index <= batch.count; index++) {
        buffer_clear(&clean);
        if (index < batch.count) {
            write_case(&clean, &batch.boards[index]);
        } else {
            write_terminator(&clean, batch.boards[0].puzzle);
        }
        for (size_t at = 0; at < clean.size; at++) {
            if (clean.bytes[at] == '\n') {
                buffer_add_text(out, layout->line_end);
            } else {
                buffer_add_char(out, clean.bytes[at]);
            }
        }
        buffer_add_text(out, index < batch.count ? layout->case_end : "");
        out->failed |= clean.failed;
    }
    buffer_release(&clean);
}

/* The cases begin with a few that have routes, as a misread board seldom has one. */
static void try_layouts(struct test_run *test, const struct plan *plan, struct findings *findings)
{
    static const size_t COUNTS[] = {FEW_CASES, LAYOUT_CASES};
    struct batch probes = plan_probes(plan);
    size_t first = 0;
    while (probes.truths[first] <= 0) {
        first++;
    }
    struct buffer text = {0};
    for (size_t turn = 0; turn < COUNT_OF(COUNTS) * COUNT_OF(LAYOUTS); turn++) {
        const struct loose_layout *layout = &LAYOUTS[turn % COUNT_OF(LAYOUTS)];
        struct batch batch = batch_slice(probes, first, COUNTS[turn / COUNT_OF(LAYOUTS)]);
        double seconds = test_run_short_limit(test);
        write_in_layout(&text, batch, layout);
        if (test_run_try(test, batch, seconds) == RUN_OK &&
            test_run_try_text(test, batch, &text, 2 * seconds) != RUN_OK) {
            buffer_add_text(warn(findings, WARNING_FRAGILE_INPUT, test), tr(layout->description));
            break;
        }
    }
    buffer_release(&text);
}

static bool is_strain(enum run_end fault)
{
    return fault == RUN_OUT_OF_TIME || fault == RUN_OUT_OF_MEMORY;
}

/* Counts the latest trial toward the verdict, and returns whether it passed. */
static bool count_trial(struct test_run *test, struct findings *findings, bool timed)
{
    const struct trial *trial = &test->latest;
    findings->files_tried++;
    findings->cases_tried += trial->count;
    if (timed && trial->run.seconds > findings->seconds) {
        findings->seconds = trial->run.seconds;
    }
    if (trial->fault == RUN_OK) {
        return true;
    }
    test_run_keep(test);
    return false;
}

/* Whether running out of time or memory on such a file is a failure, and no mere weakness. */
static bool strain_fails(const struct tested_program *tested, enum file_role role)
{
    return role == ROLE_MEDIUM ? tested->full_speed : role != ROLE_CELL_COUNT && role != ROLE_HARD;
}

/* A medium file takes the textbook method a hundredth of the limit. A program that copies boards
 * takes most of it or a little more, by the speed of the machine, and that must not set its
 * verdict. So one that has just passed such a file, but narrowly, gets more of the same. */
static bool has_time_to_spare(struct test_run *test, const struct plan *plan, struct batch batch,
                              struct findings *findings)
{
    struct failure_inquiry inquiry;
    inquiry_init(&inquiry, test, plan, &findings->explanation);
    return 3 * test->latest.run.seconds < test->tested->time_limit ||
           !times_out_by_copying(&inquiry, batch) || count_trial(test, findings, true);
}

static bool try_planned_file(struct test_run *test, const struct plan *plan, size_t index,
                             struct findings *findings)
{
    const struct tested_program *tested = test->tested;
    struct batch batch = plan_file(plan, index);
    enum file_role role = plan->files[index].role;
    enum warning warning =
        role == ROLE_CELL_COUNT ? WARNING_NO_CELL_COUNT_CUT : WARNING_SLOW_ON_HARD_BOARDS;
    bool strict = strain_fails(tested, role);
    bool costly = tested->slow_start || test->spent > EXTRA_SECONDS;
    if (batch.count == 0 || (role == ROLE_EXTRA && costly) ||
        (!strict && findings->weaknesses[warning].found)) {
        return true;
    }
    double seconds = tested->time_limit;
    if (role == ROLE_CELL_COUNT && CELL_COUNT_PATIENCE * seconds > test_run_short_limit(test)) {
        seconds *= CELL_COUNT_PATIENCE;
    }
    enum run_end fault = test_run_try(test, batch, seconds);
    if (strict || !is_strain(fault)) {
        return count_trial(test, findings, strict) &&
               (role != ROLE_MEDIUM || !strict || has_time_to_spare(test, plan, batch, findings));
    }
    struct buffer *detail = warn(findings, warning, test);
    if (fault == RUN_OUT_OF_TIME) {
        buffer_printf(detail, tr("It had not finished %zu such boards after %g s."), batch.count,
                      seconds);
    } else {
        buffer_printf(detail, tr("It ran out of memory on %zu such boards."), batch.count);
    }
    return true;
}

static bool try_plan(struct test_run *test, const struct plan *plan, struct findings *findings)
{
    for (size_t index = 0; index < plan->file_count; index++) {
        if (!try_planned_file(test, plan, index, findings)) {
            return false;
        }
    }
    if (!test->tested->verdict_only) {
        try_layouts(test, plan, findings);
    }
    return true;
}

static bool try_given(struct test_run *test, const struct given_file *given, size_t count,
                      struct findings *findings)
{
    double seconds = test->tested->time_limit;
    for (const struct given_file *file = given; file < given + count; file++) {
        test_run_try(test, file->batch, seconds);
        if (!count_trial(test, findings, true)) {
            findings->failed_file = file->name;
            return false;
        }
        if (file->loose_text.size > 0 && !test->tested->verdict_only &&
            !findings->weaknesses[WARNING_FRAGILE_INPUT].found &&
            test_run_try_text(test, file->batch, &file->loose_text, seconds) != RUN_OK) {
            buffer_printf(
                warn(findings, WARNING_FRAGILE_INPUT, test),
                tr("It fails on %s as that is saved, and passes it in the judge's layout."),
                file->name);
        }
    }
    return true;
}

static bool ran_out_of_memory(const struct findings *findings)
{
    bool failed = explanation_failed(&findings->explanation);
    for (int warning = 0; warning < WARNING_COUNT; warning++) {
        const struct weakness *weakness = &findings->weaknesses[warning];
        failed |= weakness->detail.failed || weakness->input.failed;
    }
    return failed;
}

thinice_status examine(const struct tested_program *tested, const struct plan *plan,
                       const struct given_file *given, size_t given_count,
                       struct findings *findings)
{
    struct test_run test = {.tested = tested};
    if (!(given_count > 0 ? try_given(&test, given, given_count, findings)
                          : try_plan(&test, plan, findings))) {
        if (tested->on_failure && test.status == THINICE_OK) {
            tested->on_failure(tested->context, verdict_of(test.failure.fault));
        }
        if (!tested->verdict_only) {
            explain_failure(&test, plan, &findings->explanation);
        }
    }
    findings->verdict = verdict_of(test.failure.fault);
    findings->failure = test.failure;
    trial_release(&test.latest);
    return ran_out_of_memory(findings) ? THINICE_ERROR_MEMORY : test.status;
}
