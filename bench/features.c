/* Uses one feature through the public header, on each board of standard input.
 *
 *   features solve|show|count|lengths|rate|hint MAX_THROWS < boards
 *   features gen PUZZLE SIDE MOVES COUNT SEED
 *
 * PUZZLE is a thinice_puzzle. It prints the seconds of CPU time, reading included, and then how
 * many boards were solved or made. features.mjs does the same for the page. */
#include "thinice.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_HINTS = 10 };

static thinice_status follow_hints(thinice_solver *solver, const thinice_board *board)
{
    char played[MOST_HINTS + 1] = "";
    size_t undo = 0;
    long left = MOST_HINTS;
    thinice_status status = THINICE_SOLVED;
    for (int i = 0; i < MOST_HINTS && status == THINICE_SOLVED && left > 1; i++) {
        char letter = '\0';
        status = thinice_hint(solver, board, played, &letter, &undo);
        played[i] = letter;
        left = thinice_result_moves(solver);
    }
    return status;
}

static thinice_status use(const char *feature, thinice_solver *solver, const thinice_board *board,
                          thinice_rating *rating)
{
    const char *picture = NULL;
    return strcmp(feature, "solve") == 0  ? thinice_solve(solver, board)
           : strcmp(feature, "show") == 0 ? thinice_draw_text(solver, board, NULL, 0, &picture)
           : strcmp(feature, "count") == 0
               ? thinice_count(solver, board, 0, THINICE_UNLIMITED, NULL, NULL)
           : strcmp(feature, "lengths") == 0 ? thinice_find_lengths(solver, board)
           : strcmp(feature, "rate") == 0    ? thinice_rate(solver, board, rating)
                                             : follow_hints(solver, board);
}

/* These two return how many boards were solved or made, or -1 after an error. */
static long use_on_input(const char *feature, uint64_t max_throws, thinice_board *board)
{
    static char piece[1 << 16];
    thinice_reader *reader = thinice_reader_new(THINICE_ANY_PUZZLE, 0);
    thinice_solver *solver = thinice_solver_new();
    thinice_rating *rating = thinice_rating_new();
    thinice_status status = reader && solver && rating
                                ? thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, max_throws)
                                : THINICE_ERROR_MEMORY;
    if (status == THINICE_OK) {
        thinice_solver_set(solver, THINICE_OPTION_ROUTE, strcmp(feature, "solve") == 0);
    }
    long solved = 0;
    while (status >= 0 && (status = thinice_reader_next(reader, board)) != THINICE_END) {
        if (status == THINICE_OK) {
            status = use(feature, solver, board, rating);
            solved += status == THINICE_SOLVED;
        } else if (status == THINICE_NEED_MORE) {
            size_t size = fread(piece, 1, sizeof piece, stdin);
            if (size > 0) {
                thinice_reader_feed(reader, piece, size);
            } else {
                thinice_reader_finish(reader);
            }
        }
    }
    thinice_rating_free(rating);
    thinice_solver_free(solver);
    thinice_reader_free(reader);
    return status < 0 ? -1 : solved;
}

static uint64_t number(const char *text)
{
    return strtoull(text, NULL, 10);
}

static long generate(char **words, thinice_board *board)
{
    thinice_generator *generator = thinice_generator_new((thinice_puzzle)number(words[0]));
    if (!generator) {
        return -1;
    }
    thinice_generator_set(generator, THINICE_LEVEL_ROWS, number(words[1]));
    thinice_generator_set(generator, THINICE_LEVEL_COLUMNS, number(words[1]));
    thinice_generator_set(generator, THINICE_LEVEL_MOVES, number(words[2]));
    thinice_generator_set(generator, THINICE_LEVEL_COUNT, number(words[3]));
    thinice_generator_set(generator, THINICE_LEVEL_SEED, number(words[4]));
    thinice_generator_set(generator, THINICE_LEVEL_UNIQUE, 1);
    long made = 0;
    while (made < (long)number(words[3]) &&
           thinice_generate_level(generator, board) == THINICE_OK) {
        made++;
    }
    thinice_generator_free(generator);
    return made;
}

int main(int argc, char **argv)
{
    clock_t began = clock();
    thinice_board *board = thinice_board_new();
    long done = !board      ? -1
                : argc == 7 ? generate(argv + 2, board)
                : argc == 3 ? use_on_input(argv[1], number(argv[2]), board)
                            : -1;
    thinice_board_free(board);
    printf("%f\n%ld\n", (double)(clock() - began) / CLOCKS_PER_SEC, done);
    return done < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
