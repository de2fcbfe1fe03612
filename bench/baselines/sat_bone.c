/* bone by plain SAT, with CaDiCaL: a variable for each cell and each edge, two edges at each cell
 * of the route, a totalizer for the number of cells of each colour, and a cut for each stray loop
 * that turns up. It prints YES, NO, or UNKNOWN once a case has had SECONDS of CPU time.
 *
 * usage: sat_bone SECONDS < INPUT */
#include <ccadical.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_SIDE = 64, STRIDE = MOST_SIDE + 3, CELLS = (MOST_SIDE + 2) * STRIDE, WAYS = 4 };
enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };

static const int OFFSETS[WAYS] = {1, STRIDE, -1, -STRIDE};

/* The stride is odd, so a cell's lowest bit is its colour. A wall's variables are 0. */
struct sat_board {
    CCaDiCaL *solver;
    clock_t deadline;
    int variables, start, door, steps;
    int used[CELLS], edges[CELLS][WAYS];
};

static int is_late(void *problem)
{
    return clock() > ((struct sat_board *)problem)->deadline;
}

/* A 0 is left out. */
static void add_clause(struct sat_board *problem, const int *literals, int count)
{
    for (int i = 0; i < count; i++) {
        if (literals[i] != 0) {
            ccadical_add(problem->solver, literals[i]);
        }
    }
    ccadical_add(problem->solver, 0);
}

static void demand_degree(struct sat_board *problem, int cell)
{
    int degree = cell == problem->start || cell == problem->door ? 1 : 2;
    for (unsigned chosen = 0; chosen < 1U << WAYS; chosen++) {
        int none_of[WAYS + 1] = {0};
        int one_of[WAYS + 1] = {0, 0, 0, 0, -problem->used[cell]};
        bool all_exist = true;
        for (int way = 0; way < WAYS; way++) {
            if ((chosen >> way) & 1) {
                one_of[way] = problem->edges[cell][way];
                none_of[way] = -one_of[way];
                all_exist &= one_of[way] != 0;
            }
        }
        int size = __builtin_popcount(chosen);
        none_of[WAYS] = size == 1 ? problem->used[cell] : 0;
        if (all_exist && (size == 1 || size == degree + 1)) {
            add_clause(problem, none_of, WAYS + 1);
        }
        if (size == WAYS - degree + 1) {
            add_clause(problem, one_of, WAYS + 1);
        }
    }
}

/* Replaces the first literals, up to `most`, by ones that say "more than i are true". */
static int count_in_unary(struct sat_board *problem, int *literals, int count, int most)
{
    if (count <= 1) {
        return count;
    }
    int *right = literals + count / 2;
    int left_size = count_in_unary(problem, literals, count / 2, most);
    int right_size = count_in_unary(problem, right, count - count / 2, most);
    int size = count < most ? count : most;
    int first = problem->variables + 1;
    problem->variables += size;
    for (int i = 0; i <= left_size; i++) {
        for (int j = 0; j <= right_size && i + j <= size; j++) {
            int at_least[] = {i ? -literals[i - 1] : 0, j ? -right[j - 1] : 0, first + i + j - 1};
            int at_most[] = {i < left_size ? literals[i] : 0, j < right_size ? right[j] : 0,
                             -(first + i + j)};
            if (i + j > 0) {
                add_clause(problem, at_least, 3);
            }
            if (i + j < size) {
                add_clause(problem, at_most, 3);
            }
        }
    }
    for (int i = 0; i < size; i++) {
        literals[i] = first + i;
    }
    return size;
}

/* Counts the cells used or the cells unused, whichever are fewer. */
static void demand_count(struct sat_board *problem, int colour, int wanted)
{
    static int literals[CELLS];
    int count = 0;
    for (int cell = colour; cell < CELLS; cell += 2) {
        if (problem->used[cell]) {
            literals[count++] = problem->used[cell];
        }
    }
    if (wanted > count) {
        add_clause(problem, NULL, 0);
        return;
    }
    if (2 * wanted > count) {
        wanted = count - wanted;
        for (int i = 0; i < count; i++) {
            literals[i] = -literals[i];
        }
    }
    int size = count_in_unary(problem, literals, count, wanted + 1);
    if (wanted > 0) {
        add_clause(problem, &literals[wanted - 1], 1);
    }
    if (wanted < size) {
        add_clause(problem, &(int){-literals[wanted]}, 1);
    }
}

/* Gives each cell of the model the first cell of its piece, and the start's piece the start. */
static void label_pieces(struct sat_board *problem, int *piece)
{
    memset(piece, 0, CELLS * sizeof *piece);
    for (int i = -1; i < CELLS; i++) {
        int first = i < 0 ? problem->start : i;
        bool goes_on = problem->used[first] && !piece[first] &&
                       ccadical_val(problem->solver, problem->used[first]) > 0;
        for (int cell = first; goes_on;) {
            piece[cell] = first;
            goes_on = false;
            for (int way = 0; way < WAYS && !goes_on; way++) {
                int edge = problem->edges[cell][way];
                goes_on =
                    edge && !piece[cell + OFFSETS[way]] && ccadical_val(problem->solver, edge) > 0;
                cell += goes_on ? OFFSETS[way] : 0;
            }
        }
    }
}

/* Returns whether the model had any loop. */
static bool cut_loops(struct sat_board *problem)
{
    static int piece[CELLS];
    bool any = false;
    label_pieces(problem, piece);
    for (int first = 1; first < CELLS; first++) {
        if (piece[first] != first || first == problem->start) {
            continue;
        }
        any = true;
        for (int cell = first; cell < CELLS; cell++) {
            for (int way = 0; way < WAYS && piece[cell] == first; way++) {
                if (problem->edges[cell][way] && piece[cell + OFFSETS[way]] != first) {
                    ccadical_add(problem->solver, problem->edges[cell][way]);
                }
            }
        }
        add_clause(problem, &(int){-problem->used[first]}, 1);
    }
    return any;
}

static const char *decide(struct sat_board *problem)
{
    if ((problem->start ^ problem->door ^ problem->steps) & 1) {
        return "NO";
    }
    for (int cell = 0; cell < CELLS; cell++) {
        for (int way = 0; way < 2 && problem->used[cell]; way++) {
            int next = cell + OFFSETS[way];
            if (problem->used[next]) {
                problem->edges[cell][way] = problem->edges[next][way + 2] = ++problem->variables;
            }
        }
        if (problem->used[cell]) {
            demand_degree(problem, cell);
        }
    }
    add_clause(problem, &problem->used[problem->start], 1);
    add_clause(problem, &problem->used[problem->door], 1);
    demand_count(problem, problem->start % 2, problem->steps / 2 + 1);
    demand_count(problem, 1 - problem->start % 2, (problem->steps + 1) / 2);
    while (!is_late(problem)) {
        int answer = ccadical_solve(problem->solver);
        if (answer == UNSATISFIABLE) {
            return "NO";
        }
        if (answer == SATISFIABLE && !cut_loops(problem)) {
            return "YES";
        }
    }
    return "UNKNOWN";
}

static bool read_number(int *number)
{
    char word[16];
    *number = scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : -1;
    return *number >= 0;
}

static bool read_case(struct sat_board *problem)
{
    int rows;
    int columns;
    memset(problem, 0, sizeof *problem);
    if (!read_number(&rows) || !read_number(&columns) || !read_number(&problem->steps) ||
        rows == 0 || rows > MOST_SIDE || columns > MOST_SIDE) {
        return false;
    }
    for (int i = 0; i < rows * columns; i++) {
        int cell = (i / columns + 1) * STRIDE + i % columns + 1;
        char letter;
        if (scanf(" %c", &letter) != 1) {
            return false;
        }
        problem->used[cell] = letter == 'X' ? 0 : ++problem->variables;
        problem->start = letter == 'S' ? cell : problem->start;
        problem->door = letter == 'D' ? cell : problem->door;
    }
    return true;
}

int main(int argc, char **argv)
{
    static struct sat_board problem;
    double seconds = argc > 1 ? strtod(argv[1], NULL) : 1;
    while (read_case(&problem)) {
        problem.deadline = clock() + (clock_t)(seconds * CLOCKS_PER_SEC);
        problem.solver = ccadical_init();
        ccadical_set_option(problem.solver, "quiet", 1);
        ccadical_set_terminate(problem.solver, &problem, is_late);
        puts(decide(&problem));
        ccadical_release(problem.solver);
    }
    return 0;
}
