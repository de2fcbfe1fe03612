/* Mutations for code that reads well as English or mathematics, and means something else in its
 * language. Each is offered only where its pattern stands, so most programs get none. */
#include "repair/mutations/offer.h"

static const char ORDERS[] = "< <= > >=";

static void offer_spelt_out_tests(struct mutation_list *list, const struct node *node)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *left = node->child, *right = node->last_child;
    /* 0 <= x < n */
    if (token_in(node->mark, "< <= > >= ==") && !list->tree->traits->is_interpreted &&
        node_is(left, NODE_BINARY, token_is(node->mark, "==") ? "==" : ORDERS)) {
        offer_node(list, OP_SPELL_OUT_TEST, node, "%.*s && %.*s %.*s %.*s", NODE_TEXT(left),
                   NODE_TEXT(left->last_child), TOKEN_TEXT(node->mark), NODE_TEXT(right));
    }
    /* x == 1 || 2 */
    if (is_logical(node) && node_is(left, NODE_BINARY, "== !=") && is_constant(list->tree, right)) {
        offer_node(list, OP_SPELL_OUT_TEST, node, "%.*s %s %.*s %.*s %.*s", NODE_TEXT(left),
                   token_is(left->mark, "==") ? spelling->either : spelling->both,
                   NODE_TEXT(left->child), TOKEN_TEXT(left->mark), NODE_TEXT(right));
    }
    /* Java compares two strings by their addresses. */
    const struct token *type = type_of(list->tree, left).name;
    if (token_in(node->mark, "== !=") && list->tree->traits->lives_in_classes &&
        (right->first->kind == TOKEN_STRING || (type && token_in(type, "String Integer Long")))) {
        offer_node(list, OP_COMPARE_CONTENTS, node, "%s%.*s.equals(%.*s)",
                   token_is(node->mark, "!=") ? "!" : "", NODE_TEXT(left), NODE_TEXT(right));
    }
}

/* Adds `new Point(p.x, p.y)`, from the fields of the class in their order. */
static void add_java_copy(const struct tree *tree, const struct token *type,
                          const struct node *value, struct buffer *out)
{
    int count = 0;
    FOR_EACH_SYMBOL (field, tree) {
        if (field->kind == SYMBOL_VARIABLE && !field->is_static &&
            field->scope->kind == NODE_CLASS && tokens_equal(field->scope->mark, type)) {
            if (count++ == 0) {
                buffer_printf(out, "new %.*s(", TOKEN_TEXT(type));
            }
            buffer_printf(out, "%s%.*s.%.*s", count > 1 ? ", " : "", NODE_TEXT(value),
                          TOKEN_TEXT(field->name));
        }
    }
    if (count == 0 && token_is(type, "Point")) { /* java.awt's */
        buffer_printf(out, "new Point(%.*s.x, %.*s.y)", NODE_TEXT(value), NODE_TEXT(value));
    }
    buffer_add_text(out, count > 0 ? ")" : "");
}

/* In Java and Python, `q = p` makes no copy, and a copy of a table shares its rows. */
static void offer_copies(struct mutation_list *list, const struct node *node)
{
    bool cloned = node->kind == NODE_CALL && node_is(node->child, NODE_MEMBER, "clone");
    const struct node *value = cloned ? node->child->child : node, *parent = node->parent;
    bool handed_on = parent->kind == NODE_DECLARATOR ||
                     (node_is(parent, NODE_ASSIGNMENT, "=") && node == parent->last_child) ||
                     (parent->kind == NODE_CALL && node != parent->child &&
                      (symbol_of(list->tree, parent) || token_is(parent->child->mark, "append")));
    const struct symbol *symbol = value->kind == NODE_NAME ? symbol_of(list->tree, value) : NULL;
    if (!symbol || !is_variable(symbol) || is_scalar(symbol->type) || !(handed_on || cloned)) {
        return;
    }
    struct value_type type = symbol->type;
    struct buffer copy = {0};
    if (list->tree->traits->is_interpreted && type.rank > 1) {
        buffer_printf(&copy, "[row[:] for row in %.*s]", NODE_TEXT(value));
    } else if (list->tree->traits->is_interpreted) {
        buffer_printf(&copy, "%.*s.copy()", NODE_TEXT(value));
    } else if (type.rank == 2 && type.name) {
        buffer_printf(&copy,
                      "java.util.Arrays.stream(%.*s).map(%.*s[]::clone).toArray(%.*s[][]::new)",
                      NODE_TEXT(value), TOKEN_TEXT(type.name), TOKEN_TEXT(type.name));
    } else if (type.rank == 1) {
        buffer_printf(&copy, "%.*s.clone()", NODE_TEXT(value));
    } else if (type.name) {
        add_java_copy(list->tree, type.name, value, &copy);
    }
    if (copy.size > 0) {
        offer_node(list, parent->kind == NODE_CALL && !cloned ? OP_COPY_ARGUMENT : OP_COPY_ROWS,
                   node, "%s", buffer_text(&copy));
    }
    release_text(list, &copy);
}

/* The last statement of a `case` runs on into the next, unless it jumps. */
static void offer_missing_break(struct mutation_list *list, const struct node *statement)
{
    if (statement->next && token_in(statement->next->first, "case default") &&
        statement->kind != NODE_JUMP && statement->kind != NODE_OPAQUE) {
        offer_beside(list, OP_END_CASE, statement, PATCH_AFTER, "break;");
    }
}

/* Two tests in a row are meant to exclude each other. */
static void offer_missing_else(struct mutation_list *list, const struct node *statement)
{
    const struct node *next = statement->next, *last = statement;
    while (last->kind == NODE_IF && last->otherwise) {
        last = last->otherwise;
    }
    if (last->kind != NODE_IF || !node_is(next, NODE_IF, "if") || list->constants->cells) {
        return;
    }
    if (list->tree->traits->indents_blocks) {
        offer_mark(list, OP_ADD_ELSE, next, "elif");
    } else if (next->otherwise || node_mentions(next->body, "printf puts cout print println")) {
        struct mutation mutation = {.op = OP_ADD_ELSE, .standalone = true};
        patch_phrase(list, &mutation, next, (struct phrase){next->mark, next->mark + 1}, "else if");
        offer(list, &mutation);
    }
}

void offer_misreading_mutations(struct mutation_list *list, const struct node *node)
{
    const struct language_traits *traits = list->tree->traits;
    if (node->kind == NODE_BINARY) {
        offer_spelt_out_tests(list, node);
    } else if (node_is(node, NODE_ASSIGNMENT, "=") && token_in(node->mark + 1, "+ -") &&
               node->mark[1].text == node->mark->text + 1 && node->mark + 2 < node->end) {
        struct phrase rest = {node->mark + 2, node->end};
        offer_node(list, token_is(node->mark + 1, "+") ? OP_ASSIGNMENT_MIX_UP : OP_SIGN, node,
                   "%.*s %c= %.*s", NODE_TEXT(node->child), node->mark[1].text[0],
                   PHRASE_TEXT(rest));
    } else if (is_statement(node) && node->parent->kind != NODE_IF) {
        offer_missing_break(list, node);
        offer_missing_else(list, node);
    }
    if (is_expression(node) && !traits->is_native) {
        offer_copies(list, node);
    }
}
