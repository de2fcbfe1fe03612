/* Most mistakes are named from the answers to the probes: see puzzles/mistakes/diagnose.c. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "puzzles/experiments/search_kind.h"
#include "puzzles/mistakes/diagnose.h"

#include <string.h>

enum { LONE_PROBES = PLAN_PROBES / 2, LEAST_CHANGED = 8 };

static struct diagnosis diagnose_probes(const struct lab *lab, enum search_kind search)
{
    const struct answer_sheet sheet = {lab->problem, lab->probes.boards, lab->probes.expected,
                                       lab->answers, PLAN_PROBES,        search};
    struct diagnosis diagnosis = diagnose_sheet(&sheet);
    /* Only the experiment in stale_state.c may name stale state. */
    diagnosis.mistake = diagnosis.mistake == MISTAKE_STALE_STATE ? MISTAKE_NONE : diagnosis.mistake;
    diagnosis.second = diagnosis.second == MISTAKE_STALE_STATE ? MISTAKE_NONE : diagnosis.second;
    return diagnosis;
}

/* Asks for probes one to a run, and returns how many answers that changes. */
static int ask_probes_alone(struct lab *lab)
{
    int in_one_file[LONE_PROBES], changed = 0;
    memcpy(in_one_file, lab->answers, sizeof in_one_file);
    ask_probes(lab, LONE_PROBES, 1);
    for (size_t index = 0; index < LONE_PROBES; index++) {
        changed += in_one_file[index] != ANSWER_MISSING && lab->answers[index] != ANSWER_MISSING &&
                   in_one_file[index] != lab->answers[index];
    }
    return changed;
}

/* Each of these can itself leave marks or cells behind for the next case. */
static bool may_leave_state(const struct lab *lab)
{
    return lab_has_named(lab, MISTAKE_NO_UNDO) || lab_has_named(lab, MISTAKE_VISITED_CELLS) ||
           lab_has_named(lab, MISTAKE_SHARED_MARKS) || lab_has_named(lab, MISTAKE_SHORTEST_ONLY) ||
           lab_has_named(lab, MISTAKE_ROWS_COLUMNS_SWAPPED);
}

static void name_diagnosis(struct lab *lab, const struct diagnosis *found)
{
    lab_name(lab, found->mistake, tr("on %d of %d probes"), found->agreed, found->probes);
    if (found->second == MISTAKE_NONE) {
        return;
    }
    const char *evidence = tr("as no one mistake alone explains those answers");
    if (found->mistake == MISTAKE_ANSWER_SPELLING) {
        evidence = tr("once its spelling is set aside");
    } else if (found->second == MISTAKE_SHARED_MARKS) {
        evidence = tr("as it keeps a queue, and gives the answers of such a search");
    }
    lab_name(lab, found->second, "%s", evidence);
}

bool explain_by_model(struct lab *lab)
{
    struct judge *judge = lab->judge;
    if (judge->failure.end != RUN_WRONG_ANSWER) {
        return false;
    }
    enum search_kind search = SEARCH_UNKNOWN;
    const struct build *build = judge->runner.build;
    if (build->source.text.size > 0 &&
        !find_search_kind(&build->source.text, build->compiled_as, &search)) {
        judge->status = THINICE_ERROR_MEMORY;
    }
    struct diagnosis found = diagnose_probes(lab, search);
    /* What earlier cases leave behind can blur a mistake that each case shows clearly alone. */
    int changed = 0;
    if (found.mistake == MISTAKE_NONE && !judge->runner.slow_start) {
        changed = ask_probes_alone(lab);
        found = diagnose_probes(lab, search);
    }
    if (found.mistake == MISTAKE_NONE || !failure_shows(lab, &found.model)) {
        return false;
    }
    lab->model = found.model;
    lab->modelled = true;
    name_diagnosis(lab, &found);
    if (changed >= LEAST_CHANGED && !may_leave_state(lab)) {
        lab_name(lab, MISTAKE_STALE_STATE,
                 tr("as %d of its answers change when other cases come before them"), changed);
    }
    return true;
}
