/* Mutations to numbers, letters, truth values, and the strings that are read with or printed. */
#include "repair/mutations/offer.h"

#include <ctype.h>
#include <string.h>

/* Programs tell kinds of cell apart by the numbers up to this one. */
enum { LARGEST_CELL = 3 };

static void offer_number(struct mutation_list *list, enum mutation_operator op,
                         const struct node *node, long old, long value)
{
    bool after_sign = token_in(node->first - 1, "- +");
    bool adds_nothing = value == 0 && node_is(node->parent, NODE_BINARY, "+ -");
    if (value != old && !(value < 0 && after_sign) && !adds_nothing) {
        offer_node(list, op, node, "%ld", value);
    }
}

static bool is_table_entry(const struct node *node)
{
    return node->parent->kind == NODE_LIST && token_in(node->parent->first, "{ [ (");
}

/* In a table of directions, one wrong pair is often two wrong numbers. */
static void offer_table_mutations(struct mutation_list *list, const struct node *node, long value)
{
    const struct node *table = node->parent;
    long other;
    for (long step = -1; step <= 1; step++) {
        offer_number(list, OP_DIRECTION_ENTRY, node, value, step);
    }
    for (const struct node *later = node->next; later && count_children(table) <= 5;
         later = later->next) {
        offer_swap(list, OP_DIRECTION_PAIR, node, later);
    }
    if (count_children(table) == 2 && node->next && integer_value(node->next, &other)) {
        struct mutation mutation = {.op = OP_DIRECTION_PAIR};
        patch_node(list, &mutation, node, "%ld", -other);
        patch_node(list, &mutation, node->next, "%ld", -value);
        offer(list, &mutation);
    }
}

static bool stands_beside_cell(const struct node *node)
{
    const struct node *parent = node->parent;
    return (node_is(parent, NODE_BINARY, "== !=") || parent->kind == NODE_ASSIGNMENT) &&
           (parent->child->kind == NODE_INDEX || parent->last_child->kind == NODE_INDEX);
}

static void offer_number_mutations(struct mutation_list *list, const struct node *node, long value)
{
    const struct node *parent = node->parent;
    if (is_table_entry(node) && count_children(parent) > 1 && value >= -2 && value <= 2) {
        offer_table_mutations(list, node, value);
        return;
    }
    if (is_table_entry(node) && list->tree->traits->declares_variables &&
        count_children(parent) == 1) {
        return; /* {0} */
    }
    bool starts_count =
        value == 0 && parent->kind == NODE_DECLARATOR && parent->parent->parent->kind != NODE_LOOP;
    enum mutation_operator op = starts_count ? OP_COUNT_FROM_ONE : OP_OFF_BY_ONE;
    offer_number(list, op, node, value, value + 1);
    if (value > 0 || parent->kind != NODE_INDEX) {
        offer_number(list, op, node, value, value - 1);
    }
    if (parent->kind == NODE_INDEX) {
        return;
    }
    bool cell = stands_beside_cell(node);
    if (cell && value >= 0 && value <= LARGEST_CELL && list->constants->cells_are_numbers &&
        (!list->tree->traits->has_characters ||
         type_of(list->tree, parent->child).kind == VALUE_CHARACTER)) {
        offer_node(list, OP_DIGIT_MIX_UP, node, "'%ld'", value);
    }
    for (long other = 0; other <= LARGEST_CELL && value <= LARGEST_CELL; other++) {
        offer_number(list, cell ? OP_OTHER_CELL_VALUE : OP_SMALL_NUMBER, node, value, other);
    }
    /* These stand for no answer, nothing, the directions, the limit, and more than any answer. */
    long limit = list->constants->most_moves;
    const long telling[] = {-1, 0, 4, limit, limit > 0 ? limit + 1 : 0, 100};
    bool stored = parent->kind == NODE_ASSIGNMENT || !is_expression(parent);
    for (size_t index = 0; index < COUNT_OF(telling) && !cell; index++) {
        if (value > 1 || stored || (telling[index] == -1 && parent->kind == NODE_CALL)) {
            offer_number(list, OP_TELLING_NUMBER, node, value, telling[index]);
        }
    }
}

static void offer_letter_mutations(struct mutation_list *list, const struct node *node)
{
    const struct token *token = node->mark;
    const char *alphabet = list->constants->cells ? list->constants->cells : "";
    if (token->size != 3 || token->text[1] == ' ') {
        return;
    }
    if (token->text[1] >= '0' && token->text[1] <= '9') {
        offer_node(list, OP_DIGIT_MIX_UP, node, "%c", token->text[1]);
    }
    for (; *alphabet; alphabet++) {
        if (*alphabet != token->text[1]) {
            bool same_letter = *alphabet + ('a' - 'A') == token->text[1];
            offer_node(list, same_letter ? OP_LETTER_CASE : OP_OTHER_CELL_VALUE, node, "%c%c%c",
                       token->text[0], *alphabet, token->text[0]);
        }
    }
}

static void offer_printed(struct mutation_list *list, enum mutation_operator op,
                          const struct node *node, const char *text)
{
    if (text) {
        offer_node(list, op, node, "\"%s\"", text);
        offer_node(list, op, node, "\"%s\\n\"", text);
    }
}

static void offer_printed_text(struct mutation_list *list, const struct node *node)
{
    const struct task_constants *constants = list->constants;
    if (memchr(node->mark->text, '%', (size_t)node->mark->size)) {
        offer_printed(list, OP_PRINTED_TEXT, node, constants->yes ? "%s" : "%d");
    } else {
        offer_printed(list, OP_PRINTED_TEXT, node, constants->yes);
        offer_printed(list, OP_PRINTED_TEXT, node, constants->no);
        offer_printed(list, OP_PRINT_NOTHING, node, "");
    }
}

/* Whether the string holds this text, in capitals or not. Accepts NULL. */
static bool spells(const struct token *string, const char *text)
{
    const char *at = string->text + 1;
    for (; text && *text && tolower((unsigned char)*text) == tolower((unsigned char)*at); at++) {
        text++;
    }
    return text && !*text && at == string->text + string->size - 1;
}

static void offer_format_mutations(struct mutation_list *list, const struct node *node)
{
    const struct token *token = node->mark;
    if (token_is(token, "\"%c\"")) {
        offer_node(list, OP_SKIP_BLANKS, node, "\" %%c\"");
    } else if (token->size > 2) {
        offer_node(list, OP_BLANK_AFTER_FORMAT, node, "%.*s \"", token->size - 1, token->text);
    }
    struct buffer bare = {0};
    for (int index = 0; index + 1 < token->size; index++) {
        if (token->text[index] == '%') {
            buffer_add_text(&bare, token->text[index + 1] == 's' ? "%s" : "%d");
        }
    }
    offer_node(list, OP_BARE_FORMAT, node, "\"%s\"", buffer_text(&bare));
    release_text(list, &bare);
}

static void offer_string_mutations(struct mutation_list *list, const struct node *node)
{
    const struct node *parent = node->parent, *statement = statement_of(node);
    if (parent->kind == NODE_CALL && token_in(parent->child->mark, "scanf scanf_s")) {
        offer_format_mutations(list, node);
    } else if (parent->kind == NODE_CALL && token_in(parent->child->mark, "input raw_input")) {
        offer_node(list, OP_DROP_PROMPT, node, "%s", "");
    } else if ((statement && is_output_statement(statement)) ||
               spells(node->mark, list->constants->yes) ||
               spells(node->mark, list->constants->no)) {
        offer_printed_text(list, node);
    }
}

/* Mends the slips that are usual in calls that read, print or clear. */
static void offer_stream_mutations(struct mutation_list *list, const struct node *node)
{
    if (node_is(node, NODE_MEMBER, "print") && list->tree->traits->lives_in_classes) {
        offer_mark(list, OP_PRINTED_TEXT, node, "println");
    } else if (node_is(node, NODE_MEMBER, "nextLine")) {
        offer_mark(list, OP_READ_WORD, node, "next");
    } else if (node_is(node, NODE_BINARY, "<<") && node->parent->kind == NODE_SIMPLE) {
        if (node_mentions(node->last_child, "endl") && node->child->kind == NODE_BINARY) {
            offer_node(list, OP_DROP_LINE_END, node, "%.*s", NODE_TEXT(node->child));
        } else {
            offer_node(list, OP_PRINTED_TEXT, node, "%.*s << \"\\n\"", NODE_TEXT(node));
        }
    } else if (node->kind == NODE_CALL && token_is(node->child->mark, "memset") &&
               count_children(node) == 4) {
        const struct symbol *array = symbol_of(list->tree, node->child->next);
        if (array && array->kind == SYMBOL_VARIABLE && array->dimensions > 0) {
            offer_node(list, OP_WHOLE_ARRAY_SIZE, node->last_child, "sizeof(%.*s)",
                       NODE_TEXT(node->child->next));
        }
    }
}

static bool is_argument_of(const struct node *node, const char *functions)
{
    const struct node *call = node->parent;
    return call->kind == NODE_CALL && node != call->child && token_in(call->child->mark, functions);
}

/* Mends a number that is read without its &, or printed even where it stands for no answer. */
static void offer_streamed_number_mutations(struct mutation_list *list, const struct node *node)
{
    bool printed =
        is_argument_of(node, "printf println print") ||
        (node_is(node->parent, NODE_BINARY, "<<") && node_mentions(node->parent->child, "cout"));
    if (is_argument_of(node, "scanf") && node->kind != NODE_PREFIX) {
        offer_node(list, OP_ADDRESS_FOR_SCANF, node, "&%.*s", NODE_TEXT(node));
    }
    int limit = list->constants->most_moves;
    const char *none = list->constants->no;
    if (!printed || !none || limit == 0 || node->kind != NODE_NAME) {
        return;
    }
    if (list->tree->traits->indents_blocks) {
        offer_node(list, OP_PRINT_NO_ANSWER, node, "%s if %.*s > %d else %.*s", none,
                   NODE_TEXT(node), limit, NODE_TEXT(node));
    } else {
        offer_node(list, OP_PRINT_NO_ANSWER, node, "(%.*s > %d ? %s : %.*s)", NODE_TEXT(node),
                   limit, none, NODE_TEXT(node));
    }
}

/* Gives each row of a Python grid its own list, where rows are shared with each other or with a
 * copy. */
static void offer_separate_rows(struct mutation_list *list, const struct node *node)
{
    const struct node *rows = node->child;
    if (!rows) {
        return;
    }
    if (node_is(node, NODE_BINARY, "*") && rows->kind == NODE_LIST && rows->child &&
        node_mentions(rows->child, "[")) {
        offer_node(list, OP_SEPARATE_ROWS, node, "[%.*s for _ in range(%.*s)]",
                   NODE_TEXT(rows->child), NODE_TEXT(node->last_child));
    }
    bool copies = node->kind == NODE_CALL && node_is(rows, NODE_MEMBER, "copy");
    const struct node *grid = copies ? rows->child : rows;
    if (grid && (copies || (node->kind == NODE_INDEX && !rows->next))) {
        offer_node(list, OP_COPY_ROWS, node, "[row[:] for row in %.*s]", NODE_TEXT(grid));
    }
}

void offer_literal_mutations(struct mutation_list *list, const struct node *node)
{
    long value;
    if (integer_value(node, &value)) {
        if (!node_is(node->parent, NODE_PREFIX, "-") && node->first > list->tree->tokens.items) {
            offer_number_mutations(list, node, value);
        }
    } else if (node->kind != NODE_LITERAL) {
        offer_stream_mutations(list, node);
        if (is_scalar(type_of(list->tree, node))) {
            offer_streamed_number_mutations(list, node);
        }
        if (list->tree->traits->is_interpreted) {
            offer_separate_rows(list, node);
        }
    } else if (type_of(list->tree, node).kind == VALUE_CHARACTER) {
        offer_letter_mutations(list, node);
    } else if (node->mark->kind == TOKEN_STRING) {
        offer_string_mutations(list, node);
    } else if (node->mark->kind == TOKEN_WORD && !node_is(node->parent, NODE_LOOP, "while")) {
        const struct language_spelling *spelling = spelling_of(list);
        offer_mark(list, OP_OTHER_TRUTH, node,
                   token_in(node->mark, "true True") ? spelling->falsehood : spelling->truth);
    }
}
