/* Mutations to the way in which text is read: where it ends, and what it is taken for. */
#include "repair/mutations/offer.h"

/* A C string that a loop fills needs its NUL. */
static void offer_string_ends(struct mutation_list *list, const struct node *loop)
{
    const struct tree *tree = list->tree;
    FOR_EACH_NODE (node, loop) {
        const struct symbol *array = node->kind == NODE_INDEX ? symbol_of(tree, node) : NULL;
        if (!array || array->type.kind != VALUE_CHARACTER || array->type.rank != 1 ||
            !is_written(node)) {
            continue;
        }
        const struct node *index = node->last_child;
        index = index->kind == NODE_POSTFIX ? index->child : index;
        if (index->kind == NODE_NAME && can_stand_at(tree, phrase_of(node), loop->first - 1)) {
            offer_beside(list, OP_END_STRING, loop, PATCH_AFTER, "%.*s[%.*s] = '\\0';",
                         TOKEN_TEXT(array->name), NODE_TEXT(index));
        }
    }
}

static bool mentions_end(const struct node *test, const char *end)
{
    const struct token *at = test->first;
    while (at < test->end && !token_is(at, end)) {
        at++;
    }
    return at < test->end;
}

/* A loop that reads letters forgets one of the ways in which its text can end. */
static void offer_input_ends(struct mutation_list *list, const struct node *loop)
{
    static const char *const ENDS[] = {"EOF", "'\\n'", "'\\0'", "' '"};
    const struct node *test = loop->condition;
    if (test->kind == NODE_CALL && token_in(test->child->mark, "scanf")) {
        offer_node(list, OP_STOP_AT_END, test, "%.*s != EOF", NODE_TEXT(test));
    }
    FOR_EACH_NODE (node, test) {
        if (!node_is(node, NODE_BINARY, "!=") ||
            !token_in(node->last_child->first, "EOF '\\n' '\\0'")) {
            continue;
        }
        const struct node *letter = without_parentheses(node->child);
        letter = letter->kind == NODE_ASSIGNMENT ? letter->child : letter;
        for (size_t index = 0; index < COUNT_OF(ENDS); index++) {
            if (!mentions_end(test, ENDS[index]) && letter->kind != NODE_CALL) {
                offer_node(list, OP_STOP_AT_END, node, "%.*s && %.*s != %s", NODE_TEXT(node),
                           NODE_TEXT(letter), ENDS[index]);
                offer_node(list, OP_OTHER_END, node->last_child, "%s", ENDS[index]);
            }
        }
    }
}

/* What Python reads is text until it is converted, and a line may end in blanks. */
static void offer_conversions(struct mutation_list *list, const struct node *call)
{
    const struct node *callee = call->child, *parent = call->parent;
    bool used_whole =
        parent->kind != NODE_MEMBER &&
        !(parent->kind == NODE_CALL && token_in(parent->child->mark, "map int float"));
    if (used_whole && token_is(callee->mark, "split")) {
        offer_node(list, OP_CONVERT_INPUT, call, "list(map(int, %.*s))", NODE_TEXT(call));
    } else if (used_whole && token_in(callee->mark, "input readline")) {
        offer_node(list, OP_CONVERT_INPUT, call, "int(%.*s)", NODE_TEXT(call));
        offer_node(list, OP_CONVERT_INPUT, call, "list(%.*s)", NODE_TEXT(call));
        offer_node(list, OP_CONVERT_INPUT, call, "%.*s.strip()", NODE_TEXT(call));
    } else if (used_whole && node_is(callee, NODE_NAME, "map")) {
        offer_node(list, OP_CONVERT_INPUT, call, "list(%.*s)", NODE_TEXT(call));
    }
}

/* Reads words where the program reads lines, or a line where it reads a word. All such calls change
 * together. So do those of scanf("%c"), which never stores the EOF that is tested for. */
static void offer_other_readers(struct mutation_list *list)
{
    struct mutation words = {.op = OP_OTHER_READER}, lines = words, letters = words;
    FOR_EACH_NODE (call, list->tree->nodes) {
        const struct node *first = call->kind == NODE_CALL ? call->child->next : NULL;
        if (!first || call->parent->kind != NODE_SIMPLE) {
            continue;
        }
        bool scans_one = token_is(call->child->mark, "scanf") && count_children(call) == 3;
        if (token_in(call->child->mark, "gets fgets")) {
            patch_node(list, &words, call, "scanf(\"%%s\", %.*s)", NODE_TEXT(first));
            patch_node(list, &lines, call, "scanf(\" %%[^\\n]\", %.*s)", NODE_TEXT(first));
        } else if (scans_one && token_is(first->first, "\"%s\"")) {
            patch_node(list, &lines, first, "\" %%[^\\n]\"");
        } else if (scans_one && token_is(first->first, "\"%c\"") &&
                   node_is(first->next, NODE_PREFIX, "&")) {
            patch_node(list, &letters, call, "%.*s = getchar()", NODE_TEXT(first->next->child));
        }
    }
    offer(list, &words);
    offer(list, &lines);
    offer(list, &letters);
}

void offer_reading_mutations(struct mutation_list *list, const struct node *node)
{
    const struct language_traits *traits = list->tree->traits;
    bool any_problem = !list->constants->cells;
    if (node->kind == NODE_CALL && traits->is_interpreted) {
        offer_conversions(list, node);
    } else if (!node->parent && traits->is_native && any_problem) {
        offer_other_readers(list);
    } else if (node->kind == NODE_LOOP && traits->is_native) {
        if (any_problem) {
            offer_string_ends(list, node);
        }
        if (node->condition) {
            offer_input_ends(list, node);
        }
    }
}
