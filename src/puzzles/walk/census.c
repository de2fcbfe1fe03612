/* One build records everything, to find the search and its position. A second records only those,
 * so that it can count a long search. */
#include "puzzles/walk/census.h"

#include "source/syntax/roles.h"
#include "tester/trace/instrument.h"
#include "text/write.h"

#include <stdlib.h>

/* So many records fit in the output that a run may have. A call takes about three. */
enum { MOST_COUNTED_RECORDS = 1500000, CENSUS_SECONDS = 10, LONGEST_ANSWER = 200 };

static void choose_function_round(bool *only, const struct tree *tree, const struct node *node)
{
    const struct node *function = enclosing(node, NODE_FUNCTION);
    if (function) {
        only[node_index(tree, function)] = true;
    }
}

static thinice_status build_counter(struct census_taker *taker)
{
    const struct tree *tree = &taker->tracer.tree;
    const struct position_source *position = &taker->position;
    bool *only = calloc((size_t)site_count(tree), sizeof *only);
    if (!only) {
        return THINICE_ERROR_MEMORY;
    }
    only[node_index(tree, position->search)] = true;
    choose_function_round(only, tree, position->search);
    for (int site = 0; site < site_count(tree) && taker->knows_cells; site++) {
        if (sites_match(tree, site, position->row_site) ||
            sites_match(tree, site, position->column_site)) {
            only[site] = true;
            choose_function_round(only, tree,
                                  site < tree->node_count ? &tree->nodes[site] : position->search);
        }
    }
    thinice_status status = tracer_build(&taker->tracer, only, MOST_COUNTED_RECORDS, false);
    free(only);
    return status;
}

thinice_status census_open(struct census_taker *taker, struct build *build, thinice_puzzle puzzle,
                           struct run_limits limits)
{
    limits.seconds = CENSUS_SECONDS;
    limits.same_time_for_all = true;
    *taker = (struct census_taker){.runner = runner_for(build, build->ordinary, limits)};
    thinice_status status = tracer_open(&taker->tracer, taker->runner);
    if (status == THINICE_OK) {
        status = tracer_build(&taker->tracer, NULL, MOST_RECORDS, true);
    }
    if (status == THINICE_OK) {
        status = find_position(&taker->tracer, puzzle, &taker->position);
        taker->knows_cells = status == THINICE_OK;
        const struct node *search = find_roles(&taker->tracer.tree).search;
        if (status == THINICE_UNKNOWN && search && is_recursive(&taker->tracer.tree, search)) {
            taker->position.search = search;
            status = THINICE_OK;
        }
    }
    if (status == THINICE_OK) {
        status = build_counter(taker);
    }
    taker->position.search = status == THINICE_OK ? taker->position.search : NULL;
    return status < 0 ? status : THINICE_OK;
}

void census_close(struct census_taker *taker)
{
    tracer_close(&taker->tracer);
}

static thinice_status count_visits(const struct census_taker *taker,
                                   const struct recording *recording, struct census *census)
{
    const thinice_board *board = census->board;
    struct visits visits = {0};
    if (!place_visits(&visits, recording, &taker->position, board->columns)) {
        return THINICE_ERROR_MEMORY;
    }
    census->has_calls = true;
    census->has_visits = taker->knows_cells;
    census->is_cut = recording->is_cut;
    census->calls = visits.count - 1;
    for (const struct visit *visit = visits.items + 1; visit < visits.items + visits.count;
         visit++) {
        if (visit->has_cell && board_contains(board, visit->cell.row, visit->cell.column)) {
            census->visits[visit->cell.row * board->columns + visit->cell.column]++;
        }
    }
    visits_release(&visits);
    return THINICE_OK;
}

thinice_status census_take(struct census_taker *taker, const thinice_board *board,
                           struct census *census)
{
    struct buffer input = {0};
    struct run real = {0};
    struct recording recording = {0};
    write_case(&input, board);
    write_terminator(&input, board->puzzle);
    thinice_status status = runner_run(&taker->runner, &input, taker->runner.time_limit, &real);
    *census = (struct census){.board = board, .end = real.end};
    size_t size = real.output.size < LONGEST_ANSWER ? real.output.size : LONGEST_ANSWER;
    while (size > 0 && strchr(" \r\n", real.output.bytes[size - 1])) {
        size--;
    }
    source_decode(&taker->runner.build->source, &census->answer, buffer_text(&real.output), size);
    if (status == THINICE_OK && taker->position.search && real.end != RUN_OUT_OF_TIME) {
        status = tracer_record(&taker->tracer, &input, false, &recording);
        if (status == THINICE_OK && tracer_agrees(&taker->tracer, &recording, &real)) {
            status = count_visits(taker, &recording, census);
        }
    }
    recording_release(&recording);
    run_release(&real);
    buffer_release(&input);
    return status < 0 ? status : THINICE_OK;
}
