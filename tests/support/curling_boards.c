#include "support/curling_boards.h"

#include "core/compiler.h"
#include "curling/bounds/bounds.h"
#include "curling/curling.h"
#include "support/boards.h"
#include "support/unit.h"

void scatter_curling(thinice_board *board, struct random *random, int most_side)
{
    int rows = random_between(random, 1, most_side);
    int columns = random_between(random, 2, most_side);
    scatter_board(board, random, THINICE_CURLING, rows, columns, random_between(random, 10, 85));
}

thinice_board *forked_board(int forks)
{
    enum { FORK_ROWS = 4, FORK_COLUMNS = 7, TOP = 2 };
    /* From the start of a fork: the blocks of U R D, those of D R U, and that of the final R. */
    static const int BLOCKS[][2] = {{-2, 0}, {-1, 3}, {5, 2}, {7, 0}, {6, 5}, {3, 4}, {4, 8}};
    thinice_board *board = thinice_board_new();
    assert_non_null(board);
    assert_int_equal(thinice_board_reset(board, THINICE_CURLING, TOP + (forks + 1) * FORK_ROWS,
                                         forks * FORK_COLUMNS + 2),
                     THINICE_OK);
    for (int fork = 0; fork < forks; fork++) {
        for (size_t i = 0; i < COUNT_OF(BLOCKS); i++) {
            thinice_board_set_cell(board, TOP + fork * FORK_ROWS + BLOCKS[i][0],
                                   fork * FORK_COLUMNS + BLOCKS[i][1], THINICE_WALL);
        }
    }
    thinice_board_set_cell(board, TOP, 0, THINICE_START);
    thinice_board_set_cell(board, TOP + forks * FORK_ROWS, forks * FORK_COLUMNS, THINICE_GOAL);
    return board;
}

thinice_board *wandering_board(void)
{
    return curling_board("....#...##........#./"
                         ".....#..#.#........./"
                         "#...##.#.......##.../"
                         ".......#............/"
                         ".......#........###./"
                         ".....#............../"
                         "................#.../"
                         "...............#..../"
                         ".........#..#.#....#/"
                         "..#.#..##..#......../"
                         "....##......#.#..#../"
                         "##.S......#.....#.#./"
                         "...#................/"
                         "..........##.......G/"
                         "..................../"
                         "............#.....#./"
                         ".....#..##..#......./"
                         ".........##........#/"
                         ".....#......#......./"
                         "..##................");
}

thinice_board *hard_board(void)
{
    return curling_board("######G#############/"
                         "#####.##.###.#######/"
                         "###################./"
                         "######.##.#.########/"
                         "####################/"
                         "###############.####/"
                         "##.#####.##..#######/"
                         "#.#######.##########/"
                         "##.S######.####.##.#/"
                         "#####.#####.########/"
                         "############.###.###/"
                         "#.#########.####.###/"
                         "###.#########.#.####/"
                         "#.##################/"
                         "######.#.#...#####.#/"
                         "####################/"
                         "####################/"
                         "#####.############.#/"
                         "#..####.###########./"
                         "####.##.##########.#");
}

int forward_bound(const thinice_board *board)
{
    struct search search;
    struct rink rink;
    struct bounds bounds;
    search_init(&search);
    assert_true(rink_init(&rink, &search.budget, board));
    bounds_init(&bounds, &rink, CURLING_CHAIN_BOUND);
    int bound = bounds_first(&bounds, NEVER);
    bounds_release(&bounds);
    rink_release(&rink);
    search_release(&search);
    return bound;
}

void scatter_dense_curling(thinice_board *board, struct random *random)
{
    bool is_wide = random_below(random, 8) == 0;
    for (int bound = 0; bound < 5 || bound == NEVER; bound = forward_bound(board)) {
        int rows = is_wide ? 2 : random_between(random, 4, 7);
        int columns = is_wide ? random_between(random, 31, 35) : random_between(random, 4, 7);
        scatter_board(board, random, THINICE_CURLING, rows, columns,
                      random_between(random, 35, 65));
    }
}
