#include "puzzles/mistakes/model.h"

#include "puzzles/mistakes/models/bone.h"
#include "puzzles/mistakes/models/curling.h"
#include "puzzles/mistakes/queue_model.h"

enum { MOST_CELLS = VARIANT_CURLING_MAX_SIDE * VARIANT_CURLING_MAX_SIDE };
_Static_assert(BONE_MOST_CELLS == VARIANT_BONE_MAX_SIDE * VARIANT_BONE_MAX_SIDE &&
                   CURLING_STRIDE == VARIANT_CURLING_MAX_SIDE + 2,
               "the models hold the board of any variant");

const char *model_order(int index)
{
    static const char ORDERS[MODEL_ORDERS][5] = {"UDLR", "UDRL", "ULDR", "ULRD", "URDL", "URLD",
                                                 "DULR", "DURL", "DLUR", "DLRU", "DRUL", "DRLU",
                                                 "LUDR", "LURD", "LDUR", "LDRU", "LRUD", "LRDU",
                                                 "RUDL", "RULD", "RDUL", "RDLU", "RLUD", "RLDU"};
    return ORDERS[index];
}

struct model model_textbook(const struct problem *problem, int order)
{
    return (struct model){.puzzle = problem->puzzle,
                          .mistake = MISTAKE_NONE,
                          .order = model_order(order),
                          .max_throws = problem->max_throws};
}

struct model model_pruned(const struct problem *problem, int order)
{
    struct model model = model_textbook(problem, order);
    model.style = problem->puzzle == THINICE_BONE ? BONE_PRUNED : CURLING_PRUNES;
    return model;
}

struct model model_exhaustive(const struct problem *problem)
{
    struct model model = model_textbook(problem, 0);
    if (problem->puzzle == THINICE_BONE) {
        model.style = BONE_SKIPS_PARITY | BONE_SKIPS_DISTANCE | BONE_KEEPS_LOOKING;
    }
    return model;
}

struct model model_without_depth_cut(const struct problem *problem)
{
    struct model model = model_exhaustive(problem);
    model.style |= BONE_SEARCHES_ON;
    return model;
}

int model_diagnosed_form_count(thinice_puzzle puzzle, enum mistake mistake)
{
    const struct mistake_forms *forms = mistake_forms(mistake, puzzle);
    return forms->style_count + forms->ordered_count * (MODEL_ORDERS - 1);
}

int model_form_count(thinice_puzzle puzzle, enum mistake mistake)
{
    return model_diagnosed_form_count(puzzle, mistake) -
           mistake_forms(mistake, puzzle)->diagnosed_count * MODEL_ORDERS;
}

struct model model_form(const struct problem *problem, enum mistake mistake, int form)
{
    const struct mistake_forms *forms = mistake_forms(mistake, problem->puzzle);
    int unordered = forms->style_count - forms->ordered_count;
    int style = form, order = 0;
    if (form >= unordered) {
        style = unordered + (form - unordered) / MODEL_ORDERS;
        order = (form - unordered) % MODEL_ORDERS;
    }
    struct model model = model_textbook(problem, order);
    model.mistake = mistake;
    model.switches = forms->switch_value;
    model.style = forms->common_style | forms->styles[style];
    return model;
}

static bool form_has_order(thinice_puzzle puzzle, enum mistake mistake, int form)
{
    const struct mistake_forms *forms = mistake_forms(mistake, puzzle);
    return form >= forms->style_count - forms->ordered_count;
}

bool model_of_two(const struct problem *problem, enum mistake first, int first_form,
                  enum mistake second, int second_form, struct model *model)
{
    struct model other = model_form(problem, second, second_form);
    *model = model_form(problem, first, first_form);
    /* Whether a search prunes is left to the form whose answers depend on it. */
    if (form_has_order(problem->puzzle, second, second_form)) {
        if (form_has_order(problem->puzzle, first, first_form) && model->order != other.order) {
            return false;
        }
        model->order = other.order;
        model->style &= problem->puzzle == THINICE_CURLING ? ~CURLING_PRUNES : ~0;
    }
    model->switches |= other.switches;
    model->style |= other.style;
    return true;
}

struct model model_never_reversing(const struct problem *problem)
{
    struct model model = model_form(problem, MISTAKE_MUST_TURN, 0);
    model.style |= CURLING_NO_REVERSE | CURLING_MAY_REPEAT;
    return model;
}

const char *model_switch_name(const struct model *model)
{
    return mistake_forms(model->mistake, model->puzzle)->switch_name;
}

static void spell_cells(const thinice_board *board, char cells[MOST_CELLS])
{
    const char *letters = puzzle_cell_letters(board->puzzle);
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            cells[row * board->columns + column] = letters[board_is_wall(board, row, column)];
        }
    }
    cells[board->start.row * board->columns + board->start.column] = letters[THINICE_START];
    cells[board->goal.row * board->columns + board->goal.column] = letters[THINICE_GOAL];
}

static long run_bone(const struct model *model, const thinice_board *boards, size_t count,
                     long node_cap, int *answers)
{
    struct bone_model state = {.mistake = model->switches,
                               .style = model->style,
                               .order = model->order,
                               .node_cap = node_cap};
    for (size_t index = 0; index < count && state.nodes <= node_cap; index++) {
        const thinice_board *board = &boards[index];
        char cells[MOST_CELLS];
        spell_cells(board, cells);
        int found = bone_model_solve(&state, board->rows, board->columns, (int)board->steps, cells);
        if (answers && state.nodes <= node_cap) {
            answers[index] =
                answer_parse_line(THINICE_BONE, bone_model_spell(&state, found), JUDGES_RULES);
        }
    }
    return state.nodes;
}

static long run_curling(const struct model *model, const thinice_board *boards, size_t count,
                        long node_cap, int *answers)
{
    struct curling_model state; /* its arrays are large, and each case fills what it uses */
    state.mistake = model->switches;
    state.style = model->style;
    state.order = model->order;
    state.max_throws = model->max_throws;
    state.node_cap = node_cap;
    state.nodes = state.best = 0;
    for (size_t index = 0; index < count && state.nodes <= node_cap; index++) {
        const thinice_board *board = &boards[index];
        char cells[MOST_CELLS];
        spell_cells(board, cells);
        int throws = curling_model_solve(&state, board->columns, board->rows, cells);
        if (answers && state.nodes <= node_cap) {
            answers[index] = throws;
        }
    }
    return state.nodes;
}

/* These searches are so short that each counts as one node. */
static long run_queue(const struct model *model, const thinice_board *boards, size_t count,
                      int *answers)
{
    for (size_t index = 0; answers && index < count; index++) {
        const struct queue_search search = {&boards[index], model->style, model->order,
                                            model->max_throws};
        answers[index] = model->puzzle == THINICE_BONE
                             ? queue_model_bone(&boards[index], model->style)
                             : queue_model_curling(&search);
    }
    return (long)count;
}

long model_run(const struct model *model, const thinice_board *boards, size_t count, long node_cap,
               int *answers)
{
    for (size_t index = 0; answers && index < count; index++) {
        answers[index] = ANSWER_MISSING;
    }
    if (model->mistake == MISTAKE_SHARED_MARKS) {
        return run_queue(model, boards, count, answers);
    }
    return model->puzzle == THINICE_BONE ? run_bone(model, boards, count, node_cap, answers)
                                         : run_curling(model, boards, count, node_cap, answers);
}

int model_answer(const struct model *model, const thinice_board *board, long node_cap)
{
    int answer;
    model_run(model, board, 1, node_cap, &answer);
    return answer;
}

long textbook_cost(const struct problem *problem, const thinice_board *board, long node_cap)
{
    /* The order matters only to a search that stops at its first route: bone's, on a YES. */
    long most = 0;
    for (int order = 0; order < MODEL_ORDERS && most <= node_cap; order++) {
        struct model model = model_textbook(problem, order);
        int answer;
        long nodes = model_run(&model, board, 1, node_cap, &answer);
        most = nodes > most ? nodes : most;
        if (board->puzzle != THINICE_BONE || answer != ANSWER_YES) {
            break;
        }
    }
    return most;
}
