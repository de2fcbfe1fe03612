#include "judge/mistakes/model.h"

#include "core/compiler.h"
#include "judge/mistakes/models/bone.h"
#include "judge/mistakes/models/curling.h"

#include <string.h>

enum {
    MOST_CELLS = JUDGE_CURLING_MAX_SIDE * JUDGE_CURLING_MAX_SIDE,
    MOST_STYLES = 12,
    BONE_PRUNED = BONE_COUNTS_CELLS | BONE_STOPS_AT_DOOR,
    CURLING_START_IS_BLOCK = CURLING_START_IS_WALL | CURLING_START_BREAKS,
    CURLING_KEEPS_DEPTHS = CURLING_MARKS_STAY | CURLING_SOONER_IS_NEW
};

/* The ways in which one mistake is made. */
struct mistake_variants {
    const char *switch_name; /* NULL for a mistake of the other puzzle */
    int switch_value;
    int common_style;
    int style_count;
    int styles[MOST_STYLES];
    int ordered_count; /* so many of the last styles answer differently in each order */
};

#define SWITCH(name) #name, name

static const struct mistake_variants BONE_VARIANTS[MISTAKE_COUNT + 1] = {
    [MISTAKE_NONE] = {SWITCH(BONE_NO_MISTAKE), BONE_PRUNED, 1, {0}, 0},
    [MISTAKE_AT_MOST_T] = {SWITCH(BONE_AT_MOST_T),
                           0,
                           4,
                           {BONE_SKIPS_PARITY, 0, BONE_SKIPS_PARITY | BONE_COUNTS_CELLS,
                            BONE_COUNTS_CELLS},
                           0},
    [MISTAKE_SHORTEST_ONLY] = {SWITCH(BONE_SHORTEST_ONLY), 0, 1, {0}, 0},
    [MISTAKE_START_REUSED] = {SWITCH(BONE_START_REUSED),
                              BONE_STOPS_AT_DOOR,
                              4,
                              {0, BONE_REUSES_FREELY, BONE_COUNTS_CELLS,
                               BONE_COUNTS_CELLS | BONE_REUSES_FREELY},
                              0},
    [MISTAKE_THROUGH_DOOR] = {SWITCH(BONE_THROUGH_DOOR),
                              0,
                              4,
                              {BONE_REUSES_FREELY, 0, BONE_COUNTS_CELLS,
                               BONE_COUNTS_CELLS | BONE_REUSES_FREELY},
                              0},
    [MISTAKE_ANSWER_SPELLING] = {SWITCH(BONE_ANSWER_SPELLING), BONE_PRUNED, 1, {0}, 0},
    [MISTAKE_NO_PARITY_CUT] = {SWITCH(BONE_NO_PARITY_CUT), BONE_PRUNED, 1, {0}, 0},
    [MISTAKE_NO_UNDO] = {SWITCH(BONE_NO_UNDO),
                         0,
                         12,
                         {BONE_STOPS_AT_DOOR, BONE_STOPS_AT_DOOR | BONE_SKIPS_DISTANCE,
                          BONE_STOPS_AT_DOOR | BONE_OVERRUNS, 0, BONE_SKIPS_DISTANCE, BONE_OVERRUNS,
                          BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR,
                          BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR | BONE_SKIPS_DISTANCE,
                          BONE_MARKS_FIRST | BONE_STOPS_AT_DOOR | BONE_OVERRUNS, BONE_MARKS_FIRST,
                          BONE_MARKS_FIRST | BONE_SKIPS_DISTANCE, BONE_MARKS_FIRST | BONE_OVERRUNS},
                         12},
    [MISTAKE_ROWS_COLUMNS_SWAPPED] = {SWITCH(BONE_ROWS_COLUMNS_SWAPPED), BONE_PRUNED, 1, {0}, 0},
    [MISTAKE_STALE_STATE] = {SWITCH(BONE_STALE_STATE), BONE_PRUNED, 1, {0}, 0},
};

static const struct mistake_variants CURLING_VARIANTS[MISTAKE_COUNT + 1] = {
    [MISTAKE_NONE] = {SWITCH(CURLING_NO_MISTAKE), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_START_BLOCKS] = {SWITCH(CURLING_START_BLOCKS),
                              CURLING_PRUNES,
                              5,
                              {0, CURLING_START_HOLDS, CURLING_START_IS_WALL,
                               CURLING_START_IS_BLOCK,
                               CURLING_START_IS_BLOCK | CURLING_START_IS_NEAR},
                              0},
    [MISTAKE_BLOCKS_STAY] = {SWITCH(CURLING_BLOCKS_STAY), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_ADJACENT_THROW] = {SWITCH(CURLING_ADJACENT_THROW), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_EDGE_STOPS] = {SWITCH(CURLING_EDGE_STOPS), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_GOAL_NEEDS_STOP] =
        {SWITCH(CURLING_GOAL_NEEDS_STOP), CURLING_PRUNES, 2, {0, CURLING_RIM_HOLDS}, 0},
    [MISTAKE_MUST_TURN] =
        {SWITCH(CURLING_MUST_TURN), CURLING_PRUNES, 2, {0, CURLING_NO_REVERSE}, 0},
    [MISTAKE_VISITED_CELLS] = {SWITCH(CURLING_VISITED_CELLS),
                               CURLING_PRUNES,
                               6,
                               {0, CURLING_START_UNSEEN, CURLING_MARKS_STAY,
                                CURLING_MARKS_STAY | CURLING_START_UNSEEN, CURLING_KEEPS_DEPTHS,
                                CURLING_KEEPS_DEPTHS | CURLING_TIE_IS_NEW},
                               4},
    [MISTAKE_FIRST_FOUND] = {SWITCH(CURLING_FIRST_FOUND), 0, 1, {0}, 1},
    [MISTAKE_LIMIT_9] = {SWITCH(CURLING_LIMIT_9), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_LIMIT_11] = {SWITCH(CURLING_LIMIT_11), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_NO_UNDO] = {SWITCH(CURLING_NO_UNDO),
                         0,
                         4,
                         {0, CURLING_PRUNES, CURLING_RETURNS_ON_WIN,
                          CURLING_PRUNES | CURLING_RETURNS_ON_WIN},
                         4},
    [MISTAKE_ROWS_COLUMNS_SWAPPED] =
        {SWITCH(CURLING_ROWS_COLUMNS_SWAPPED), CURLING_PRUNES, 1, {0}, 0},
    [MISTAKE_STALE_STATE] = {SWITCH(CURLING_STALE_STATE), CURLING_PRUNES, 1, {0}, 0},
};

static const struct mistake_variants *variants_of(thinice_puzzle puzzle, enum mistake mistake)
{
    return &(puzzle == THINICE_BONE ? BONE_VARIANTS : CURLING_VARIANTS)[mistake];
}

const char *model_order(int index)
{
    static const char ORDERS[MODEL_ORDERS][5] = {"UDLR", "UDRL", "ULDR", "ULRD", "URDL", "URLD",
                                                 "DULR", "DURL", "DLUR", "DLRU", "DRUL", "DRLU",
                                                 "LUDR", "LURD", "LDUR", "LDRU", "LRUD", "LRDU",
                                                 "RUDL", "RULD", "RDUL", "RDLU", "RLUD", "RLDU"};
    return ORDERS[index];
}

struct model model_textbook(thinice_puzzle puzzle, int order)
{
    return (struct model){puzzle, MISTAKE_NONE, 0, model_order(order)};
}

struct model model_pruned(thinice_puzzle puzzle, int order)
{
    int style = variants_of(puzzle, MISTAKE_NONE)->common_style;
    return (struct model){puzzle, MISTAKE_NONE, style, model_order(order)};
}

struct model model_exhaustive(thinice_puzzle puzzle)
{
    int style = BONE_SKIPS_PARITY | BONE_SKIPS_DISTANCE | BONE_KEEPS_LOOKING;
    return (struct model){puzzle, MISTAKE_NONE, puzzle == THINICE_BONE ? style : 0, model_order(0)};
}

int model_variant_count(thinice_puzzle puzzle, enum mistake mistake)
{
    const struct mistake_variants *variants = variants_of(puzzle, mistake);
    return variants->style_count + variants->ordered_count * (MODEL_ORDERS - 1);
}

struct model model_variant(thinice_puzzle puzzle, enum mistake mistake, int variant)
{
    const struct mistake_variants *variants = variants_of(puzzle, mistake);
    int unordered = variants->style_count - variants->ordered_count;
    int style = variant, order = 0;
    if (variant >= unordered) {
        style = unordered + (variant - unordered) / MODEL_ORDERS;
        order = (variant - unordered) % MODEL_ORDERS;
    }
    return (struct model){puzzle, mistake, variants->common_style | variants->styles[style],
                          model_order(order)};
}

struct model model_never_reversing(void)
{
    int style = CURLING_PRUNES | CURLING_NO_REVERSE | CURLING_MAY_REPEAT;
    return (struct model){THINICE_CURLING, MISTAKE_MUST_TURN, style, model_order(0)};
}

const char *model_switch_name(const struct model *model)
{
    return variants_of(model->puzzle, model->mistake)->switch_name;
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

/* Whether the line is the word in any mix of cases, perhaps with a mark such as '!' after it. */
static bool resembles(const char *line, size_t size, const char *word)
{
    size_t length = strlen(word);
    if (size == length + 1 && (line[length] == '.' || line[length] == '!')) {
        size = length;
    }
    for (size_t at = 0; size == length && at < size; at++) {
        bool lookalike = word[at] == 'O' && line[at] == '0';
        if (line[at] != word[at] && line[at] != word[at] - 'A' + 'a' && !lookalike) {
            return false;
        }
    }
    return size == length;
}

static int parse_bone(const char *line, size_t size)
{
    if (resembles(line, size, "YES")) {
        return size == 3 && memcmp(line, "YES", 3) == 0 ? ANSWER_YES : ANSWER_MISSPELT_YES;
    }
    if (resembles(line, size, "NO")) {
        return size == 2 && memcmp(line, "NO", 2) == 0 ? ANSWER_NO : ANSWER_MISSPELT_NO;
    }
    return ANSWER_GARBLED;
}

static int parse_curling(const char *line, size_t size)
{
    if (size == 2 && memcmp(line, "-1", 2) == 0) {
        return -1;
    }
    if (size > 9 || (size > 1 && line[0] == '0')) {
        return ANSWER_GARBLED;
    }
    int number = 0;
    for (size_t at = 0; at < size; at++) {
        if (line[at] < '0' || line[at] > '9') {
            return ANSWER_GARBLED;
        }
        number = number * 10 + (line[at] - '0');
    }
    return number;
}

int answer_parse(thinice_puzzle puzzle, const char *line, size_t size)
{
    for (; size > 0 && is_blank(*line); size--) {
        line++;
    }
    while (size > 0 && is_blank(line[size - 1])) {
        size--;
    }
    if (size == 0) {
        return ANSWER_MISSING;
    }
    return puzzle == THINICE_BONE ? parse_bone(line, size) : parse_curling(line, size);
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
    struct bone_model state = {.mistake = BONE_VARIANTS[model->mistake].switch_value,
                               .style = model->style,
                               .order = model->order,
                               .node_cap = node_cap};
    for (size_t index = 0; index < count && state.nodes <= node_cap; index++) {
        const thinice_board *board = &boards[index];
        char cells[MOST_CELLS];
        spell_cells(board, cells);
        int found = bone_model_solve(&state, board->rows, board->columns, (int)board->steps, cells);
        if (answers && state.nodes <= node_cap) {
            const char *line = bone_model_spell(&state, found);
            answers[index] = parse_bone(line, strlen(line));
        }
    }
    return state.nodes;
}

static long run_curling(const struct model *model, const thinice_board *boards, size_t count,
                        long node_cap, int *answers)
{
    struct curling_model state = {.mistake = CURLING_VARIANTS[model->mistake].switch_value,
                                  .style = model->style,
                                  .order = model->order,
                                  .node_cap = node_cap};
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

long model_run(const struct model *model, const thinice_board *boards, size_t count, long node_cap,
               int *answers)
{
    for (size_t index = 0; answers && index < count; index++) {
        answers[index] = ANSWER_MISSING;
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

long model_textbook_cost(const thinice_board *board, long node_cap)
{
    /* The order matters only to a search that stops at its first route: bone's, on a YES. */
    long most = 0;
    for (int order = 0; order < MODEL_ORDERS && most <= node_cap; order++) {
        struct model model = model_textbook(board->puzzle, order);
        int answer;
        long nodes = model_run(&model, board, 1, node_cap, &answer);
        most = nodes > most ? nodes : most;
        if (board->puzzle != THINICE_BONE || answer != ANSWER_YES) {
            break;
        }
    }
    return most;
}
