/* Mutations for inputs that the author did not think of: the smallest numbers, negative ones, a
 * range that is given backwards, and a pair that holds both ways. */
#include "repair/mutations/offer.h"

enum { MOST_READ = 4 };

static void offer_small_cases(struct mutation_list *list, const struct node *first,
                              const struct token *name)
{
    static const char *const TESTS[] = {"== 0", "== 1", "< 2", "== 2"};
    struct buffer test = {0};
    for (size_t index = 0; first && index < COUNT_OF(TESTS); index++) {
        buffer_printf(&test, "%.*s %s", TOKEN_TEXT(name), TESTS[index]);
        offer_exits_if(list, OP_SMALL_CASE, first, PATCH_BEFORE, &test);
    }
    buffer_release(&test);
}

/* Stores the integer variables that the code reads from the input. Returns how many. */
static int list_read(const struct tree *tree, const struct node *reader,
                     const struct token *names[MOST_READ])
{
    int count = 0;
    FOR_EACH_NODE (node, reader) {
        bool declares = node->kind == NODE_DECLARATOR;
        if (count < MOST_READ && (declares || (node->kind == NODE_NAME && is_written(node))) &&
            (declares ? is_scalar(node->symbol->type) : is_integer(tree, node))) {
            names[count++] = declares ? node->symbol->name : node->mark;
        }
    }
    return count;
}

static void offer_both_ways(struct mutation_list *list, const struct node *statement,
                            const struct token *a, const struct token *b)
{
    struct buffer text = {0};
    int seen = 0;
    for (const struct token *at = statement->first; at < statement->end; at++) {
        const struct token *token = tokens_equal(at, a) ? b : tokens_equal(at, b) ? a : at;
        bool apart = at > statement->first && at[-1].text + at[-1].size != at->text;
        seen |= token == at ? 0 : token == a ? 1 : 2;
        buffer_printf(&text, "%s%.*s", apart ? " " : "", TOKEN_TEXT(token));
    }
    if (seen == 3) {
        offer_beside(list, OP_BOTH_WAYS, statement, PATCH_AFTER, "%s", buffer_text(&text));
    }
    release_text(list, &text);
}

static void offer_order(struct mutation_list *list, const struct node *place, const struct token *a,
                        const struct token *b)
{
    if (list->tree->traits->indents_blocks) {
        offer_beside(list, OP_NORMALISE_INPUT, place, PATCH_BEFORE,
                     "%.*s, %.*s = sorted((%.*s, %.*s))", TOKEN_TEXT(a), TOKEN_TEXT(b),
                     TOKEN_TEXT(a), TOKEN_TEXT(b));
        return;
    }
    const struct symbol *symbol = symbol_at(list->tree, a, place->first);
    const char *wide = list->tree->traits->is_native ? "long long" : "long";
    bool is_int = symbol && symbol->type.name && token_is(symbol->type.name, "int");
    offer_beside(list, OP_NORMALISE_INPUT, place, PATCH_BEFORE,
                 "if (%.*s > %.*s) { %s held = %.*s; %.*s = %.*s; %.*s = held; }", TOKEN_TEXT(a),
                 TOKEN_TEXT(b), is_int ? "int" : wide, TOKEN_TEXT(a), TOKEN_TEXT(a), TOKEN_TEXT(b),
                 TOKEN_TEXT(b));
}

static void offer_input_cases(struct mutation_list *list, const struct node *place,
                              const struct node *reader)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct token *names[MOST_READ];
    int count = list_read(list->tree, reader, names);
    for (int index = 0; index < count; index++) {
        const struct token *name = names[index];
        offer_beside(list, OP_NORMALISE_INPUT, place, PATCH_BEFORE, "%s%.*s < 0%s%.*s *= -1%s",
                     spelling->if_open, TOKEN_TEXT(name), spelling->if_close, TOKEN_TEXT(name),
                     spelling->end);
        if (index > 0) {
            offer_order(list, place, names[index - 1], name);
            FOR_EACH_NODE (node, enclosing(place, NODE_LOOP) ? place->parent : NULL) {
                if (node->kind == NODE_SIMPLE && node->first >= place->first &&
                    !is_output_statement(node) && !reads_input(list->tree, node)) {
                    offer_both_ways(list, node, names[index - 1], name);
                }
            }
        }
    }
}

void offer_edge_case_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    struct counted_loop loop;
    if (list->constants->cells) {
        return;
    }
    if (node->kind == NODE_FUNCTION && node->body) {
        FOR_EACH_SYMBOL (symbol, tree) {
            if (symbol->scope == node && symbol->kind == SYMBOL_PARAMETER &&
                is_scalar(symbol->type) && symbol->type.kind == VALUE_INTEGER) {
                offer_small_cases(list, first_statement(node->body), symbol->name);
            }
        }
    } else if (node->kind == NODE_LOOP && node->body && read_counted_loop(tree, node, &loop) &&
               loop.start && !is_constant(tree, loop.start)) {
        offer_small_cases(list, first_statement(node->body), loop.counter);
    }
    const struct node *reader = reader_before(tree, node);
    /* A variable that a lambda of Java uses may be set only once. */
    const char *arrow = tree->traits->lambda_arrow;
    if (reader && reader->kind != NODE_LOOP && reader->kind != NODE_IF &&
        !(arrow && node_mentions(function_of(tree, node), arrow))) {
        offer_input_cases(list, node, reader);
    }
}
