#include "puzzles/walk/routes_picture.h"

#include "draw/text/board.h"
#include "messages/messages.h"
#include "messages/width.h"
#include "puzzles/walk/walk.h"

enum { PAGE_WIDTH = 80, GAP = 4 };

/* The path's moves, up to one that is illegal. One that no move can make is left out. */
static void write_letters(struct buffer *letters, const thinice_board *board,
                          const struct trace *trace)
{
    thinice_board played = *board;
    struct grid_cell at = {board->start.row, board->start.column};
    for (size_t index = 1; index < trace->path_length && same_cell(at, trace->path[index - 1]);
         index++) {
        char letter = direction_between(at, trace->path[index]);
        bool is_legal = letter && play_move(&played, letter, &at);
        if (letter && (!is_legal || same_cell(at, trace->path[index]))) {
            buffer_add_char(letters, letter);
        }
        if (!is_legal) {
            return;
        }
    }
}

/* Colour codes take no room. */
static int line_width(const char *line)
{
    int width = 0;
    while (*line && *line != '\n') {
        size_t size = *line == '\033' ? strcspn(line, "m") + 1 : strcspn(line, "\033\n");
        width += *line == '\033' ? 0 : text_width(line, size);
        line += size;
    }
    return width;
}

static int widest_line(const char *text)
{
    int widest = 0;
    for (; *text; text = next_line_start(text)) {
        widest = line_width(text) > widest ? line_width(text) : widest;
    }
    return widest;
}

/* Sets two blocks of lines side by side, or one above the other if they are too wide. */
static void write_beside(struct buffer *out, const char *left, const char *right, int indent)
{
    int column = widest_line(left) + GAP;
    bool fits = indent + column + widest_line(right) <= PAGE_WIDTH;
    while (*left || *right) {
        buffer_printf(out, "%*s%.*s", indent, "", (int)strcspn(left, "\n"), left);
        if (*right && (fits || !*left)) {
            buffer_printf(out, "%*s%.*s", fits ? column - line_width(left) : 0, "",
                          (int)strcspn(right, "\n"), right);
            right = next_line_start(right);
        }
        buffer_add_char(out, '\n');
        left = next_line_start(left);
    }
}

static void draw_titled(struct buffer *out, struct buffer *key, const char *title,
                        const struct scene *scene, bool colour)
{
    struct buffer items = {0};
    buffer_printf(out, "%s\n", title);
    draw_text_board(out, &items, scene, &(struct text_style){.colour = colour}, PAGE_WIDTH - GAP);
    for (const char *item = buffer_text(&items); *item; item = next_line_start(item)) {
        struct buffer words = {0};
        buffer_printf(&words, "%.*s", (int)strcspn(item, "\n"), item);
        if (!strstr(buffer_text(key), buffer_text(&words))) {
            const char *line = strrchr(buffer_text(key), '\n');
            bool is_full =
                line_width(line ? line + 1 : buffer_text(key)) + line_width(item) + 2 * GAP >
                PAGE_WIDTH;
            buffer_printf(key, "%s%s",
                          is_full         ? "\n"
                          : key->size > 0 ? "   "
                                          : "",
                          buffer_text(&words));
        }
        buffer_release(&words);
    }
    buffer_release(&items);
}

void draw_routes(struct buffer *out, struct scene *right, const struct trace *trace,
                 const struct text_style *style)
{
    struct buffer letters = {0}, left = {0}, beside = {0}, key = {0};
    struct scene own = {.language = right->language};
    thinice_board board = right->board;
    bool missed = trace->missed_route.size > 0, is_solved = right->status == THINICE_SOLVED;
    write_letters(&letters, &board, trace);
    if (missed) {
        scene_replay(right, &board, buffer_text(&trace->missed_route));
    }
    if (letters.size == 0 || scene_replay(&own, &board, buffer_text(&letters)) != THINICE_OK) {
        draw_text(out, right, style);
    } else {
        draw_titled(&left, &key,
                    missed ? tr("How far your search got:") : tr("Your program's route:"), &own,
                    style->colour);
        if (is_solved && strcmp(letters.bytes, buffer_text(&right->route)) != 0) {
            draw_titled(&beside, &key, tr("A right route:"), right, style->colour);
        }
        write_beside(out, buffer_text(&left), buffer_text(&beside), style->indent);
        write_beside(out, buffer_text(&key), "", style->indent);
    }
    scene_release(&own);
    buffer_release(&letters);
    buffer_release(&left);
    buffer_release(&beside);
    buffer_release(&key);
}
