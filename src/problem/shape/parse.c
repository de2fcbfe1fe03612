/* Reads the lines, blocks and items of a shape. Whatever looks like a mistyped item is refused, not
 * printed as it stands: a program must never be blamed on an input that its author did not mean. */
#include "messages/messages.h"
#include "problem/shape/ranges.h"
#include "source/outline.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define WORD_ENDS " \t\n"

/* Each letter of `arguments` is one of them: a count, a range of values, text whose characters are
 * used, the same but optional, or one or more whole texts. */
static const struct shape_function {
    const char *name;
    enum item_kind kind;
    unsigned traits;
    const char *arguments, *example;
} FUNCTIONS[] = {{"ints", ITEM_LIST, 0, "cr", "n, 1..100"},
                 {"reals", ITEM_LIST, 0, "cr", "n, 0.00..9.99"},
                 {"sorted", ITEM_LIST, TRAIT_SORTED, "cr", "n, 1..100"},
                 {"distinct", ITEM_LIST, TRAIT_DISTINCT, "cr", "n, 1..100"},
                 {"increasing", ITEM_LIST, TRAIT_SORTED | TRAIT_DISTINCT, "cr", "n, 1..100"},
                 {"permutation", ITEM_PERMUTATION, TRAIT_DISTINCT, "c", "n"},
                 {"word", ITEM_WORD, 0, "ct", "n, \"abc\""},
                 {"pick", ITEM_PICK, 0, "w", "\"push\", \"pop\""},
                 {"grid", ITEM_GRID, 0, "ccto", "h, w, \".#\", \"S\""},
                 {"cells", ITEM_GRID, TRAIT_SPACED, "ccto", "h, w, \"01\", \"2\""},
                 {"tree", ITEM_EDGES, TRAIT_CONNECTED | TRAIT_TREE, "c", "n"},
                 {"graph", ITEM_EDGES, 0, "cc", "n, m"},
                 {"connected", ITEM_EDGES, TRAIT_CONNECTED, "cc", "n, m"},
                 {"dag", ITEM_EDGES, TRAIT_ACYCLIC, "cc", "n, m"}};

/* What a Chinese keyboard or a word processor types in place of the language's own signs. */
static const char *const WIDE_SIGNS[] = {"“",  "”",  "‘", "’",  "（", "）",     "，",
                                         "。", "＝", "…", "＃", "－", "\u3000", "\u00a0"};

/* Skips blanks, and returns whether the line goes on. */
static bool has_more(struct shape_scanner *scanner)
{
    scanner->at += strspn(scanner->at, BLANKS);
    return *scanner->at != '\0' && *scanner->at != '\n';
}

static bool take_sign(struct shape_scanner *scanner, char sign)
{
    bool is_there = has_more(scanner) && *scanner->at == sign;
    scanner->at += is_there;
    return is_there;
}

static bool is_quote(char letter)
{
    return letter == '"' || letter == '\'';
}

static struct item item_here(const struct shape_scanner *scanner, enum item_kind kind)
{
    return (struct item){.kind = kind,
                         .line = scanner->line,
                         .column = scanner_column(scanner, scanner->at),
                         .end = shape_item_count(scanner->shape) + 1,
                         .name = -1,
                         .symbols.first =
                             (int)(scanner->shape->symbols.size / sizeof(struct choice_stretch))};
}

static bool add_item(struct shape_scanner *scanner, const struct item *item)
{
    buffer_add(&scanner->shape->items, item, sizeof *item);
    return !scanner->shape->items.failed;
}

static void add_symbol(struct shape_scanner *scanner, struct item *item, const char *text,
                       size_t length)
{
    struct choice_stretch symbol = {(int)(text - scanner->shape->text.bytes), (int)length};
    buffer_add(&scanner->shape->symbols, &symbol, sizeof symbol);
    item->symbols.count++;
}

/* Adds the text in quotes as one symbol, or as one for each of its characters. */
static bool read_quoted(struct shape_scanner *scanner, struct item *item, bool as_characters)
{
    const char *text = scanner->at + 1;
    const char *end = text + strcspn(text, (char[]){*scanner->at, '\n', '\0'});
    if (*end != *scanner->at) {
        return scanner_refuse(scanner, scanner->at, tr("this quote is not closed"));
    }
    scanner->at = end + 1;
    if (!as_characters) {
        add_symbol(scanner, item, text, (size_t)(end - text));
    }
    for (size_t length = 1; as_characters && text < end; length++) {
        if ((text[length] & 0xc0) != 0x80) {
            add_symbol(scanner, item, text, length);
            text += length;
            length = 0;
        }
    }
    return true;
}

static bool refuse_call(struct shape_scanner *scanner, const struct shape_function *function)
{
    return scanner_refuse(scanner, scanner->at, tr("write this as in %s(%s)"), function->name,
                          function->example);
}

/* A character that must stand once in a grid cannot also be one of those that fill it. */
static bool has_repeated_once(const struct shape *shape, const struct item *grid)
{
    const struct choice_stretch *symbols =
        (const struct choice_stretch *)(const void *)shape->symbols.bytes;
    int first = grid->symbols.first, end = first + grid->symbols.count;
    for (int i = end - grid->once_count; i < end && !shape->symbols.failed; i++) {
        for (int j = first; j < i; j++) {
            if (symbols[i].count == symbols[j].count &&
                memcmp(shape->text.bytes + symbols[i].first, shape->text.bytes + symbols[j].first,
                       (size_t)symbols[i].count) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool read_arguments(struct shape_scanner *scanner, const struct shape_function *function,
                           struct item *item)
{
    const char *wanted = function->arguments;
    struct shape_range *range = item->ranges;
    do {
        bool is_text = *wanted != 'c' && *wanted != 'r';
        if (!has_more(scanner) || *wanted == '\0' || is_text != is_quote(*scanner->at)) {
            return refuse_call(scanner, function);
        }
        int before = item->symbols.count;
        if (is_text ? !read_quoted(scanner, item, *wanted != 'w')
                    : !read_shape_range(scanner, *wanted == 'c', range++)) {
            return false;
        }
        if (is_text && item->symbols.count == 0) {
            return refuse_call(scanner, function);
        }
        item->once_count = *wanted == 'o' ? item->symbols.count - before : 0;
        wanted += *wanted != 'w';
    } while (take_sign(scanner, ','));
    if (item->once_count > MOST_ONCE) {
        return scanner_refuse(scanner, scanner->at - 1,
                              tr("at most %d characters can stand once in a grid"), MOST_ONCE);
    }
    if (has_repeated_once(scanner->shape, item)) {
        return scanner_refuse(scanner, scanner->at - 1,
                              tr("a character that stands once in the grid is listed twice"));
    }
    return (strchr("ow", *wanted) && take_sign(scanner, ')')) || refuse_call(scanner, function);
}

static bool read_call(struct shape_scanner *scanner, int length, struct item *item)
{
    struct buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", FUNCTIONS[i].name);
        if (is_in_words(scanner->at, (size_t)length, FUNCTIONS[i].name)) {
            buffer_release(&names);
            item->kind = FUNCTIONS[i].kind;
            item->traits = FUNCTIONS[i].traits;
            scanner->at += length + 1;
            return read_arguments(scanner, &FUNCTIONS[i], item);
        }
    }
    scanner_refuse(scanner, scanner->at, tr("'%.*s' is none of %s; put plain text in quotes"),
                   length, scanner->at, buffer_text(&names));
    buffer_release(&names);
    return false;
}

static bool read_definition(struct shape_scanner *scanner, int length, struct item *item)
{
    const char *name = scanner->at;
    scanner->at += length + 1;
    if (!read_shape_range(scanner, false, item->ranges)) {
        return false;
    }
    if (item->ranges[0].decimals > 0) {
        return scanner_refuse(scanner, name, tr("only a whole number can have a name"));
    }
    item->name = scanner_find_name(scanner, name, length);
    if (item->name < 0 && scanner->name_count == SHAPE_MOST_NAMES) {
        return scanner_refuse(scanner, name, tr("a shape has at most %d names"), SHAPE_MOST_NAMES);
    }
    if (item->name < 0) {
        item->name = scanner->name_count++;
        scanner->names[item->name] =
            (struct choice_stretch){(int)(name - scanner->shape->text.bytes), length};
    }
    return true;
}

/* A word with two dots is meant as a range, unless it is a row of signs such as "#..#". */
static bool looks_like_range(const char *word, size_t length)
{
    bool has_dots = false, has_operand = false;
    for (size_t i = 0; i < length; i++) {
        has_dots |= word[i] == '.' && word[i + 1] == '.';
        has_operand |= isalnum((unsigned char)word[i]) != 0;
    }
    return has_dots && (has_operand || length == 2);
}

static bool read_item(struct shape_scanner *scanner, struct item *item)
{
    const char *word = scanner->at;
    size_t length = strcspn(word, WORD_ENDS);
    int name = name_length(word);
    if (is_quote(*word)) {
        return read_quoted(scanner, item, false);
    }
    if (name > 0 && word[name] == '(') {
        return read_call(scanner, name, item);
    }
    bool is_definition = name > 0 && word[name] == '=';
    if (is_definition || looks_like_range(word, length) ||
        (scanner_find_name(scanner, word, name) >= 0 && strchr(WORD_ENDS "+-*/", word[name]))) {
        item->kind = ITEM_NUMBER;
        return is_definition ? read_definition(scanner, name, item)
                             : read_shape_range(scanner, false, item->ranges);
    }
    add_symbol(scanner, item, word, length);
    scanner->at += length;
    return true;
}

static bool read_items(struct shape_scanner *scanner)
{
    int line = shape_item_count(scanner->shape);
    struct item item = item_here(scanner, ITEM_LINE);
    bool is_read = add_item(scanner, &item);
    while (is_read && has_more(scanner)) {
        const char *start = scanner->at;
        item = item_here(scanner, ITEM_TEXT);
        if (!read_item(scanner, &item) || !add_item(scanner, &item)) {
            return false;
        }
        if (!strchr(WORD_ENDS, *scanner->at)) {
            return scanner_refuse(scanner, scanner->at,
                                  tr("a blank or the end of the line belongs here"));
        }
        bool is_first = item.end == line + 2;
        if ((item.kind == ITEM_EDGES && !is_first) ||
            (item.kind == ITEM_GRID && (!is_first || has_more(scanner)))) {
            return scanner_refuse(scanner, start,
                                  tr("this item prints several lines, so give it a line of its "
                                     "own"));
        }
        shape_item(scanner->shape, line)->end = item.end;
    }
    return is_read;
}

/* Looks outside the quotes of the current line. */
static bool check_signs(struct shape_scanner *scanner)
{
    int quote = 0;
    for (const char *at = scanner->at; *at != '\0' && *at != '\n'; at++) {
        if (is_quote(*at) && (quote == 0 || quote == *at)) {
            quote ^= *at;
        }
        if (iscntrl((unsigned char)*at) && *at != '\t') {
            return scanner_refuse(scanner, at, tr("a shape is plain text, and this is not"));
        }
        for (size_t i = 0; quote == 0 && (*at & 0x80) && i < COUNT_OF(WIDE_SIGNS); i++) {
            if (strncmp(at, WIDE_SIGNS[i], strlen(WIDE_SIGNS[i])) == 0) {
                return scanner_refuse(scanner, at,
                                      tr("'%s' is not a plain sign; type it again with an English "
                                         "keyboard"),
                                      WIDE_SIGNS[i]);
            }
        }
    }
    return true;
}

/* The blocks that have no `end` yet. An `either` counts as two: itself, and its latest branch. */
struct open_blocks {
    int items[2 * SHAPE_MOST_DEPTH];
    int count, depth;
};

static bool open_block(struct shape_scanner *scanner, struct open_blocks *open, struct item item)
{
    open->items[open->count++] = item.end - 1;
    return add_item(scanner, &item);
}

static enum item_kind close_block(struct shape *shape, struct open_blocks *open)
{
    struct item *block = shape_item(shape, open->items[--open->count]);
    block->end = shape_item_count(shape);
    return block->kind;
}

static bool read_line(struct shape_scanner *scanner, struct open_blocks *open)
{
    struct shape *shape = scanner->shape;
    const char *word = scanner->at;
    size_t length = strcspn(word, WORD_ENDS);
    struct item block = item_here(scanner, ITEM_REPEAT);
    scanner->at += length;
    bool is_alone = !has_more(scanner), is_repeat = is_in_words(word, length, "repeat");
    if (is_repeat || (is_alone && is_in_words(word, length, "either"))) {
        if (++open->depth > SHAPE_MOST_DEPTH) {
            return scanner_refuse(scanner, word, tr("this is nested more than %d deep"),
                                  SHAPE_MOST_DEPTH);
        }
        if (!is_repeat) {
            block.kind = ITEM_EITHER;
            return open_block(scanner, open, block) &&
                   open_block(scanner, open, item_here(scanner, ITEM_BRANCH));
        }
        return read_shape_range(scanner, true, block.ranges) && open_block(scanner, open, block) &&
               (!has_more(scanner) ||
                scanner_refuse(scanner, scanner->at,
                               tr("'repeat' takes one count, and the lines to repeat go below")));
    }
    bool is_in_branch =
        open->count > 0 && shape_item(shape, open->items[open->count - 1])->kind == ITEM_BRANCH;
    if (is_alone && is_in_branch && is_in_words(word, length, "or")) {
        close_block(shape, open);
        return open_block(scanner, open, item_here(scanner, ITEM_BRANCH));
    }
    if (is_alone && is_in_words(word, length, "end")) {
        if (open->count == 0) {
            return scanner_refuse(scanner, word,
                                  tr("this 'end' closes nothing; put it in quotes to print it"));
        }
        if (close_block(shape, open) == ITEM_BRANCH) {
            close_block(shape, open);
        }
        open->depth--;
        return true;
    }
    scanner->at = word;
    return read_items(scanner);
}

static bool read_lines(struct shape_scanner *scanner)
{
    const struct shape *shape = scanner->shape;
    struct open_blocks open = {0};
    for (;; scanner->line++, scanner->line_start = ++scanner->at) {
        if (has_more(scanner) && *scanner->at != '#' &&
            (!check_signs(scanner) || !read_line(scanner, &open))) {
            return false;
        }
        scanner->at += strcspn(scanner->at, "\n");
        if (*scanner->at == '\0') {
            break;
        }
    }
    if (strlen(buffer_text(&shape->text)) < shape->text.size) {
        return scanner_refuse(scanner, scanner->at, tr("a shape is plain text, and this is not"));
    }
    if (open.count > 0) {
        const struct item *block = shape_item(shape, open.items[open.count - 1]);
        buffer_printf(scanner->fault, "%d:%d: %s", block->line, block->column,
                      tr("this block has no 'end'"));
        return false;
    }
    return shape->items.size > 0 ||
           scanner_refuse(scanner, scanner->at, tr("this shape describes no line of input"));
}

thinice_status shape_parse(struct shape **shape, const struct buffer *text, struct buffer *fault)
{
    *shape = NULL;
    if (text->size > SHAPE_MOST_BYTES) {
        buffer_add_text(fault, "1:1: ");
        buffer_printf(fault, tr("a shape has at most %d bytes"), SHAPE_MOST_BYTES);
        return THINICE_ERROR_INPUT;
    }
    struct shape *made = calloc(1, sizeof *made);
    if (!made) {
        return THINICE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < text->size; i++) {
        bool is_return = text->bytes[i] == '\r';
        buffer_add(&made->text, is_return ? "\n" : &text->bytes[i],
                   !is_return || text->bytes[i + 1] != '\n');
    }
    const char *start = buffer_text(&made->text);
    struct shape_scanner scanner = {
        .shape = made, .at = start, .line_start = start, .line = 1, .fault = fault};
    bool is_read = !made->text.failed && read_lines(&scanner);
    bool failed =
        made->text.failed || made->items.failed || made->terms.failed || made->symbols.failed;
    if (failed || !is_read) {
        shape_free(made);
        return failed ? THINICE_ERROR_MEMORY : THINICE_ERROR_INPUT;
    }
    *shape = made;
    return THINICE_OK;
}

void shape_free(struct shape *shape)
{
    if (shape) {
        buffer_release(&shape->text);
        buffer_release(&shape->items);
        buffer_release(&shape->terms);
        buffer_release(&shape->symbols);
        free(shape);
    }
}
