/* Running the models of each mistake and weakness against the cases in the window. */
#include "generate/cases/measures.h"
#include "puzzles/audit/state.h"
#include "puzzles/mistakes/effort.h"

#include <string.h>

/* Cases of one file that follow each other in the window. */
struct file_part {
    const struct audited_case *cases;
    size_t count;
    bool goes_on;
};

static void announce(const struct audit *audit, const char *id, struct case_address address)
{
    if (audit->progress) {
        audit->progress(audit->context, id, audited_name(audit, address));
    }
}

static long *nodes_in_file(struct file_cost *cost, size_t file)
{
    if (cost->file != file) {
        *cost = (struct file_cost){file, 0};
    }
    return &cost->nodes;
}

/* ---- Wrong answers --------------------------------------------------------------------------- */

/* Stale state first shows just after a case that was answered rightly, so a pair will do. */
static int run_case(const struct audit *audit, const struct model *model, size_t index,
                    long node_cap, long *nodes)
{
    const struct audited_case *tested = &audit->window[index];
    const struct audited_case *before = index > 0 ? tested - 1 : &audit->previous;
    int answers[2];
    if (model->mistake == MISTAKE_STALE_STATE && before->address.file == tested->address.file &&
        before->address.number + 1 == tested->address.number) {
        const thinice_board pair[2] = {before->board, tested->board};
        *nodes += model_run(model, pair, 2, node_cap, answers);
        return answers[1];
    }
    *nodes += model_run(model, &tested->board, 1, node_cap, answers);
    return answers[0];
}

/* The first case that is answered wrongly within its file's time limit. Running out of time does
 * not count as being caught: the same mistake in a quicker program would pass. */
static struct case_address first_wrong_case(const struct audit *audit, size_t count,
                                            const struct model *model, long node_cap,
                                            struct file_cost *cost, bool *capped)
{
    for (size_t index = 0; index < count; index++) {
        const struct audited_case *tested = &audit->window[index];
        if (index == 0 || cost->file != tested->address.file) {
            announce(audit, mistake_entry(model->mistake)->id, tested->address);
        }
        long *nodes = nodes_in_file(cost, tested->address.file);
        long left = EFFORT_TIME_LIMIT - *nodes;
        int answer = left > 0
                         ? run_case(audit, model, index, left < node_cap ? left : node_cap, nodes)
                         : ANSWER_MISSING;
        *capped |= answer == ANSWER_MISSING;
        if (answer != tested->answer && answer != ANSWER_MISSING) {
            return tested->address;
        }
    }
    return (struct case_address){0};
}

/* A quick case usually shows the mistake, so the slow ones wait for a second pass. */
static void try_wrong_answers(struct audit *audit, size_t count, enum mistake mistake)
{
    enum { QUICK_NODES = 20000 };
    for (int form = 0; form < model_form_count(audit->problem.puzzle, mistake); form++) {
        struct form_trial *trial = &audit->results.forms[mistake][form];
        struct model model = model_form(&audit->problem, mistake, form);
        bool capped = false;
        if (trial->caught.file == 0) {
            trial->caught =
                first_wrong_case(audit, count, &model, QUICK_NODES, &trial->quick_pass, &capped);
        }
        if (trial->caught.file == 0 && capped) {
            trial->caught = first_wrong_case(audit, count, &model, EFFORT_TIME_LIMIT,
                                             &trial->slow_pass, &capped);
        }
    }
}

/* ---- Slowness -------------------------------------------------------------------------------- */

typedef bool case_filter(const struct audited_case *tested);

/* The nodes that the model has taken on the file's chosen cases, or something past `most`. */
static long add_cost(struct file_cost *cost, const struct model *model, struct file_part part,
                     case_filter *chosen, long most)
{
    long *nodes = nodes_in_file(cost, part.cases->address.file);
    for (size_t index = 0; index < part.count && *nodes <= most; index++) {
        if (chosen(&part.cases[index])) {
            *nodes += model_run(model, &part.cases[index].board, 1, most - *nodes + 1, NULL);
        }
    }
    return *nodes;
}

static bool is_yes(const struct audited_case *tested)
{
    return tested->answer == ANSWER_YES;
}

static bool is_no(const struct audited_case *tested)
{
    return tested->answer == ANSWER_NO;
}

/* The file must be slow in every order of directions. A search that finds nothing costs the same in
 * all of them, so only the YES cases are tried in each. */
static bool needs_parity_cut(struct audit *audit, struct file_part part)
{
    struct model model = model_form(&audit->problem, MISTAKE_NO_PARITY_CUT, 0);
    struct audit_results *results = &audit->results;
    long spare =
        EFFORT_TIME_LIMIT - add_cost(&results->no_cost, &model, part, is_no, EFFORT_TIME_LIMIT);
    bool slow = true;
    for (int order = 0; order < MODEL_ORDERS && spare >= 0 && (slow || part.goes_on); order++) {
        model.order = model_order(order);
        slow &= add_cost(&results->yes_costs[order], &model, part, is_yes, spare) > spare;
    }
    return slow;
}

static bool has_too_few_cells(const struct audited_case *tested)
{
    return tested->board.puzzle == THINICE_BONE && exceeds_open_cells(&tested->board);
}

static bool has_enough_cells(const struct audited_case *tested)
{
    return !has_too_few_cells(tested);
}

static bool needs_cell_count_cut(struct audit *audit, struct file_part part)
{
    struct model model = model_textbook(&audit->problem, 0);
    return add_cost(&audit->results.too_few_cells_cost, &model, part, has_too_few_cells,
                    EFFORT_TIME_LIMIT) > EFFORT_TIME_LIMIT;
}

static bool is_heavy_for_textbook(struct audit *audit, struct file_part part)
{
    struct model model = model_textbook(&audit->problem, 0);
    return add_cost(&audit->results.hard_cost, &model, part, has_enough_cells, EFFORT_HEAVY) >
           EFFORT_HEAVY;
}

typedef bool file_trial(struct audit *audit, struct file_part part);

static void try_file(struct audit *audit, struct file_part part, const char *id,
                     file_trial *catches, struct case_address *caught)
{
    if (caught->file == 0) {
        announce(audit, id, part.cases->address);
        caught->file = catches(audit, part) ? part.cases->address.file : 0;
    }
}

static void try_slowness(struct audit *audit, struct file_part part)
{
    struct audit_results *results = &audit->results;
    if (mistake_is_audited(MISTAKE_NO_PARITY_CUT, &audit->problem)) {
        try_file(audit, part, mistake_entry(MISTAKE_NO_PARITY_CUT)->id, needs_parity_cut,
                 &results->forms[MISTAKE_NO_PARITY_CUT][0].caught);
    }
    try_file(audit, part, NO_CELL_COUNT_CUT.id, needs_cell_count_cut, &results->too_few_cells);
    try_file(audit, part, SLOW_ON_HARD_BOARDS.id, is_heavy_for_textbook, &results->hard_boards);
}

/* ---- The window ------------------------------------------------------------------------------ */

void audit_try_cases(struct audit *audit, size_t count, bool file_goes_on)
{
    if (count == 0) {
        return;
    }
    struct audited_case *cases = audit->window;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistake_is_audited(mistake, &audit->problem) &&
            mistake_entry(mistake)->verdict == VERDICT_WA) {
            try_wrong_answers(audit, count, mistake);
        }
    }
    for (size_t first = 0, end = 1; end <= count; end++) {
        audit->results.limits_reached |= limits_reached_by(&audit->problem, &cases[end - 1]);
        if (end == count || cases[end].address.file != cases[first].address.file) {
            try_slowness(audit, (struct file_part){cases + first, end - first, file_goes_on});
            first = end;
        }
    }
    audit->previous = cases[count - 1];
    audit->window_count -= count;
    memmove(cases, cases + count, audit->window_count * sizeof *cases);
}
