/* Mutations to declarations: their scope, size and type. Outside Python, no switch can make these.
 */
#include "repair/mutations/offer.h"

enum { SPARE_CELLS = 5, LARGEST_CHANGED_CONSTANT = 50, MANY_TIMES = 1000 };

struct uses {
    int reads, writes;
    const struct node *first;
};

static struct uses count_uses(const struct tree *tree, const struct node *root,
                              const struct symbol *symbol)
{
    struct uses uses = {0};
    FOR_EACH_NODE (node, root) {
        if (node->kind == NODE_NAME && tokens_equal(node->mark, symbol->name) &&
            symbol_of(tree, node) == symbol) {
            const struct node *whole = node;
            while (whole->parent->kind == NODE_INDEX && whole->parent->child == whole) {
                whole = whole->parent;
            }
            *(is_written(whole) ? &uses.writes : &uses.reads) += 1;
            uses.first = uses.first ? uses.first : node;
        }
    }
    return uses;
}

static const struct symbol *hidden_by(const struct tree *tree, const struct symbol *symbol)
{
    const struct node *scope = symbol->scope;
    const struct symbol *outer = scope->parent && scope->first > tree->tokens.items
                                     ? symbol_at(tree, symbol->name, scope->first - 1)
                                     : NULL;
    return is_variable(outer) ? outer : NULL;
}

/* Takes the type off a declaration that hides outer variables. */
static void offer_unhiding(struct mutation_list *list, const struct node *declaration)
{
    if (!declaration->child) {
        return;
    }
    const struct tree *tree = list->tree;
    struct buffer kept = {0}, assigned = {0};
    bool hides = false, half_used = false;
    for (const struct node *part = declaration->child; part; part = part->next) {
        const struct symbol *outer = hidden_by(tree, part->symbol);
        struct uses uses = outer ? count_uses(tree, tree->nodes, outer) : (struct uses){0};
        if (!uses.first) {
            buffer_printf(&kept, "%s%.*s", kept.size ? ", " : "", NODE_TEXT(part));
            continue;
        }
        hides = true;
        half_used |= uses.reads == 0 || uses.writes == 0 ||
                     count_uses(tree, part->symbol->scope, part->symbol).reads == 0 ||
                     count_uses(tree, part->symbol->scope, part->symbol).writes == 0;
        if (part->body && part->body->kind != NODE_LIST) {
            buffer_printf(&assigned, "%s%.*s = %.*s;", assigned.size ? " " : "",
                          TOKEN_TEXT(part->symbol->name), NODE_TEXT(part->body));
        }
    }
    struct mutation mutation = {.op = half_used ? OP_UNHIDE_HALF_USED : OP_UNHIDE,
                                .standalone = true};
    struct phrase type = {declaration->first, declaration->child->first};
    if (kept.size > 0) {
        patch_node(list, &mutation, declaration, "%.*s %s;%s%s", PHRASE_TEXT(type),
                   buffer_text(&kept), assigned.size ? " " : "", buffer_text(&assigned));
    } else if (assigned.size > 0) {
        patch_node(list, &mutation, declaration, "%s", buffer_text(&assigned));
    } else {
        patch_delete(list, &mutation, declaration);
    }
    if (hides) {
        offer(list, &mutation);
    }
    release_text(list, &kept);
    release_text(list, &assigned);
}

/* Adds `global` or `nonlocal`, without which an assignment in Python makes a local variable. */
static void offer_outer_names(struct mutation_list *list, const struct node *function)
{
    const struct node *first = first_statement(function->body);
    FOR_EACH_SYMBOL (symbol, list->tree) {
        if (first && symbol->scope == function && symbol->kind == SYMBOL_VARIABLE) {
            const struct symbol *outer = hidden_by(list->tree, symbol);
            bool nested = outer && outer->scope != list->tree->nodes;
            struct mutation mutation = {.op = outer ? OP_DECLARE_OUTER : OP_UNHIDE};
            patch_beside(list, &mutation, first, PATCH_BEFORE, "%s %.*s",
                         nested ? "nonlocal" : "global", TOKEN_TEXT(symbol->name));
            offer(list, &mutation);
        }
    }
}

/* Whether this first use of a variable gives it a value of the call's own. */
static bool begins_scratch_use(const struct tree *tree, const struct node *use)
{
    const struct node *parent = use->parent;
    if (parent->kind == NODE_LOOP) { /* rep(i, n) */
        return use == parent->child && !token_in(parent->mark, "for while");
    }
    return node_is(parent, NODE_ASSIGNMENT, "=") && is_written(use) &&
           (parent->parent->kind == NODE_LOOP || !is_constant(tree, parent->last_child)) &&
           !node_mentions(parent, "min ?");
}

/* Makes locals of scratch variables that every level of a recursion shares, such as a global loop
 * counter. */
static void offer_own_copies(struct mutation_list *list, const struct node *search)
{
    const struct tree *tree = list->tree;
    const struct node *call = find_call(tree, search, search),
                      *first = first_statement(search->body);
    struct buffer names = {0};
    struct mutation mutation = {.op = OP_MAKE_LOCAL, .standalone = true};
    FOR_EACH_SYMBOL (symbol, tree) {
        bool shared = symbol->scope->kind == NODE_CLASS && symbol->type.kind == VALUE_INTEGER &&
                      symbol->kind == SYMBOL_VARIABLE && symbol->type.rank == 0;
        struct uses uses = shared ? count_uses(tree, search, symbol) : (struct uses){0};
        if (call && uses.reads > 0 && begins_scratch_use(tree, uses.first)) {
            buffer_printf(&names, "%s%.*s", names.size ? ", " : "", TOKEN_TEXT(symbol->name));
        }
    }
    if (names.size > 0 && first) {
        patch_beside(list, &mutation, first, PATCH_BEFORE, "int %s;", buffer_text(&names));
        offer(list, &mutation);
    }
    release_text(list, &names);
}

/* The number that a size in brackets is written with, or that its name stands for. */
static const struct token *size_number(const struct tree *tree, const struct token *open)
{
    const struct token *size = open + 1;
    const struct symbol *named = size->kind == TOKEN_WORD ? symbol_at(tree, size, size) : NULL;
    if (named && named->is_constant && named->node->body) {
        size = without_parentheses(named->node->body)->first;
    }
    return size->kind == TOKEN_NUMBER && size->size < 7 ? size : NULL;
}

static void enlarge(struct mutation_list *list, struct mutation *mutation,
                    const struct symbol *array)
{
    long side = list->constants->largest_side + SPARE_CELLS;
    const struct token *open = array->name + 1;
    for (int count = 0; count < array->dimensions; count++, open = token_skip(open)) {
        const struct token *number = size_number(list->tree, open);
        long size = 0;
        for (int digit = 0; number && digit < number->size; digit++) {
            size = 10 * size + (number->text[digit] - '0');
        }
        bool patched = !number || (array->type.rank > 1 && size >= side);
        for (int index = 0; index < mutation->patch_count && index < MOST_PATCHES; index++) {
            patched |= mutation->patches[index].phrase.first == number;
        }
        if (!patched) {
            patch_phrase(list, mutation, array->node, (struct phrase){number, number + 1}, "%ld",
                         size < side && (array->type.rank > 1 ||
                                         is_grid(list->tree, array, list->constants->cells))
                             ? side
                         : size < MANY_TIMES ? size * MANY_TIMES
                                             : size * 10);
        }
    }
}

static bool is_filled_array(const struct symbol *symbol)
{
    const struct node *value = symbol->node->kind == NODE_DECLARATOR ? symbol->node->body : NULL;
    return is_variable(symbol) && symbol->dimensions > 0 && (!value || count_children(value) <= 1);
}

static void offer_larger_arrays(struct mutation_list *list)
{
    struct mutation all = {.op = OP_ENLARGE_ALL_TABLES, .standalone = true};
    FOR_EACH_SYMBOL (array, list->tree) {
        struct mutation one = {.standalone = true};
        if (is_filled_array(array) && array->kind == SYMBOL_VARIABLE) {
            one.op = array->type.rank > 1 ? OP_ENLARGE_TABLE : OP_ENLARGE_LIST;
            enlarge(list, &one, array);
            offer(list, &one);
        }
        if (is_filled_array(array) && array->type.rank > 1) {
            enlarge(list, &all, array);
        }
    }
    offer(list, &all);
}

static void offer_word(struct mutation_list *list, enum mutation_operator op,
                       const struct node *node, const struct token *word, const char *prefix,
                       bool keeps_word)
{
    struct mutation mutation = {.op = op, .standalone = true};
    patch_phrase(list, &mutation, node, (struct phrase){word, word + 1}, "%s%.*s", prefix,
                 keeps_word ? word->size : 0, word->text);
    offer(list, &mutation);
}

static void offer_other_storage(struct mutation_list *list, const struct symbol *symbol)
{
    const struct tree *tree = list->tree;
    const struct node *node = symbol->node;
    const struct token *type = symbol->type.name;
    bool written = count_uses(tree, symbol->scope, symbol).writes > 0;
    if (symbol->kind == SYMBOL_PARAMETER && tree->language == LANGUAGE_CPP && written &&
        node->kind == NODE_FUNCTION && symbol->dimensions == 0) {
        if (token_is(symbol->name - 1, "&")) {
            offer_word(list, OP_PASS_BY_VALUE, node, symbol->name - 1, "", false);
        } else if (!token_is(symbol->name - 1, "*") &&
                   !(is_scalar(symbol->type) && is_recursive(tree, node))) {
            offer_word(list, symbol->type.rank > 0 ? OP_SHARE_CONTAINER : OP_SHARE_VALUE, node,
                       symbol->name, "&", true);
        }
    }
    /* Under another name, the parameter no longer hides the global that is meant to be set. */
    const struct symbol *outer = symbol->kind == SYMBOL_PARAMETER ? hidden_by(tree, symbol) : NULL;
    if (outer && written && node->kind == NODE_FUNCTION && is_scalar(symbol->type)) {
        bool is_read =
            count_uses(tree, tree->nodes, outer).reads > 0 && !token_is(symbol->name - 1, "&");
        offer_word(list, is_read ? OP_UNHIDE_PARAMETER : OP_UNHIDE, node, symbol->name, "unused_",
                   true);
    }
    if (node->kind != NODE_DECLARATOR) {
        return;
    }
    if (symbol->is_static && written && symbol->scope->kind != NODE_CLASS) {
        offer_word(list, OP_DROP_STATIC, node, node_mentions(node->parent, "static"), "", false);
    }
    bool holds_numbers =
        list->constants->cells_are_numbers && is_grid(tree, symbol, list->constants->cells);
    if (type && token_in(type, "bool char unsigned size_t") && type > node->parent->first - 1 &&
        type < node->first && (holds_numbers || token_in(type, "unsigned size_t"))) {
        offer_word(list, holds_numbers ? OP_WIDEN_CELLS : OP_MAKE_SIGNED, node, type,
                   token_is(type + 1, "int") ? "" : "int", false);
    }
}

/* Puts parentheses round a macro's body, and round each use of its parameters. */
static void offer_safe_macro(struct mutation_list *list, const struct node *macro)
{
    const struct node *body = macro->body;
    struct buffer text = {0};
    bool open = body->kind == NODE_BINARY || body->kind == NODE_CHOICE, changed = open;
    for (const struct token *at = body->first; at < body->end; at++) {
        const struct symbol *symbol = symbol_at(list->tree, at, at);
        bool bare = symbol && symbol->scope == macro &&
                    !(token_in(at - 1, "( [ ,") && token_in(at + 1, ") ] ,"));
        bool apart = at > body->first && at[-1].text + at[-1].size != at->text;
        changed |= bare && (token_in(at - 1, "- * / % !") || token_in(at + 1, "* / %"));
        buffer_printf(&text, "%s%s%.*s%s", apart ? " " : "", bare ? "(" : "", TOKEN_TEXT(at),
                      bare ? ")" : "");
    }
    if (changed) {
        struct mutation mutation = {.op = OP_MACRO_PARENTHESES, .standalone = true};
        patch_node(list, &mutation, body, "%s%s%s", open ? "(" : "", buffer_text(&text),
                   open ? ")" : "");
        offer(list, &mutation);
    }
    release_text(list, &text);
}

/* A constant that the compiler needs cannot be switched, so it gets only the likeliest changes. */
static void offer_other_constants(struct mutation_list *list, const struct node *definition)
{
    long value;
    const struct node *number = without_parentheses(definition->body);
    if (!integer_value(number, &value) || site_of(list->tree, number) ||
        value > LARGEST_CHANGED_CONSTANT) {
        return;
    }
    for (const struct token *at = list->tree->tokens.items; at->kind != TOKEN_END; at++) {
        if (token_is(at, "[") && tokens_equal(at + 1, definition->symbol->name)) {
            return; /* a size, which is made larger instead */
        }
    }
    for (long other = value + 1; other >= value - 1; other -= 2) {
        struct mutation mutation = {.op = OP_COMPILED_CONSTANT, .standalone = true};
        patch_node(list, &mutation, number, "%ld", other);
        offer(list, &mutation);
    }
}

void offer_declaration_mutations(struct mutation_list *list, const struct node *node)
{
    const struct tree *tree = list->tree;
    if (!tree->traits->declares_variables) {
        if (node->kind == NODE_FUNCTION) {
            offer_outer_names(list, node);
        }
    } else if (node == tree->nodes) {
        offer_larger_arrays(list);
        FOR_EACH_SYMBOL (symbol, tree) {
            if (is_variable(symbol)) {
                offer_other_storage(list, symbol);
            }
        }
    } else if (node->kind == NODE_DECLARATION && node->parent->kind == NODE_BLOCK) {
        offer_unhiding(list, node);
    } else if (node == list->roles.search) {
        offer_own_copies(list, node);
    } else if ((node->kind == NODE_MACRO || node->kind == NODE_DECLARATOR) && node->body) {
        offer_other_constants(list, node);
        if (node->kind == NODE_MACRO) {
            offer_safe_macro(list, node);
        }
    }
}
