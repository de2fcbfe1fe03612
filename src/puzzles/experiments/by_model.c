/* Most mistakes are named from the answers to the probes: see puzzles/mistakes/diagnose.c. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "puzzles/experiments/search_kind.h"
#include "puzzles/mistakes/diagnose.h"

#include <string.h>

enum { LONE_PROBES = PLAN_PROBES / 2, LONE_TRIES = 5, LEAST_CHANGED = 8 };

static struct diagnosis diagnose_probes(const struct failure_inquiry *inquiry,
                                        enum search_kind search)
{
    const struct answer_sheet sheet = {inquiry->problem,
                                       inquiry->probes.boards,
                                       inquiry->probes.truths,
                                       inquiry->answers,
                                       PLAN_PROBES,
                                       search};
    struct diagnosis diagnosis = diagnose_sheet(&sheet);
    /* Stale state has an experiment of its own, which has the last word. */
    diagnosis.mistake = diagnosis.mistake == MISTAKE_STALE_STATE ? MISTAKE_NONE : diagnosis.mistake;
    diagnosis.second = diagnosis.second == MISTAKE_STALE_STATE ? MISTAKE_NONE : diagnosis.second;
    return diagnosis;
}

static bool model_errs(const struct model *model, struct batch batch, size_t index)
{
    return model_answer(model, &batch.boards[index], INQUIRY_NODE_CAP) != batch.truths[index];
}

/* A program may have another fault too, and the board that is shown must show what is named. */
static bool failure_shows(struct failure_inquiry *inquiry, const struct model *model)
{
    const struct trial *failure = &inquiry->test->failure;
    if (failure->count == 1 && problem_admits(inquiry->problem, failure->boards) &&
        model_errs(model, trial_batch(failure), 0)) {
        return true;
    }
    int tries = 0;
    for (size_t index = 0; index < PLAN_PROBES && tries < LONE_TRIES; index++) {
        if (probe_is_wrong(inquiry, index) && model_errs(model, inquiry->probes, index)) {
            tries++;
            if (keep_if_wrong_alone(inquiry, index)) {
                return true;
            }
        }
    }
    return false;
}

/* Asks for probes one to a run, and returns how many answers that changes. */
static int ask_probes_alone(struct failure_inquiry *inquiry)
{
    int in_company[LONE_PROBES], changed = 0;
    memcpy(in_company, inquiry->answers, sizeof in_company);
    ask_probes(inquiry, LONE_PROBES, 1);
    for (size_t index = 0; index < LONE_PROBES; index++) {
        changed += in_company[index] != ANSWER_MISSING &&
                   inquiry->answers[index] != ANSWER_MISSING &&
                   in_company[index] != inquiry->answers[index];
    }
    return changed;
}

/* Each of these can itself leave marks or cells behind for the next case. */
static bool may_leave_state(const struct explanation *explanation)
{
    return explanation_names(explanation, MISTAKE_NO_UNDO) ||
           explanation_names(explanation, MISTAKE_VISITED_CELLS) ||
           explanation_names(explanation, MISTAKE_SHARED_MARKS) ||
           explanation_names(explanation, MISTAKE_SHORTEST_ONLY) ||
           explanation_names(explanation, MISTAKE_ROWS_COLUMNS_SWAPPED);
}

static void name_mistakes(struct explanation *explanation, const struct diagnosis *found)
{
    explanation_add(explanation, found->mistake, RANK_LAST, tr("on %d of %d probes"), found->agreed,
                    found->probes);
    if (found->second == MISTAKE_NONE) {
        return;
    }
    const char *evidence = tr("as no one mistake alone explains those answers");
    if (found->mistake == MISTAKE_ANSWER_SPELLING) {
        evidence = tr("once its spelling is set aside");
    } else if (found->second == MISTAKE_SHARED_MARKS) {
        evidence = tr("as it keeps a queue, and gives the answers of such a search");
    }
    explanation_add(explanation, found->second, RANK_LAST, "%s", evidence);
}

bool explain_by_model(struct failure_inquiry *inquiry)
{
    struct test_run *test = inquiry->test;
    if (test->failure.fault != RUN_WRONG_ANSWER) {
        return false;
    }
    enum search_kind search = SEARCH_UNKNOWN;
    if (test->tested->source && !find_search_kind(test->tested->source, &search)) {
        test->status = THINICE_ERROR_MEMORY;
    }
    struct diagnosis found = diagnose_probes(inquiry, search);
    /* What earlier cases leave behind can blur a mistake that each case shows clearly alone. */
    int changed = 0;
    if (found.mistake == MISTAKE_NONE && !test->tested->slow_start) {
        changed = ask_probes_alone(inquiry);
        found = diagnose_probes(inquiry, search);
    }
    if (found.mistake == MISTAKE_NONE || !failure_shows(inquiry, &found.model)) {
        return false;
    }
    inquiry->model = found.model;
    inquiry->modelled = true;
    name_mistakes(inquiry->explanation, &found);
    if (changed >= LEAST_CHANGED && !may_leave_state(inquiry->explanation)) {
        explanation_add(inquiry->explanation, MISTAKE_STALE_STATE, RANK_LAST,
                        tr("as %d of its answers change when other cases come before them"),
                        changed);
    }
    return true;
}
