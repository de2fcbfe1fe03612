/* Using the library: read a case from text, build another in memory, solve both, replay a route.
 *
 *     cc embed.c $(pkg-config --cflags --libs thinice) */
#include <thinice.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

static int is_past_deadline(void *deadline, const thinice_solver *solver)
{
    (void)solver;
    return time(NULL) > *(time_t *)deadline;
}

static void print_move(void *context, const thinice_move *move)
{
    (void)context;
    printf("  %c to row %d, column %d\n", move->letter, move->row, move->column);
}

static thinice_status solve_and_print(thinice_solver *solver, const thinice_board *board)
{
    thinice_status status = thinice_solve(solver, board);
    if (status < 0) {
        return status;
    }
    if (status != THINICE_SOLVED) {
        printf("%s (%s)\n", thinice_status_text(status), thinice_result_reason_kind(solver));
        return THINICE_OK;
    }
    printf("solved in %ld moves\n", thinice_result_moves(solver));
    thinice_verdict verdict = THINICE_ROUTE_UNFINISHED;
    return thinice_replay(board, thinice_result_route(solver), &verdict, print_move, NULL);
}

static thinice_status solve_text(thinice_solver *solver, thinice_board *board, const char *text)
{
    thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, 0);
    if (!reader) {
        return THINICE_ERROR_MEMORY;
    }
    thinice_status status = thinice_reader_feed(reader, text, strlen(text));
    thinice_reader_finish(reader);
    while (status == THINICE_OK && (status = thinice_reader_next(reader, board)) == THINICE_OK) {
        status = solve_and_print(solver, board);
    }
    if (status == THINICE_ERROR_INPUT) {
        fprintf(stderr, "%s\n", thinice_reader_message(reader));
    }
    thinice_reader_free(reader);
    return status == THINICE_END ? THINICE_OK : status;
}

static thinice_status solve_built(thinice_solver *solver, thinice_board *board)
{
    thinice_status status = thinice_board_reset(board, THINICE_CURLING, 1, 4);
    if (status != THINICE_OK) {
        return status;
    }
    thinice_board_set_cell(board, 0, 0, THINICE_START);
    thinice_board_set_cell(board, 0, 2, THINICE_WALL);
    thinice_board_set_cell(board, 0, 3, THINICE_GOAL);
    return solve_and_print(solver, board);
}

int main(void)
{
    thinice_solver *solver = thinice_solver_new();
    thinice_board *board = thinice_board_new();
    thinice_status status = THINICE_ERROR_MEMORY;
    time_t deadline = time(NULL) + 5;
    if (solver && board) {
        thinice_solver_set(solver, THINICE_OPTION_ROUTE, 1);
        thinice_solver_set(solver, THINICE_OPTION_REASON, 1);
        thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, 100000000);
        thinice_solver_set_callback(solver, is_past_deadline, &deadline);
        status = solve_text(solver, board, "2 2 2\nSD\n..\n0 0 0\n");
    }
    if (status == THINICE_OK) {
        status = solve_built(solver, board);
    }
    if (status != THINICE_OK) {
        fprintf(stderr, "%s\n", thinice_status_text(status));
    }
    thinice_board_free(board);
    thinice_solver_free(solver);
    return status != THINICE_OK;
}
