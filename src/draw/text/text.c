/* A scene as text: the words around the board. */
#include "core/bits.h"
#include "draw/text/board.h"
#include "draw/text/canvas.h"
#include "explain/scene_parts.h"
#include "messages/width.h"

#include <string.h>

enum { USUAL_WIDTH = 80, WIDEST_SENTENCE = 100, LONGEST_ROUTE_SPELT = 1000, DIRECTION_COLUMNS = 6 };

struct text_page {
    struct buffer *out;
    const struct text_style *style;
    int width; /* for sentences, after the indent */
};

static void indent(const struct text_page *page)
{
    buffer_printf(page->out, "%*s", page->style->indent, "");
}

static void write_paragraph(const struct text_page *page, const char *text, enum ink ink)
{
    while (*text) {
        size_t length = wrapped_line_size(text, page->width);
        indent(page);
        switch_ink(page->out, ink, page->style);
        buffer_add(page->out, text, length);
        switch_ink(page->out, INK_PLAIN, page->style);
        buffer_add_char(page->out, '\n');
        text += length + (text[length] == ' ');
    }
}

/* Each item ends in a newline. As many go on a line as fit. */
static void write_key(const struct text_page *page, const char *items)
{
    static const char SEPARATOR[] = "   ";
    while (*items) {
        indent(page);
        switch_ink(page->out, INK_FAINT, page->style);
        int used = 0;
        do {
            size_t length = strcspn(items, "\n");
            buffer_printf(page->out, "%s%.*s", used > 0 ? SEPARATOR : "", (int)length, items);
            used += text_width(items, length) + (int)strlen(SEPARATOR);
            items += length + 1;
        } while (*items && used + text_width(items, strcspn(items, "\n")) <= page->width);
        switch_ink(page->out, INK_PLAIN, page->style);
        buffer_add_char(page->out, '\n');
    }
}

/* Throws cross and retrace each other, so the board alone cannot always tell their order. */
static void list_throws(const struct text_page *page, const struct scene *scene)
{
    for (size_t i = 0; i < scene->move_count; i++) {
        const thinice_move *move = &scene->moves[i];
        indent(page);
        buffer_printf(page->out, "%3zu. ", move->number);
        write_padded(page->out, direction_name(scene->language, move->letter), DIRECTION_COLUMNS);
        if (move->broken_row == NOWHERE) {
            buffer_add_text(page->out, tr_in(scene->language, "into the goal"));
        } else {
            buffer_printf(page->out, tr_in(scene->language, "to row %d, column %d"), move->row + 1,
                          move->column + 1);
        }
        buffer_add_char(page->out, '\n');
    }
}

static void write_route(const struct text_page *page, const struct scene *scene)
{
    if (scene->move_count == 0 || scene->move_count > LONGEST_ROUTE_SPELT) {
        return;
    }
    bool whole = !scene->illegal_letter && scene->verdict != THINICE_ROUTE_BAD_LETTER;
    indent(page);
    buffer_printf(page->out,
                  whole ? tr_in(scene->language, "Route: %s")
                        : tr_in(scene->language, "Legal so far: %s"),
                  buffer_text(&scene->route));
    buffer_add_char(page->out, '\n');
    if (scene->board.puzzle == THINICE_CURLING) {
        list_throws(page, scene);
    }
}

void draw_text(struct buffer *out, const struct scene *scene, const struct text_style *style)
{
    int width = max_int((style->width > 0 ? style->width : USUAL_WIDTH) - style->indent, 1);
    const struct text_page page = {out, style, min_int(width, WIDEST_SENTENCE)};
    if (!style->board_only) {
        write_paragraph(&page, buffer_text(&scene->headline), INK_BOLD);
        write_paragraph(&page, buffer_text(&scene->explanation), INK_PLAIN);
        buffer_add_char(out, '\n');
    }
    struct buffer key = {0};
    draw_text_board(out, &key, scene, style, width);
    write_key(&page, buffer_text(&key));
    out->failed |= key.failed;
    buffer_release(&key);
    write_route(&page, scene);
}
