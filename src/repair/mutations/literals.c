/* Edits to numbers, letters, truth values, and the strings that are read with or printed. */
#include "repair/mutations/offer.h"

#include <string.h>

enum { LARGEST_CELL = 3 };

static void offer_number(struct edit_list *list, int cost, const struct node *node, long old,
                         long value)
{
    bool after_sign = token_in(node->first - 1, "- +");
    if (value != old && !(value < 0 && after_sign)) {
        offer_node(list, cost, node, "%ld", value);
    }
}

static bool is_table_entry(const struct node *node)
{
    return node->parent->kind == NODE_LIST && token_in(node->parent->first, "{ [ (");
}

/* In a table of directions, one wrong pair is often two wrong numbers. */
static void offer_table_edits(struct edit_list *list, const struct node *node, long value)
{
    const struct node *table = node->parent;
    long other;
    for (long step = -1; step <= 1; step++) {
        offer_number(list, COST_LIKELY, node, value, step);
    }
    for (const struct node *later = node->next; later && count_children(table) <= 5;
         later = later->next) {
        offer_swap(list, COST_LIKELY + 2, node, later);
    }
    if (count_children(table) == 2 && node->next && integer_value(node->next, &other)) {
        struct edit edit = {.cost = COST_LIKELY + 2};
        patch_node(list, &edit, node, "%ld", -other);
        patch_node(list, &edit, node->next, "%ld", -value);
        offer(list, &edit);
    }
}

static bool stands_beside_cell(const struct node *node)
{
    const struct node *parent = node->parent;
    return (node_is(parent, NODE_BINARY, "== !=") || parent->kind == NODE_ASSIGNMENT) &&
           (parent->child->kind == NODE_INDEX || parent->last_child->kind == NODE_INDEX);
}

static void offer_number_edits(struct edit_list *list, const struct node *node, long value)
{
    const struct node *parent = node->parent;
    if (is_table_entry(node) && count_children(parent) > 1 && value >= -2 && value <= 2) {
        offer_table_edits(list, node, value);
        return;
    }
    if (is_table_entry(node) && list->tree->language != LANGUAGE_PYTHON &&
        count_children(parent) == 1) {
        return; /* {0} */
    }
    offer_number(list, COST_LIKELY, node, value, value + 1);
    if (value > 0 || parent->kind != NODE_INDEX) {
        offer_number(list, COST_LIKELY, node, value, value - 1);
    }
    if (parent->kind == NODE_INDEX) {
        return;
    }
    bool cell = stands_beside_cell(node);
    if (cell && value >= 0 && value <= LARGEST_CELL && list->puzzle == THINICE_CURLING &&
        (list->tree->language == LANGUAGE_PYTHON ||
         type_of(list->tree, parent->child).kind == VALUE_CHARACTER)) {
        offer_node(list, COST_LIKELY, node, "'%ld'", value);
    }
    for (long other = 0; other <= LARGEST_CELL && value <= LARGEST_CELL; other++) {
        offer_number(list, cell ? COST_LIKELY + 1 : COST_RARE, node, value, other);
    }
    /* The answer for no route, the directions, the limit on throws, and more than any route. */
    static const long LANDMARKS[] = {-1, 0, 4, 10, 11, 100};
    bool stored = parent->kind == NODE_ASSIGNMENT || !is_expression(parent);
    for (size_t index = 0; index < COUNT_OF(LANDMARKS) && !cell; index++) {
        if (value > 1 || stored || (LANDMARKS[index] == -1 && parent->kind == NODE_CALL)) {
            offer_number(list, COST_UNUSUAL, node, value, LANDMARKS[index]);
        }
    }
}

static void offer_letter_edits(struct edit_list *list, const struct node *node)
{
    const struct token *token = node->mark;
    const char *alphabet = list->puzzle == THINICE_BONE ? "SDX." : "0123";
    if (token->size != 3 || token->text[1] == ' ') {
        return;
    }
    if (token->text[1] >= '0' && token->text[1] <= '9') {
        offer_node(list, COST_LIKELY, node, "%c", token->text[1]);
    }
    for (; *alphabet; alphabet++) {
        if (*alphabet != token->text[1]) {
            bool same_letter = *alphabet + ('a' - 'A') == token->text[1];
            offer_node(list, same_letter ? COST_PLAIN : COST_LIKELY + 1, node, "%c%c%c",
                       token->text[0], *alphabet, token->text[0]);
        }
    }
}

static void offer_printed_text(struct edit_list *list, const struct node *node)
{
    static const char *const BONE[] = {"YES", "NO", ""}, *const CURLING[] = {"-1", "%d", ""};
    const struct token *token = node->mark;
    bool formats = memchr(token->text, '%', (size_t)token->size);
    for (size_t index = 0; index < 2 * COUNT_OF(BONE); index++) {
        const char *word = (list->puzzle == THINICE_BONE ? BONE : CURLING)[index / 2];
        if (formats ? word[0] != '%' : word[0] == '%') {
            continue;
        }
        offer_node(list, word[0] ? COST_LIKELY : COST_UNUSUAL, node, "\"%s%s\"", word,
                   index % 2 ? "\\n" : "");
    }
    if (formats && list->puzzle == THINICE_BONE) {
        offer_node(list, COST_LIKELY, node, "\"%%s\\n\"");
    }
}

static void offer_format_edits(struct edit_list *list, const struct node *node)
{
    const struct token *token = node->mark;
    if (token_is(token, "\"%c\"")) {
        offer_node(list, COST_PLAIN, node, "\" %%c\"")->purpose = PURPOSE_SKIP_NEWLINE;
    } else if (token->size > 2) {
        offer_node(list, COST_COMMON, node, "%.*s \"", token->size - 1, token->text)->purpose =
            PURPOSE_SKIP_NEWLINE;
    }
    struct buffer bare = {0};
    for (int index = 0; index + 1 < token->size; index++) {
        if (token->text[index] == '%') {
            buffer_add_text(&bare, token->text[index + 1] == 's' ? "%s" : "%d");
        }
    }
    offer_node(list, COST_COMMON, node, "\"%s\"", buffer_text(&bare));
    list->failed |= bare.failed;
    buffer_release(&bare);
}

static void offer_string_edits(struct edit_list *list, const struct node *node)
{
    const struct node *parent = node->parent, *statement = statement_of(node);
    if (parent->kind == NODE_CALL && token_in(parent->child->mark, "scanf scanf_s")) {
        offer_format_edits(list, node);
    } else if (parent->kind == NODE_CALL && token_in(parent->child->mark, "input raw_input")) {
        offer_node(list, COST_PLAIN, node, "%s", "");
    } else if ((statement && is_output_statement(statement)) ||
               node_mentions(node, "\"YES\" \"NO\" \"Yes\" \"No\" \"yes\" \"no\" 'Yes' 'No'")) {
        offer_printed_text(list, node);
    }
}

/* Calls that read or print, and that people take for each other. */
static void offer_stream_edits(struct edit_list *list, const struct node *node)
{
    bool java = list->tree->language == LANGUAGE_JAVA;
    if (java && node_is(node, NODE_MEMBER, "print")) {
        offer_mark(list, COST_LIKELY, node, "println");
    } else if (java && node_is(node, NODE_MEMBER, "nextLine")) {
        offer_mark(list, COST_LIKELY, node, "next")->purpose = PURPOSE_SKIP_NEWLINE;
    } else if (node_is(node, NODE_BINARY, "<<") && node->parent->kind == NODE_SIMPLE) {
        if (node_mentions(node->last_child, "endl") && node->child->kind == NODE_BINARY) {
            offer_node(list, COST_RARE, node, "%.*s", NODE_TEXT(node->child));
        } else {
            offer_node(list, COST_LIKELY, node, "%.*s << \"\\n\"", NODE_TEXT(node));
        }
    } else if (node->kind == NODE_CALL && token_is(node->child->mark, "memset") &&
               count_children(node) == 4) {
        const struct symbol *array = symbol_of(list->tree, node->child->next);
        if (array && array->kind == SYMBOL_VARIABLE && array->dimensions > 0) {
            offer_node(list, COST_LIKELY, node->last_child, "sizeof(%.*s)",
                       NODE_TEXT(node->child->next));
        }
    }
}

static bool is_argument_of(const struct node *node, const char *functions)
{
    const struct node *call = node->parent;
    return call->kind == NODE_CALL && node != call->child && token_in(call->child->mark, functions);
}

/* A number that is read without its &, or printed even where it stands for no route. */
static void offer_streamed_number_edits(struct edit_list *list, const struct node *node)
{
    bool printed =
        is_argument_of(node, "printf println print") ||
        (node_is(node->parent, NODE_BINARY, "<<") && node_mentions(node->parent->child, "cout"));
    if (is_argument_of(node, "scanf") && node->kind != NODE_PREFIX) {
        offer_node(list, COST_PLAIN, node, "&%.*s", NODE_TEXT(node));
    }
    if (!printed || list->puzzle != THINICE_CURLING || node->kind != NODE_NAME) {
        return;
    }
    if (list->tree->language == LANGUAGE_PYTHON) {
        offer_node(list, COST_COMMON, node, "-1 if %.*s > 10 else %.*s", NODE_TEXT(node),
                   NODE_TEXT(node));
    } else {
        offer_node(list, COST_COMMON, node, "(%.*s > 10 ? -1 : %.*s)", NODE_TEXT(node),
                   NODE_TEXT(node));
    }
}

/* Python: rows that are all one list, and a copy that shares its rows with the board. */
static void offer_separate_rows(struct edit_list *list, const struct node *node)
{
    const struct node *rows = node->child;
    if (!rows) {
        return;
    }
    if (node_is(node, NODE_BINARY, "*") && rows->kind == NODE_LIST && rows->child &&
        node_mentions(rows->child, "[")) {
        offer_node(list, COST_PLAIN, node, "[%.*s for _ in range(%.*s)]", NODE_TEXT(rows->child),
                   NODE_TEXT(node->last_child));
    }
    bool copies = node->kind == NODE_CALL && node_is(rows, NODE_MEMBER, "copy");
    const struct node *board = copies ? rows->child : rows;
    if (board && (copies || (node->kind == NODE_INDEX && !rows->next))) {
        offer_node(list, COST_COMMON, node, "[row[:] for row in %.*s]", NODE_TEXT(board));
    }
}

void offer_literal_edits(struct edit_list *list, const struct node *node)
{
    long value;
    if (integer_value(node, &value)) {
        if (!node_is(node->parent, NODE_PREFIX, "-") && node->first > list->tree->tokens.items) {
            offer_number_edits(list, node, value);
        }
    } else if (node->kind != NODE_LITERAL) {
        offer_stream_edits(list, node);
        if (is_scalar(type_of(list->tree, node))) {
            offer_streamed_number_edits(list, node);
        }
        if (list->tree->language == LANGUAGE_PYTHON) {
            offer_separate_rows(list, node);
        }
    } else if (type_of(list->tree, node).kind == VALUE_CHARACTER) {
        offer_letter_edits(list, node);
    } else if (node->mark->kind == TOKEN_STRING) {
        offer_string_edits(list, node);
    } else if (node->mark->kind == TOKEN_WORD && !node_is(node->parent, NODE_LOOP, "while")) {
        const struct spelling *spelling = spelling_of(list);
        offer_mark(list, COST_LIKELY + 1, node,
                   token_in(node->mark, "true True") ? spelling->falsehood : spelling->truth);
    }
}
