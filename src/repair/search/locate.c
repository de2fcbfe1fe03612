/* The order in which things are tried: the likeliest and the cheapest first, and nothing more once
 * a fix is confirmed but the other lines on which one passes too. */
#include "repair/search/blame.h"
#include "repair/search/confirm.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MOST_REFUTED = 12,   /* candidates in a row that pass the samples and fail the test */
    MOST_EXTENDED = 4,   /* partial fixes that get a further edit, at each attempt */
    MOST_STANDALONE = 4, /* edits that get a compilation of their own, at each attempt */

    RIVAL_MARGIN = 8,  /* in cost, within which another fix is worth showing */
    RESERVE_SHARE = 15 /* of the time, for measuring partial fixes */
};

struct line_search {
    struct experiment experiment;
    struct observation seen;
    struct candidates candidates;
    bool *tried_alone; /* for each edit */
};

void location_release(struct location *location)
{
    suspects_release(&location->suspects);
    buffer_release(&location->mended);
    *location = (struct location){0};
}

static bool is_over(struct line_search *search)
{
    return search->experiment.location->fixed || !experiment_goes_on(&search->experiment);
}

static size_t count_fixed_lines(const struct suspects *suspects)
{
    size_t count = 0;
    while (count < suspects->count && suspects->items[count].evidence == EVIDENCE_FIX) {
        count++;
    }
    return count;
}

static void confirm_likeliest(struct line_search *search)
{
    struct experiment *experiment = &search->experiment;
    int most_cost = INT_MAX;
    for (int refuted = 0; refuted < MOST_REFUTED && experiment_goes_on(experiment) &&
                          count_fixed_lines(&experiment->location->suspects) < MOST_SUSPECTS;) {
        struct candidate *candidate =
            likeliest_fix(experiment, &search->seen, &search->candidates, most_cost);
        if (!candidate) {
            return;
        }
        double left_before = experiment_seconds_left(experiment);
        if (confirm_candidate(experiment, &search->candidates, candidate)) {
            most_cost = experiment->location->fixed ? most_cost : candidate->cost + RIVAL_MARGIN;
            blame_fix(experiment, &search->seen, candidate);
        } else {
            refuted += experiment->location->fixed ? MOST_REFUTED / 3 : 1;
        }
        /* A second line is a luxury, for which nobody should wait long. */
        double left = experiment_seconds_left(experiment), left_after_next = 2 * left - left_before;
        if (experiment->location->fixed && left_after_next < 0.6 * experiment->request->seconds) {
            return;
        }
    }
}

static void try_sweep(struct line_search *search, struct sweep sweep)
{
    if (!is_over(search)) {
        sweep_edits(&search->experiment, &search->candidates, sweep);
        confirm_likeliest(search);
    }
}

static void try_single_edits(struct line_search *search, int least_cost, int most_cost)
{
    try_sweep(search, (struct sweep){{0}, search->experiment.failure, least_cost, most_cost, 0});
}

static void try_alone(struct line_search *search, size_t edit)
{
    struct experiment *experiment = &search->experiment;
    struct candidate candidate = {.change = {1, {edit}}};
    experiment->location->edits_tried++;
    if (confirm_candidate(experiment, &search->candidates, &candidate)) {
        blame_fix(experiment, &search->seen, &candidate);
    }
}

static void try_standalone_edits(struct line_search *search, int most_cost)
{
    const struct experiment *experiment = &search->experiment;
    int tried = 0;
    for (size_t index = 0; index < experiment->program.edit_count && tried < MOST_STANDALONE;
         index++) {
        const struct edit *edit = &experiment->edits.items[index];
        bool could_only_mask = edit->purpose == PURPOSE_ENLARGE && search->seen.before_array;
        if (edit->standalone && !could_only_mask && edit->cost <= most_cost &&
            !search->tried_alone[index] && !is_over(search)) {
            search->tried_alone[index] = true;
            tried++;
            try_alone(search, index);
        }
    }
}

static void try_without_strays(struct line_search *search)
{
    struct edit_list *edits = &search->experiment.edits;
    if (search->seen.stray_count > 0 && !is_over(search) &&
        edits_add_removal(edits, search->seen.strays, search->seen.stray_count)) {
        try_alone(search, edits->count - 1);
    }
}

static int promise_of(const struct candidate *candidate)
{
    return -(3 * candidate->score.wrong + 2 * candidate->score.broken + candidate->cost);
}

/* Of candidates that answer alike, only the likeliest is worth extending. */
static struct candidate *most_promising(struct line_search *search)
{
    struct candidate *const first = search->candidates.items, *const end =
                                                                  first + search->candidates.count;
    struct candidate *best = NULL;
    for (struct candidate *candidate = first; candidate < end; candidate++) {
        if (candidate->fails_on && !candidate->extended &&
            candidate->change.count < MOST_COMBINED &&
            search->experiment.program.states[candidate->change.edits[0]] == EDIT_INCLUDED &&
            (!best || promise_of(candidate) > promise_of(best))) {
            best = candidate;
        }
    }
    for (struct candidate *candidate = first; best && candidate < end; candidate++) {
        candidate->extended |= candidate->score.signature == best->score.signature &&
                               candidate->fails_on == best->fails_on;
    }
    return best;
}

static void try_further_edits(struct line_search *search, int attempts)
{
    for (int attempt = 0; attempt < attempts && !is_over(search); attempt++) {
        const struct candidate *partial = most_promising(search);
        const struct search_sample *gate =
            partial ? isolate_remaining_failure(&search->experiment, partial) : NULL;
        if (!gate) {
            return;
        }
        try_sweep(search, (struct sweep){partial->change, gate, 0, COST_UNUSUAL, 0});
        if (attempt == 0) {
            try_sweep(search, (struct sweep){partial->change, gate, COST_UNUSUAL + 1, INT_MAX, 0});
        }
    }
}

/* The failure may need both of two edits, and then only other cases show the first. */
static void try_on_other_failures(struct line_search *search)
{
    struct experiment *experiment = &search->experiment;
    struct search_sample *failures =
        is_over(search) ? NULL
                        : samples_add_failures(&experiment->samples, experiment->samples.broad);
    if (failures) {
        experiment_measure(experiment, failures);
        try_sweep(search, (struct sweep){{0}, failures, 0, COST_UNUSUAL, failures->was_wrong});
    }
}

static void try_switched_edits(struct line_search *search)
{
    struct experiment *experiment = &search->experiment;
    experiment_measure(experiment, experiment->samples.quick);
    experiment_measure(experiment, experiment->samples.broad);
    try_single_edits(search, 0, COST_UNUSUAL);
    try_single_edits(search, COST_UNUSUAL + 1, INT_MAX);
    try_standalone_edits(search, search->seen.outside_line ? COST_RARE + 1 : COST_UNUSUAL);
    try_further_edits(search, MOST_EXTENDED / 2);
    try_standalone_edits(search, COST_RARE + 1);
    try_on_other_failures(search);
    try_further_edits(search, MOST_EXTENDED);
}

static void name_mistakes_without_fix(struct line_search *search)
{
    struct location *location = search->experiment.location;
    const struct node *function = search->experiment.edits.roles.search;
    location->outside_board |= search->seen.outside_board;
    bool marks = !function || node_mentions(function, "add insert append push_back |");
    FOR_EACH_NODE (node, function) {
        marks |= node->kind == NODE_INDEX && is_written(node);
    }
    location->never_marks |= search->seen.recursed_endlessly && !marks &&
                             search->experiment.edits.puzzle == THINICE_BONE;
}

static void search_for_line(struct line_search *search)
{
    struct experiment *experiment = &search->experiment;
    double reserve = experiment->request->seconds / RESERVE_SHARE;
    experiment->deadline -= reserve;
    try_standalone_edits(search, COST_PLAIN);
    if (!is_over(search) && experiment_build(experiment)) {
        search->seen = observe_failure(experiment);
    }
    if (search->seen.stray_count > 1) {
        try_without_strays(search);
    }
    if (search->seen.reproduced) {
        try_standalone_edits(search, COST_LIKELY);
        try_switched_edits(search);
    }
    experiment->deadline += reserve;
    if (!experiment->location->fixed) {
        blame_partial_fixes(experiment, &search->seen, &search->candidates);
    }
    while (search->seen.reproduced && !is_over(search) && experiment_build(experiment)) {
        try_single_edits(search, 0, INT_MAX);
    }
    try_standalone_edits(search, search->seen.reproduced ? COST_MASKING : INT_MAX);
    try_standalone_edits(search, INT_MAX);
    if (!experiment->location->fixed) {
        name_mistakes_without_fix(search);
    }
}

thinice_status locate(const struct locate_request *request, const struct locate_host *host,
                      struct location *location)
{
    struct line_search *search = calloc(1, sizeof *search);
    if (!search) {
        return THINICE_ERROR_MEMORY;
    }
    struct experiment *experiment = &search->experiment;
    if (experiment_open(experiment, request, host, location)) {
        search->tried_alone = calloc(experiment->edits.count + 1, sizeof *search->tried_alone);
        if (search->tried_alone) {
            search_for_line(search);
        } else {
            experiment->status = THINICE_ERROR_MEMORY;
        }
    }
    thinice_status status = experiment_close(experiment);
    free(search->tried_alone);
    free(search);
    return status;
}
