#include "source/syntax/roles.h"

enum { DEEPEST_CALL = 3 };

static const char READERS[] = "scanf scanf_s fscanf cin getchar getc fgetc gets fgets getline "
                              "nextInt nextLine nextToken next readLine hasNext hasNextInt input "
                              "raw_input readline stdin nval";

static const struct node *called_function(const struct tree *tree, const struct node *node)
{
    const struct symbol *symbol = node->kind == NODE_CALL ? symbol_of(tree, node) : NULL;
    bool has_code = symbol && (symbol->kind == SYMBOL_FUNCTION || symbol->kind == SYMBOL_MACRO);
    return has_code ? symbol->node : NULL;
}

static bool reads_within(const struct tree *tree, const struct node *node, int depth)
{
    for (const struct token *at = node->first; at < node->end; at++) {
        if (token_in(at, READERS) && (token_in(at, "cin stdin nval") || token_is(at + 1, "("))) {
            return true;
        }
    }
    for (const struct node *part = node; part && depth > 0; part = node_after(node, part)) {
        const struct node *function = called_function(tree, part);
        if ((function && !node_holds(function, node) && reads_within(tree, function, depth - 1)) ||
            (node_is(part, NODE_BINARY, ">>") && is_written(part->last_child))) {
            return true;
        }
    }
    return false;
}

bool reads_input(const struct tree *tree, const struct node *node)
{
    return reads_within(tree, node, DEEPEST_CALL);
}

bool is_output_statement(const struct node *node)
{
    return node->kind == NODE_SIMPLE && !node_mentions(node, "stderr err tie setvbuf") &&
           node_mentions(node,
                         "printf printf_s puts putchar fputs fprintf cout print println write");
}

const struct node *find_call(const struct tree *tree, const struct node *node,
                             const struct node *function)
{
    for (const struct node *part = node; part && function; part = node_after(node, part)) {
        if (called_function(tree, part) == function) {
            return part;
        }
    }
    return NULL;
}

bool is_unused(const struct tree *tree, const struct node *node)
{
    if ((node->kind != NODE_FUNCTION && node->kind != NODE_MACRO) || !node->symbol ||
        node->mark->kind != TOKEN_WORD || token_in(node->mark, "main _tmain run __init__")) {
        return false;
    }
    for (const struct token *at = tree->tokens.items; at->kind != TOKEN_END; at++) {
        if ((at < node->first || at >= node->end) && tokens_equal(at, node->mark)) {
            return false;
        }
    }
    return true;
}

bool is_recursive(const struct tree *tree, const struct node *function)
{
    FOR_EACH_NODE (part, function) {
        const struct node *callee = called_function(tree, part);
        if (callee && (callee == function || find_call(tree, callee, function))) {
            return true;
        }
    }
    return false;
}

bool is_cell(const struct node *node)
{
    return node->kind == NODE_INDEX && node->child->kind == NODE_INDEX &&
           count_children(node) == 2 && count_children(node->child) == 2 &&
           !(node->parent->kind == NODE_INDEX && node->parent->child == node);
}

/* Small numbers are compared with all kinds of array, so of bare digits only the last counts. */
static bool mentions_cell(const struct node *test, const char *cells)
{
    for (const struct token *at = test->first; cells && at < test->end; at++) {
        bool quoted = (at->kind == TOKEN_CHARACTER || at->kind == TOKEN_STRING) && at->size == 3;
        const char *letter = quoted || at->size == 1 ? strchr(cells, at->text[quoted]) : NULL;
        if (letter && (quoted || (at->kind == TOKEN_NUMBER && letter[0] && !letter[1]))) {
            return true;
        }
    }
    return false;
}

bool is_grid(const struct tree *tree, const struct symbol *array, const char *cells)
{
    FOR_EACH_NODE (node, tree->nodes) {
        if (node->kind != NODE_INDEX || symbol_of(tree, node) != array) {
            continue;
        }
        const struct node *statement = statement_of(node);
        if ((node_is(node->parent, NODE_BINARY, "== !=") && mentions_cell(node->parent, cells)) ||
            (statement && statement->kind == NODE_SIMPLE && reads_input(tree, statement))) {
            return true;
        }
    }
    return false;
}

/* Of the functions that recurse the longest, or else the first with a queue or a stack. */
static const struct node *find_search(const struct tree *tree)
{
    const struct node *best = NULL, *with_queue = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        if (node->kind != NODE_FUNCTION || is_unused(tree, node)) {
            continue;
        }
        if (is_recursive(tree, node) && (!best || node_size(node) > node_size(best))) {
            best = node;
        }
        if (!with_queue && node_mentions(node, "pop popleft poll pop_back pop_front")) {
            with_queue = node;
        }
    }
    return best ? best : with_queue;
}

static bool reaches(const struct tree *tree, const struct node *node, const struct node *function,
                    int depth)
{
    for (const struct node *part = node; part && depth > 0; part = node_after(node, part)) {
        const struct node *callee = called_function(tree, part);
        if (callee && (callee == function || reaches(tree, callee, function, depth - 1))) {
            return true;
        }
    }
    return false;
}

/* The outermost loop that reads or searches, and best of all one that does both. */
static const struct node *find_case_loop(const struct tree *tree, const struct node *search)
{
    const struct node *best = NULL;
    int best_score = 0;
    FOR_EACH_NODE (node, tree->nodes) {
        if (node->kind != NODE_LOOP || enclosing(node, NODE_LOOP)) {
            continue;
        }
        bool searches = !node_holds(search, node) && reaches(tree, node, search, DEEPEST_CALL);
        int score = 2 * reads_input(tree, node) + 2 * searches +
                    (node_mentions(node, "printf puts cout print println") != NULL);
        if (score >= best_score && score > 1) {
            best = node;
            best_score = score;
        }
    }
    return best;
}

static int find_header(const struct tree *tree, const struct node *root, struct roles *roles)
{
    int count = 0;
    for (const struct node *node = root; node && count < HEADER_NUMBERS;
         node = node_after(root, node)) {
        bool named = node->kind == NODE_NAME || node->kind == NODE_MEMBER;
        const struct symbol *symbol = named ? symbol_of(tree, node) : node->symbol;
        if (!is_variable(symbol) || !is_scalar(symbol->type) || (named && !is_written(node))) {
            continue;
        }
        const struct node *use = node;
        while (is_expression(use->parent)) {
            use = use->parent;
        }
        if (reads_input(tree, use) ||
            (!tree->traits->declares_variables && node_mentions(use, "int"))) {
            roles->header[count++] = symbol->name;
        }
    }
    return count;
}

struct roles find_roles(const struct tree *tree)
{
    struct roles roles = {.search = find_search(tree)};
    roles.case_loop = find_case_loop(tree, roles.search);
    if (!roles.case_loop || find_header(tree, roles.case_loop, &roles) < 2) {
        find_header(tree, tree->nodes, &roles);
    }
    return roles;
}
