#include "tester/clues/unset.h"

#include "source/edit.h"
#include "source/syntax/tree.h"

#include <stdio.h>

/* The code that we add to the program. It includes no header, as a header might take a name that
 * the source uses. It calls getenv by another name, as a second declaration of getenv might not
 * match the library's. */
static const char CHOOSER[] = "#define THINICE_TEXT(x) #x\n"
                              "#define THINICE_LABEL(x) THINICE_TEXT(x)\n"
                              "char *thinice_getenv(const char *)\n"
                              "  __asm__(THINICE_LABEL(__USER_LABEL_PREFIX__) \"getenv\");\n"
                              "static int thinice_unset(int index) {\n"
                              "  static int chosen = -2;\n"
                              "  if (chosen == -2) {\n"
                              "    const char *digit = thinice_getenv(\"THINICE_UNSET\");\n"
                              "    for (chosen = digit ? 0 : -1; digit && *digit; digit++)\n"
                              "      chosen = 10 * chosen + *digit - '0';\n"
                              "  }\n"
                              "  if (chosen == 2 * index + 1) return -4099;\n"
                              "  return chosen == 2 * index ? 4099 : 0;\n"
                              "}\n";

int next_missing_return(const struct source *source, const char **messages)
{
    struct diagnostic warning;
    while (next_diagnostic(source, messages, &warning)) {
        if (warning.line && mentions(warning.text, SAYS_NO_RETURN)) {
            return warning.line;
        }
    }
    return 0;
}

static bool lacks_return(const struct source *source, int line)
{
    const char *messages = buffer_text(&source->messages);
    int warned;
    while ((warned = next_missing_return(source, &messages)) && warned != line) {
    }
    return warned;
}

/* The token is a variable's name, or the closing brace of a function that needs a result. */
static void add_value(struct text_edit *edit, struct unset_values *values,
                      const struct token *token)
{
    char code[LONGEST_QUOTED_NAME];
    int name_size = token->kind == TOKEN_WORD ? token->size : 0;
    struct unset_value *value = &values->items[values->count];
    *value = (struct unset_value){.line = token->line};
    snprintf(value->name, sizeof value->name, "%.*s", name_size, token->text);
    snprintf(code, sizeof code, name_size ? " = thinice_unset(%d)" : ";return thinice_unset(%d);",
             values->count++);
    const char *place = token->text + name_size;
    edit_replace(edit, edit->outline.bytes + (place - edit->text->bytes), 0, code);
}

static bool is_unset_local(const struct node *node)
{
    return node->kind == NODE_DECLARATOR && !node->body && is_variable(node->symbol) &&
           is_scalar(node->symbol->type) && node->parent->parent->kind == NODE_BLOCK &&
           !node_mentions(node->parent, "static extern");
}

/* Whether it is stepped before anything is stored in it, or is only ever given one constant. */
static bool is_doubtful(const struct tree *tree, const struct symbol *variable)
{
    const struct node *constant = NULL;
    FOR_EACH_NODE (use, variable->scope) {
        if (use->kind != NODE_NAME || !tokens_equal(use->mark, variable->name) ||
            symbol_of(tree, use) != variable || !is_written(use)) {
            continue;
        }
        const struct node *write = use->parent;
        if (!node_is(write, NODE_ASSIGNMENT, "=")) {
            return !constant && (write->kind == NODE_ASSIGNMENT || write->kind == NODE_POSTFIX ||
                                 node_is(write, NODE_PREFIX, "++ --"));
        }
        if (!is_constant(tree, write->last_child) ||
            (constant && !nodes_equal(constant, write->last_child))) {
            return false;
        }
        constant = write->last_child;
    }
    return constant;
}

static void set_within(const struct source *source, const struct tree *tree,
                       const struct node *node, struct text_edit *edit, struct unset_values *values)
{
    for (const struct node *child = node->child; child; child = child->next) {
        set_within(source, tree, child, edit, values);
    }
    if (values->count == MOST_UNSET_VALUES) {
        return;
    }
    if (is_unset_local(node)) {
        add_value(edit, values, node->symbol->name);
        values->items[values->count - 1].is_doubtful = is_doubtful(tree, node->symbol);
    } else if (node->kind == NODE_FUNCTION && lacks_return(source, node->end[-1].line)) {
        add_value(edit, values, node->end - 1);
    }
}

void set_unset_values(const struct source *source, struct buffer *text, struct unset_values *values)
{
    struct buffer body = {0};
    struct text_edit edit;
    struct tree tree;
    buffer_add_buffer(&body, &source->text);
    edit_begin(&edit, &body, source->language);
    values->count = 0;
    if (tree_parse(&tree, &body, source->language) == THINICE_OK && !edit.outline.failed) {
        set_within(source, &tree, tree.nodes, &edit, values);
    }
    tree_release(&tree);
    /* A header that comes first stays first, because the compiler uses a precompiled header only
     * there. */
    const char *first = skip_blanks(buffer_text(&edit.outline));
    int line = starts_with(first, "#include") ? line_of(&edit.outline, first) + 1 : 1;
    edit_end(&edit);
    const char *rest = line_start(&body, line);
    buffer_clear(text);
    buffer_add(text, buffer_text(&body), (size_t)(rest - buffer_text(&body)));
    buffer_printf(text, "%s#line %d\n%s", CHOOSER, line, rest);
    text->failed |= body.failed;
    buffer_release(&body);
}
