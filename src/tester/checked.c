/* Accepted programs read past their arrays and leave variables unset too, so neither is shown
 * unless it is seen to matter. */
#include "tester/checked.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "tester/clues/sanitizer.h"
#include "tester/clues/unset.h"
#include "tester/running.h"

#include <stdio.h>

/* Shares of the checked build's time limit. A stray access is reported as it happens, so there is
 * no need to wait for the end of a hang. */
static const double WHOLE = 1.5, BRIEF = 0.25;

struct checked_inquiry {
    struct assessment *assessment;
    const struct trial *failure;
    struct unset_values values;
    struct trial zeroed; /* the failing input, with every unset value 0 */
};

static bool build_checked(struct checked_inquiry *inquiry)
{
    struct build *build = &inquiry->assessment->build;
    struct buffer text = {0}, unread = {0};
    set_unset_values(&build->source, &text, &inquiry->values);
    bool built = inquiry->values.count > 0 &&
                 build_text(build, BUILD_CHECKED, &text, COMPILE_SECONDS, &unread);
    inquiry->values.count = built ? inquiry->values.count : 0;
    buffer_release(&text);
    buffer_release(&unread);
    return ensure_build(inquiry->assessment, BUILD_CHECKED);
}

/* Value `chosen` is large and the others are 0; -1 chooses none. */
static enum run_end try_with(struct checked_inquiry *inquiry, int chosen, struct batch batch,
                             double share, struct trial *trial)
{
    char setting[sizeof UNSET_SETTING + LONGEST_QUOTED_NAME];
    struct running running = running_of(inquiry->assessment, BUILD_CHECKED);
    snprintf(setting, sizeof setting, UNSET_SETTING "%d", chosen);
    running.setting = chosen >= 0 ? setting : NULL;
    return running_try(&running, batch, share, trial);
}

/* A value may be unset only because of another fault, as when the start is never found. Then no
 * choice of it makes the program right. */
static bool some_choice_mends(struct checked_inquiry *inquiry, int index, const struct trial *large)
{
    struct batch probes =
        batch_slice(plan_probes(inquiry->assessment->exam->plan), 0, PLAN_FILE_CASES);
    struct trial trial = {0};
    bool mends =
        (inquiry->zeroed.fault == RUN_OK &&
         try_with(inquiry, -1, probes, WHOLE, &trial) == RUN_OK) ||
        (large->fault == RUN_OK && try_with(inquiry, index, probes, WHOLE, &trial) == RUN_OK);
    trial_release(&trial);
    return mends;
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

/* Returns whether any unset value changes the output. */
static bool find_unset_value(struct checked_inquiry *inquiry, bool only_fault)
{
    struct assessment *assessment = inquiry->assessment;
    struct trial large = {0};
    bool matters = false, found = false;
    bool stuck = inquiry->zeroed.fault == RUN_OUT_OF_TIME;
    for (int index = 0; index < inquiry->values.count && !found; index++) {
        enum run_end fault = try_with(inquiry, index, trial_batch(inquiry->failure),
                                      stuck ? BRIEF / 4 : BRIEF, &large);
        bool endless = fault == inquiry->zeroed.fault && fault >= RUN_FLOODED;
        if (!endless && !same_output(&large, &inquiry->zeroed)) {
            matters = true;
            found = (only_fault || some_choice_mends(inquiry, index, &large)) &&
                    assessment->status == THINICE_OK;
        }
        if (found) {
            add_unset_value(&assessment->location.suspects, &inquiry->values.items[index]);
        }
    }
    trial_release(&large);
    return matters;
}

/* A stray access is taken for the cause of a crash. It is taken for that of any other failure only
 * if the failure goes when the sanitizer moves the arrays apart. */
bool find_undefined_behaviour(struct assessment *assessment, const struct trial *failure,
                              bool only_fault)
{
    const struct host *host = assessment->build.host;
    struct checked_inquiry inquiry = {.assessment = assessment, .failure = failure};
    bool crashed = failure->fault == RUN_CRASHED || failure->fault == RUN_OUT_OF_MEMORY;
    bool before_start = false;
    if (host->progress(host->context, STAGE_CHECKING, 0) && build_checked(&inquiry)) {
        enum run_end fault =
            try_with(&inquiry, -1, trial_batch(failure),
                     failure->fault == RUN_OUT_OF_TIME ? BRIEF : WHOLE, &inquiry.zeroed);
        bool unset = (fault != RUN_CRASHED || !crashed) && find_unset_value(&inquiry, only_fault);
        if (!unset && assessment->status == THINICE_OK &&
            (crashed || only_fault || fault == RUN_OK)) {
            before_start =
                read_sanitizers(&assessment->build.source, buffer_text(&inquiry.zeroed.run.errors),
                                crashed, &assessment->location.suspects);
        }
    }
    trial_release(&inquiry.zeroed);
    return before_start;
}
