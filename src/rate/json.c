#include "board/board.h"
#include "rate/report.h"

enum { EXACT_DIGITS = 15, ESTIMATE_DIGITS = 2, DIFFICULTY_DIGITS = 6 };

static const char *const NAMES[FIGURE_COUNT] = {[THINICE_FIGURE_MOVES] = "moves",
                                                [THINICE_FIGURE_SOLUTIONS] = "solutions",
                                                [THINICE_FIGURE_ODDS] = "odds",
                                                [THINICE_FIGURE_DIFFICULTY] = "difficulty",
                                                [THINICE_FIGURE_IDLE] = "idle",
                                                [THINICE_FIGURE_FIRST_MOVES] = "first_moves",
                                                [THINICE_FIGURE_WRONG_FIRST_MOVES] =
                                                    "wrong_first_moves",
                                                [THINICE_FIGURE_TRAP_DEPTH] = "trap_depth"};

static void write_pieces(struct buffer *out, const thinice_rating *rating, thinice_piece kind)
{
    const char *separator = "";
    buffer_add_char(out, '[');
    for (int cell = 0; cell < rating->rows * rating->columns; cell++) {
        if ((thinice_piece)rating->pieces.bytes[cell] == kind) {
            buffer_printf(out, "%s[%d,%d]", separator, cell / rating->columns + 1,
                          cell % rating->columns + 1);
            separator = ",";
        }
    }
    buffer_add_char(out, ']');
}

static void write_value(struct buffer *out, const thinice_rating *rating, thinice_figure name)
{
    const struct figure *figure = &rating->figures[name];
    bool estimate = figure->certainty == THINICE_FIGURE_ESTIMATE;
    if (name == THINICE_FIGURE_IDLE) {
        write_pieces(out, rating, THINICE_PIECE_IDLE);
        buffer_add_text(out, ",\"undecided\":");
        write_pieces(out, rating, THINICE_PIECE_UNKNOWN);
    } else if (figure->certainty == THINICE_FIGURE_UNKNOWN ||
               figure->certainty == THINICE_FIGURE_NONE) {
        buffer_add_text(out, "null");
    } else if (name == THINICE_FIGURE_SOLUTIONS) {
        buffer_printf(out, "\"%s", buffer_text(&rating->solutions));
        if (estimate) {
            magnitude_write_whole(out, figure->value, ESTIMATE_DIGITS);
        }
        buffer_add_char(out, '"');
    } else {
        magnitude_write(out, figure->value,
                        name == THINICE_FIGURE_DIFFICULTY ? DIFFICULTY_DIGITS
                        : estimate                        ? ESTIMATE_DIGITS
                                                          : EXACT_DIGITS);
    }
}

static void write_names(struct buffer *out, const thinice_rating *rating, const char *member,
                        thinice_certainty certainty)
{
    const char *separator = "";
    buffer_printf(out, ",\"%s\":[", member);
    for (int name = THINICE_FIGURE_MOVES; name < FIGURE_COUNT; name++) {
        if (rating->figures[name].certainty == certainty) {
            buffer_printf(out, "%s\"%s\"", separator, NAMES[name]);
            separator = ",";
        }
    }
    buffer_add_char(out, ']');
}

void write_rating_json(struct buffer *out, const thinice_rating *rating)
{
    buffer_printf(out, "{\"puzzle\":\"%s\",\"status\":\"%s\"", puzzle_name(rating->puzzle),
                  thinice_status_text(rating->status));
    for (int name = THINICE_FIGURE_MOVES; name < FIGURE_COUNT; name++) {
        buffer_printf(out, ",\"%s\":", NAMES[name]);
        write_value(out, rating, (thinice_figure)name);
    }
    write_names(out, rating, "estimates", THINICE_FIGURE_ESTIMATE);
    write_names(out, rating, "at_least", THINICE_FIGURE_AT_LEAST);
    write_names(out, rating, "unknown", THINICE_FIGURE_UNKNOWN);
    buffer_add_char(out, '}');
}
