/* Solves or counts each board of standard input with some of the solver's methods switched off.
 *
 *   switch_off solve|count MASK WORK < boards
 *
 * MASK is the bits of search->switched_off, and WORK the limit for each board. It prints a line for
 * each: the answer or UNKNOWN, then the work. Curling has no limit on throws. */
#include "solver/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static thinice_status answer(thinice_solver *solver, const thinice_board *board, bool counts)
{
    thinice_status status = counts ? thinice_count(solver, board, 0, THINICE_UNLIMITED, NULL, NULL)
                                   : thinice_solve(solver, board);
    if (status == THINICE_UNKNOWN || status < 0) {
        printf("UNKNOWN");
    } else if (counts) {
        printf("%s", thinice_result_count(solver));
    } else {
        printf("%ld", thinice_result_moves(solver));
    }
    printf(" %" PRIu64 "\n", thinice_result_work(solver));
    return status;
}

int main(int argc, char **argv)
{
    static char piece[1 << 16];
    thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, 0);
    thinice_board *board = thinice_board_new();
    thinice_solver *solver = thinice_solver_new();
    if (argc != 4 || !reader || !board || !solver) {
        fputs("usage: switch_off solve|count MASK WORK < boards\n", stderr);
        return EXIT_FAILURE;
    }
    solver->search.switched_off = strtoull(argv[2], NULL, 0);
    thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, strtoull(argv[3], NULL, 0));
    thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, THINICE_UNLIMITED);
    thinice_status status = THINICE_OK;
    while (status >= 0 && (status = thinice_reader_next(reader, board)) != THINICE_END) {
        if (status == THINICE_OK) {
            status = answer(solver, board, strcmp(argv[1], "count") == 0);
        } else if (status == THINICE_NEED_MORE) {
            size_t size = fread(piece, 1, sizeof piece, stdin);
            size > 0 ? (void)thinice_reader_feed(reader, piece, size)
                     : thinice_reader_finish(reader);
        }
    }
    thinice_solver_free(solver);
    thinice_board_free(board);
    thinice_reader_free(reader);
    return status < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
