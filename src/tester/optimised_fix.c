#include "tester/optimised_fix.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "tester/clues.h"

/* A change that is known to be slow is tried on the samples alone. The mended text lacks our
 * repairs, so it may not build, and then nothing is learnt. */
static bool fails_optimised(struct build *build, const struct test_set *tests,
                            const struct location *location)
{
    struct buffer unread = {0};
    struct judge judge = judge_for(tests, build, BUILD_OPTIMISED);
    judge.runner.kind = BUILD_CANDIDATE;
    build->ordinary = BUILD_OPTIMISED;
    bool built = build_text(build, BUILD_CANDIDATE, &location->mended, COMPILE_SECONDS, &unread);
    build->ordinary = BUILD_PLAIN;
    const struct test_file samples = {.cases = first_samples(tests->task, SIZE_MAX)};
    bool fails = built && !judge_file(&judge, &samples);
    for (size_t index = 0; built && location->fixed && index < tests->given_count; index++) {
        fails = fails || !judge_file(&judge, &tests->given[index]);
    }
    fails = fails || (built && location->fixed && !judge_task(&judge));
    judge_release(&judge);
    buffer_release(&unread);
    return fails;
}

void withdraw_unless_optimisable(struct build *build, const struct test_set *tests,
                                 struct location *location)
{
    if (!fails_optimised(build, tests, location)) {
        return;
    }
    location->fixed = location->answers_fixed = false;
    location->more_remain = true;
    buffer_clear(&location->mended);

    /* One place is kept for the missing `return`. */
    struct suspects kept = {0};
    for (size_t index = 0; index < location->suspects.count && index + 1 < MOST_SUSPECTS; index++) {
        const struct suspect *suspect = &location->suspects.items[index];
        if (suspect->evidence == EVIDENCE_FIX || suspect->evidence == EVIDENCE_PARTIAL_FIX) {
            suspects_add(&kept, suspect->line, EVIDENCE_PARTIAL_FIX, "%s",
                         tr("A change on this line mends the answers, but the program still fails "
                            "when it is optimised, as on a judge."));
        } else {
            suspects_add(&kept, suspect->line, suspect->evidence, "%s",
                         buffer_text(&suspect->text));
        }
    }
    find_missing_returns(&build->source, &kept);
    suspects_release(&location->suspects);
    location->suspects = kept;
}
