#include "tester/clues/single_pass.h"

#include "source/syntax/roles.h"

static bool may_answer(const struct tree *tree, const struct node *loop)
{
    FOR_EACH_NODE (part, loop) {
        const struct symbol *callee = part->kind == NODE_CALL ? symbol_of(tree, part) : NULL;
        if (is_output_statement(part) || (callee && !is_variable(callee))) {
            return true;
        }
    }
    return false;
}

bool lacks_case_loop(const struct source *source)
{
    if (source->language == LANGUAGE_COMMAND) {
        return false;
    }
    struct tree tree;
    bool lacks = tree_parse(&tree, &source->text, source->language) == THINICE_OK;
    const struct node *search = lacks ? find_roles(&tree).search : NULL;
    for (const struct node *node = tree.nodes; lacks && node; node = node_after(tree.nodes, node)) {
        bool is_in_search = search && node_holds(search, node) && !reads_input(&tree, node);
        lacks = node->kind != NODE_LOOP || is_in_search || !may_answer(&tree, node);
    }
    tree_release(&tree);
    return lacks;
}
