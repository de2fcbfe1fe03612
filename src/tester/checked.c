/* Accepted programs read past their arrays and leave variables unset too, so neither is shown
 * unless it is seen to matter. */
#include "tester/checked.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "tester/clues/sanitizer.h"
#include "tester/clues/short_strings.h"
#include "tester/unset_trials.h"

#include <string.h>

/* Shares of the checked build's time limit. A bad access is reported as it happens, so there is no
 * need to wait for the end of a hang. */
static const double WHOLE = 1.5, BRIEF = 0.25;

struct checked_build {
    struct judge judge;
    struct unset_values values;
    struct judged_run zeroed; /* the failing input, with every unset value 0 */
};

bool same_output(const struct judged_run *a, const struct judged_run *b)
{
    return a->run.output.size == b->run.output.size &&
           memcmp(buffer_text(&a->run.output), buffer_text(&b->run.output), a->run.output.size) ==
               0;
}

/* A value may be unset only because of another fault, as when the start is never found. Then no
 * choice of it makes the program right. `if_chosen` is how the failing input ended with this
 * choice. */
static bool some_choice_mends(struct checked_build *checked, int choice, enum run_end if_chosen)
{
    struct judge *judge = &checked->judge;
    struct cases samples = first_samples(judge->task, SIZE_MAX);
    return (checked->zeroed.end == RUN_OK &&
            try_with_choice(judge, ALL_ZERO, samples, WHOLE) == RUN_OK) ||
           (if_chosen == RUN_OK && try_with_choice(judge, choice, samples, WHOLE) == RUN_OK);
}

static void add_unset_value(struct suspects *suspects, const struct unset_value *value)
{
    if (*value->name) {
        suspects_add(suspects, value->line, EVIDENCE_COMPILER,
                     tr("`%s` is given no value here, and the output changes with what it happens "
                        "to hold."),
                     value->name);
    } else {
        suspects_add(suspects, value->line, EVIDENCE_COMPILER, "%s",
                     tr("The function ends here without a `return`, and the output changes with "
                        "what it happens to give."));
    }
}

/* Returns whether any unset value changes the output. `only_fault` says that the program is right
 * otherwise. */
static bool find_unset_value(struct checked_build *checked, bool only_fault,
                             struct suspects *suspects)
{
    struct judge *judge = &checked->judge;
    const struct judged_run *zeroed = &checked->zeroed;
    double share = zeroed->end == RUN_OUT_OF_TIME ? BRIEF / 4 : BRIEF;
    bool matters = false;
    for (int turn = 0; turn < 2 * checked->values.count; turn++) {
        int index = turn % checked->values.count;
        int choice = unset_choice(index, turn >= checked->values.count);
        enum run_end end = try_with_choice(judge, choice, zeroed->cases, share);
        if ((end == zeroed->end && end >= RUN_FLOODED) || same_output(&judge->latest, zeroed)) {
            continue;
        }
        matters = true;
        if ((only_fault || some_choice_mends(checked, choice, end)) &&
            judge->status == THINICE_OK) {
            add_unset_value(suspects, &checked->values.items[index]);
            break;
        }
    }
    return matters;
}

/* A NUL that lands outside its array often does no harm. It is blamed only if the failing input
 * passes once that one array has room for it. */
static bool find_short_string(struct build *build, const struct test_set *tests,
                              const struct judged_run *failure, struct suspects *suspects)
{
    enum { MOST_ARRAYS = 2 };
    struct judge judge = judge_for(tests, build, BUILD_CANDIDATE);
    struct buffer text = {0}, unread = {0};
    struct short_string array;
    bool found = false;
    for (int place = 0;
         !found && place < MOST_ARRAYS &&
         widen_short_string(&build->source, buffer_text(&failure->input), place, &array, &text);
         place++) {
        found = build_text(build, BUILD_CANDIDATE, &text, COMPILE_SECONDS, &unread) &&
                judge_try(&judge, failure->cases, judge_short_limit(&judge)) == RUN_OK &&
                judge.status == THINICE_OK;
    }
    if (found) {
        suspects_add(suspects, array.declared_line, EVIDENCE_MEMORY,
                     tr("`%s` has room for %ld characters, but line %d needs %ld: a string takes "
                        "one more for the '\\0' that ends it."),
                     array.name, array.room, array.read_line, array.needed);
    }
    buffer_release(&text);
    buffer_release(&unread);
    judge_release(&judge);
    return found;
}

/* An access outside an array is taken for the cause of a crash. It is taken for that of any other
 * failure only if the failure goes when the sanitizer moves the arrays apart. */
thinice_status find_undefined_behaviour(struct build *build, const struct test_set *tests,
                                        const struct findings *findings, struct clues *clues)
{
    const struct judged_run *failure = &findings->judge.failure;
    struct checked_build checked = {.judge = judge_for(tests, build, BUILD_CHECKED)};
    struct judge *judge = &checked.judge;
    if (!build->host->progress(build->host->context, STAGE_CHECKING, 0) ||
        find_short_string(build, tests, failure, &clues->suspects) ||
        !build_checked(build, &checked.values)) {
        return THINICE_OK;
    }
    enum run_end end = try_with_choice(judge, ALL_ZERO, failure->cases,
                                       failure->end == RUN_OUT_OF_TIME ? BRIEF : WHOLE);
    checked.zeroed = judge->latest;
    judge->latest = (struct judged_run){0};

    bool crashed = failure->end == RUN_CRASHED || failure->end == RUN_OUT_OF_MEMORY;
    bool only_fault = findings->only_optimised;
    bool unset = (end != RUN_CRASHED || !crashed) &&
                 find_unset_value(&checked, only_fault, &clues->suspects);
    if (!unset && judge->status == THINICE_OK && (crashed || only_fault || end == RUN_OK)) {
        clues->before_start = read_sanitizers(
            &build->source, buffer_text(&checked.zeroed.run.errors), crashed, &clues->suspects);
    }
    judged_run_release(&checked.zeroed);
    judge_release(judge);
    return judge->status;
}
