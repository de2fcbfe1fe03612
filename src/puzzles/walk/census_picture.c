/* A census as text, SVG and JSON. */
#include "puzzles/walk/census.h"

#include "core/bits.h"
#include "draw/svg/svg.h"
#include "messages/messages.h"
#include "text/write.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MARGIN = 24,
    HEADLINE_Y = 40,
    LINE_HEIGHT = 20,
    LETTER_WIDTH = 8,
    NARROWEST = 430,
    CELL_PIXELS = 56
};

static int visits_at(const struct census *census, int row, int column)
{
    return census->visits[row * census->board->columns + column];
}

static int most_visits(const struct census *census)
{
    int most = 1;
    for (int cell = 0; cell < census->board->rows * census->board->columns; cell++) {
        most = max_int(most, census->visits[cell]);
    }
    return most;
}

static void write_headline(struct buffer *out, const struct census *census)
{
    struct buffer answer = {0};
    write_printable(&answer, buffer_text(&census->answer), census->answer.size);
    if (census->end == RUN_OUT_OF_TIME) {
        buffer_add_text(out, tr("Your program did not finish in time."));
    } else if (census->end != RUN_OK) {
        buffer_add_text(out, tr("Your program did not end normally."));
    } else if (answer.size == 0) {
        buffer_add_text(out, tr("Your program prints nothing."));
    } else {
        buffer_printf(out, tr("Your program prints %s."), buffer_text(&answer));
    }
    buffer_release(&answer);
}

static void write_count(struct buffer *out, const struct census *census)
{
    if (!census->has_calls) {
        buffer_add_text(out, tr("Its search could not be followed."));
        return;
    }
    buffer_printf(out,
                  census->is_cut
                      ? tr("Its search was entered more than %d time%s; the rest are not counted.")
                      : tr("Its search was entered %d time%s."),
                  census->calls, PLURAL(census->calls));
    if (census->calls > 0) {
        buffer_add_text(out, census->has_visits ? tr(" Each number is the entries at that cell.")
                                                : tr(" We could not tell at which cells."));
    }
}

void write_census_text(struct buffer *out, const struct census *census)
{
    const thinice_board *board = census->board;
    const char *letters = board->puzzle == THINICE_BONE ? ".XSD" : ".#SG";
    write_headline(out, census);
    buffer_add_char(out, '\n');
    write_count(out, census);
    buffer_add_char(out, '\n');
    if (!census->has_visits || census->calls == 0) {
        return;
    }
    int width = snprintf(NULL, 0, " S:%d", most_visits(census));
    buffer_add_text(out, "\n   ");
    for (int column = 0; column < board->columns; column++) {
        buffer_printf(out, "%*d", width, column + 1);
    }
    for (int row = 0; row < board->rows; row++) {
        buffer_printf(out, "\n%2d|", row + 1);
        for (int column = 0; column < board->columns; column++) {
            char text[24], letter = letters[thinice_board_cell(board, row, column)];
            int count = visits_at(census, row, column);
            snprintf(text, sizeof text, "%c:%d", letter, count);
            text[count == 0 ? 1 : sizeof text - 1] = '\0';
            buffer_printf(out, "%*s", width, count > 0 && letter == '.' ? text + 2 : text);
        }
    }
    buffer_add_char(out, '\n');
}

/* The more visits, the deeper the tint. The number stands clear of the start's and goal's signs. */
static void draw_visits(struct buffer *out, const struct census *census, int row, int column)
{
    int count = visits_at(census, row, column);
    bool is_floor = thinice_board_cell(census->board, row, column) == THINICE_FLOOR;
    if (count == 0) {
        return;
    }
    buffer_printf(
        out,
        "<rect x='%d' y='%d' width='94' height='94' rx='10' fill='#ff7a1a' opacity='.%02d'/>\n",
        column * CELL + 3, row * CELL + 3, 15 + (int)(INT64_C(60) * count / most_visits(census)));
    if (!is_floor) {
        buffer_printf(
            out, "<rect x='%d' y='%d' width='88' height='28' rx='10' fill='" COLOUR_PAPER "'/>\n",
            column * CELL + 6, row * CELL + 69);
    }
    buffer_printf(out,
                  "<text x='%d' y='%d' font-size='25' font-weight='600' text-anchor='middle' "
                  "fill='" COLOUR_INK "'>%d</text>\n",
                  column * CELL + HALF_CELL, row * CELL + (is_floor ? 59 : 92), count);
}

void write_census_svg(struct buffer *out, const struct census *census)
{
    const thinice_board *board = census->board;
    struct scene scene = {.language = user_language()};
    struct buffer words = {0};
    if (scene_unsolved(&scene, board) != THINICE_OK) {
        out->failed = true;
        return;
    }
    write_headline(&words, census);
    buffer_add_text(&words, user_language() == THINICE_ENGLISH ? " " : "");
    write_count(&words, census);
    int width = max_int(NARROWEST, board->columns * CELL_PIXELS + 2 * MARGIN),
        columns = (width - 2 * MARGIN) / LETTER_WIDTH;
    struct point above = {MARGIN, HEADLINE_Y - LINE_HEIGHT};
    struct point corner = {
        (width - board->columns * CELL_PIXELS) / 2,
        svg_write_paragraph(NULL, above, 14, LINE_HEIGHT, buffer_text(&words), columns) +
            LINE_HEIGHT};
    int height = corner.y + board->rows * CELL_PIXELS + MARGIN;
    buffer_printf(out, SVG_TAG("width='%d' height='%d' viewBox='0 0 %d %d'") "<title>", width,
                  height, width, height);
    svg_write_escaped(out, buffer_text(&words), words.size);
    buffer_printf(out, "</title>\n<rect width='%d' height='%d' rx='14' fill='" COLOUR_PAPER "'/>\n",
                  width, height);
    svg_write_paragraph(out, above, 14, LINE_HEIGHT, buffer_text(&words), columns);
    svg_draw_board(&(struct svg_view){out, &scene, CELL_PIXELS}, corner);
    svg_open_cell_group(out, corner, CELL_PIXELS);
    for (int cell = 0; cell < board->rows * board->columns; cell++) {
        draw_visits(out, census, cell / board->columns, cell % board->columns);
    }
    buffer_add_text(out, "</g>\n</svg>\n");
    scene_release(&scene);
    buffer_release(&words);
}

void write_census_json(struct buffer *out, const struct census *census, uint64_t case_number)
{
    const thinice_board *board = census->board;
    buffer_printf(out, "{\"case\":%" PRIu64, case_number);
    write_json_member(out, "answer", &census->answer);
    buffer_printf(out, census->has_calls ? ",\"calls\":%d" : ",\"calls\":null", census->calls);
    buffer_add_text(out, census->has_visits ? ",\"visits\":[" : ",\"visits\":null");
    for (int cell = 0; census->has_visits && cell < board->rows * board->columns; cell++) {
        int column = cell % board->columns;
        buffer_printf(out, "%s%s%d%s", cell > 0 ? "," : "", column == 0 ? "[" : "",
                      census->visits[cell], column + 1 == board->columns ? "]" : "");
    }
    bool is_complete = census->has_calls && !census->is_cut && census->end == RUN_OK;
    buffer_printf(out, "%s,\"complete\":%s}\n", census->has_visits ? "]" : "",
                  is_complete ? "true" : "false");
}
