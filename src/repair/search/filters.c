#include "repair/search/filters.h"

enum {
    FEW_FAILURES = 8,
    FEW_FAILURES_APART = 2, /* where each is a job of its own */
    SHRINKING_ROUNDS = 12,
    SHRINKING_ROUNDS_IF_SLOW = 3,
    MOST_SMALLER = 48 /* cases that are tried in a round */
};

static struct case_group *part_of(struct subject *subject, const struct case_group *whole,
                                  struct cases cases)
{
    struct case_group *part = groups_add(&subject->groups, cases);
    if (part) {
        part->forbids_strays = whole->forbids_strays;
        if (whole->too_slow && part->steps > whole->steps / 2) {
            part->steps = whole->steps / 2;
        } else if (!subject->groups.task->join && part->steps < whole->steps) {
            part->steps = whole->steps;
        }
    }
    return part;
}

/* Some cases that are simpler than the group's one, each in its own file. NULL if there are none.
 */
static struct case_group *smaller_cases(struct subject *subject, const struct case_group *from)
{
    const struct task *task = subject->groups.task;
    struct cases offered = {0}, answered = {0};
    thinice_status status = task->smaller(task, from->cases.items, NULL, &offered);
    for (size_t index = 0;
         status == THINICE_OK && index < offered.count && answered.count < MOST_SMALLER; index++) {
        double share;
        status = task->answer(task, &offered.items[index], true, &share);
        if (status == THINICE_OK) {
            cases_add(&answered, &offered.items[index]);
        }
        status = status == THINICE_UNKNOWN ? THINICE_OK : status;
    }
    subject->status = status == THINICE_OK ? subject->status : status;
    cases_release(&offered);
    struct case_group *group = groups_add_apart(&subject->groups, answered);
    if (group) {
        group->kept = answered;
        group->forbids_strays = from->forbids_strays;
    } else {
        cases_release(&answered);
    }
    return group;
}

static const struct case_group *shrink(struct subject *subject, const struct case_group *failing,
                                       struct mutant mutant)
{
    int rounds =
        subject->build->runtime == RUNTIME_JVM ? SHRINKING_ROUNDS_IF_SLOW : SHRINKING_ROUNDS;
    while (rounds-- > 0 && failing && subject->groups.task->smaller && subject_goes_on(subject)) {
        const struct case_group *smaller = smaller_cases(subject, failing);
        struct score score =
            smaller ? subject_score_one(subject, smaller, mutant) : (struct score){0};
        if (score.wrong == 0) {
            break;
        }
        failing = part_of(subject, smaller, cases_slice(smaller->cases, score.first_wrong, 1));
    }
    return failing;
}

const struct case_group *isolate_next_failure(struct subject *subject,
                                              const struct case_group *whole, struct mutant mutant)
{
    if (whole == subject->failure) {
        return whole;
    }
    struct score score = subject_score_one(subject, whole, mutant);
    if (score.wrong == 0) {
        return whole;
    }
    /* The simplest wrong case is tried alone. If it passes so, an earlier case has spoilt it. Then
     * the first wrong case is tried after more and more of those before it. */
    struct cases cases = cases_slice(whole->cases, score.simplest_wrong, 1);
    for (size_t count = 1; cases.count < whole->cases.count; count *= 2) {
        const struct case_group *part = part_of(subject, whole, cases);
        if (!part || subject_score_one(subject, part, mutant).wrong > 0) {
            return cases.count == 1 && !whole->too_slow ? shrink(subject, part, mutant) : part;
        }
        size_t end = score.first_wrong + 1, taken = count < end ? count : end;
        cases = count < 2 * end ? cases_slice(whole->cases, end - taken, taken) : whole->cases;
    }
    return whole;
}

/* If no number of steps is enough for most cases, the program hangs, and nothing is changed. */
static void fit_group(struct subject *subject, struct case_group **group)
{
    struct case_groups *groups = &subject->groups;
    struct case_group trial = **group;
    struct score score = subject_score_one(subject, &trial, (struct mutant){0});
    while (2 * (size_t)score.slow > trial.file_count) {
        if (trial.steps > groups->limits->most / MORE_STEPS) {
            return;
        }
        trial.steps *= MORE_STEPS;
        score = subject_score_one(subject, &trial, (struct mutant){0});
    }
    groups_add_steps(groups, trial.steps - (*group)->steps);
    struct case_group *rest = score.slow > 0 && !groups->has_few_cases
                                  ? groups_add_rest(groups, *group, score.slow_files)
                                  : NULL;
    *group = rest ? rest : *group;
}

void fit_groups_to_program(struct subject *subject)
{
    if (subject->groups.guesses_steps && !subject->groups.broad->measured) {
        fit_group(subject, &subject->groups.quick);
        fit_group(subject, &subject->groups.broad);
    }
}

const struct case_group *gather_failures(struct subject *subject)
{
    const struct case_group *broad = subject->groups.broad;
    struct test_case failures[FEW_FAILURES];
    bool right[MOST_IN_A_GROUP] = {false};
    size_t count = 0, most = subject->groups.task->join ? FEW_FAILURES : FEW_FAILURES_APART;
    subject_score_cases(subject, broad, (struct mutant){0}, right);
    for (size_t index = 0; index < broad->cases.count && count < most; index++) {
        if (!right[index]) {
            failures[count++] = broad->cases.items[index];
        }
    }
    return part_of(subject, broad, (struct cases){.items = failures, .count = count});
}
