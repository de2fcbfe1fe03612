/* Applies the rewrite rules of rules.def, which also explains their notation. */
#include "repair/mutations/offer.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    CPP = 1 << LANGUAGE_CPP,
    JAVA = 1 << LANGUAGE_JAVA,
    PYTHON = 1 << LANGUAGE_PYTHON,
    NATIVE = 1 << LANGUAGE_C | CPP,
    BRACES = NATIVE | JAVA,
    ALL = BRACES | PYTHON,
    GRIDS = 1 << LANGUAGE_COUNT
};

enum { MOST_HOLES = 6, MOST_IN_TURN = 6, LEAST_MODULUS = 1000, LEAST_LARGE = 9999 };

/* Where a rule's text goes. From ONLY_IF on, the pattern must match a whole statement. */
enum rule_place {
    IN_PLACE,
    PRINTED,      /* in place of a value that is printed */
    BEFORE_PRINT, /* as a statement before the one that prints the value */
    ONLY_IF,      /* as a condition on the statement */
    EXIT_IF,      /* as the condition of a jump before it */
    AFTER,
    EACH_ROUND, /* at the start of its loop's body */
    AFTER_LOOP  /* after each loop that the statement leaves by a `return` */
};

static const struct rewrite_rule {
    enum mutation_operator op;
    unsigned languages;
    enum rule_place place;
    const char *pattern, *text;
} RULES[] = {
#define RULE(op, languages, place, pattern, text) {OP_##op, languages, place, pattern, text},
#include "repair/mutations/rules.def"
#undef RULE
};

struct rule_match {
    struct mutation_list *list;
    const struct node *root;
    struct hole {
        const char *name; /* just after the $, in the pattern */
        struct phrase code;
    } holes[MOST_HOLES];
    int count;
};

static size_t name_size(const char *name)
{
    return isalpha((unsigned char)name[0]) && isdigit((unsigned char)name[1]) ? 2 : 1;
}

static const struct hole *find_hole(const struct rule_match *match, const char *name)
{
    for (const struct hole *hole = match->holes; hole < match->holes + match->count; hole++) {
        if (name_size(hole->name) == name_size(name) &&
            strncmp(hole->name, name, name_size(name)) == 0) {
            return hole;
        }
    }
    return NULL;
}

/* ---- Matching -------------------------------------------------------------------------------- */

static bool is_letter(const struct tree *tree, const struct node *node)
{
    return node->kind == NODE_LITERAL && type_of(tree, node).kind == VALUE_CHARACTER;
}

static bool fits_hole(const struct tree *tree, char kind, const struct node *node)
{
    struct value_type type = type_of(tree, node);
    const struct symbol *symbol = symbol_of(tree, node);
    bool is_value = is_number(tree, node) && !is_constant(tree, node);
    switch (kind) {
    case 'n':
        return is_value;
    case 'r':
        return is_value && holds_real(tree, node);
    case 't':
        return is_value && is_variable(symbol);
    case 'x':
        return node->kind == NODE_INDEX && (is_value || is_scalar(type));
    case 'a':
        return is_variable(symbol) && (type.rank > 0 || type.kind == VALUE_OBJECT);
    case 'b':
        return is_variable(symbol) && type.rank > 0 &&
               (symbol->dimensions > 0 || symbol->node->kind == NODE_CLASS);
    case 's':
        return (node->kind == NODE_LITERAL && node->mark->kind == TOKEN_STRING) ||
               (type.kind == VALUE_CHARACTER && type.rank == 1) ||
               (type.name && token_is(type.name, "String"));
    case 'l':
        return is_letter(tree, node);
    default:
        return true;
    }
}

static bool is_alternative(const struct token *token, const char *word, size_t size)
{
    for (const char *end = word + size; word < end;) {
        size_t length = strcspn(word, "| ");
        if (length == (size_t)token->size && memcmp(word, token->text, length) == 0) {
            return true;
        }
        word += length + 1;
    }
    return false;
}

static bool match_from(struct rule_match *match, const char *pattern, const struct token *at);

static bool fill_hole(struct rule_match *match, const char *name, struct phrase code)
{
    const struct hole *known = find_hole(match, name);
    int count = match->count;
    if (!known) {
        match->holes[match->count++] = (struct hole){name, code};
    }
    bool matches = (!known || phrases_equal(known->code, code)) &&
                   match_from(match, name + name_size(name), code.end);
    match->count = matches ? match->count : count;
    return matches;
}

static bool match_from(struct rule_match *match, const char *pattern, const struct token *at)
{
    const struct tree *tree = match->list->tree;
    pattern += *pattern == ' ';
    if (!*pattern || at == match->root->end) {
        return !*pattern && at == match->root->end;
    }
    if (*pattern != '$') {
        size_t size = strcspn(pattern, " ");
        return is_alternative(at, pattern, size) && match_from(match, pattern + size, at + 1);
    }
    if (pattern[1] == 'w') {
        return at->kind == TOKEN_WORD && fill_hole(match, pattern + 1, (struct phrase){at, at + 1});
    }
    for (const struct node *node = node_at(match->root, at);
         node_holds(match->root, node) && node->first == at; node = node->parent) {
        int count = match->count;
        if (is_expression(node) && fill_hole(match, pattern + 1, phrase_of(node)) &&
            fits_hole(tree, pattern[1], node) && !node_mentions(node, "= += -= ++ -- pop") &&
            !reads_input(tree, node)) {
            return true;
        }
        match->count = count;
    }
    return false;
}

/* ---- Writing --------------------------------------------------------------------------------- */

static bool is_at_least(const struct tree *tree, const struct node *node, double least)
{
    const struct symbol *symbol = node->kind == NODE_NAME ? symbol_of(tree, node) : NULL;
    const struct node *value = symbol && symbol->is_constant ? symbol->node->body : node;
    return value && (node_is(value, NODE_NAME, "INT_MAX inf INF mod MOD") ||
                     (value->first->kind == TOKEN_NUMBER && is_constant(tree, node) &&
                      strtod(value->first->text, NULL) >= least));
}

static bool is_of_kind(const struct tree *tree, char capital, const struct node *node)
{
    const struct node *loop = enclosing(node, NODE_LOOP);
    struct counted_loop counted;
    switch (capital) {
    case 'B':
        return is_at_least(tree, node, LEAST_LARGE);
    case 'L':
        return is_letter(tree, node);
    case 'M':
        return node->parent && token_in(node->parent->mark, "% %=") &&
               node == node->parent->last_child && is_at_least(tree, node, LEAST_MODULUS);
    case 'N':
        return node->kind == NODE_NAME && loop && read_counted_loop(tree, loop, &counted) &&
               counted.bound == node;
    default:
        return node->kind == NODE_MEMBER && is_number(tree, node) && symbol_of(tree, node);
    }
}

static void write_rule(const struct rule_match *match, const char *text, struct phrase in_turn,
                       struct buffer *out)
{
    const struct language_spelling *spelling = spelling_of(match->list);
    while (*text) {
        if (*text == '$') {
            const struct hole *hole = find_hole(match, ++text);
            add_joined(out, hole ? hole->code : *text == '0' ? phrase_of(match->root) : in_turn);
            text += name_size(text);
        } else if (strncmp(text, "&&", 2) == 0 || strncmp(text, "||", 2) == 0) {
            buffer_add_text(out, *text == '&' ? spelling->both : spelling->either);
            text += 2;
        } else {
            buffer_add_char(out, *text++);
        }
    }
}

static void offer_rewriting(const struct rule_match *match, const struct rewrite_rule *rule,
                            struct phrase in_turn)
{
    struct mutation_list *list = match->list;
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *statement = statement_of(match->root);
    struct buffer code = {0};
    write_rule(match, rule->text, in_turn, &code);
    const char *text = buffer_text(&code);
    if (rule->place <= PRINTED) {
        offer_node(list, rule->op, match->root, "%s", text);
    } else if (rule->place == ONLY_IF) {
        offer_node(list, rule->op, statement, "%s%s%s%.*s", spelling->if_open, text,
                   spelling->if_close, NODE_TEXT(statement));
    } else if (rule->place == EXIT_IF) {
        offer_exits_if(list, rule->op, statement, PATCH_BEFORE, &code);
    } else if (rule->place == EACH_ROUND) {
        const struct node *loop = enclosing(statement, NODE_LOOP);
        const struct node *first = loop && loop->body ? first_statement(loop->body) : NULL;
        if (first) {
            offer_beside(list, rule->op, first, PATCH_BEFORE, "%s%s", text, spelling->end);
        }
    } else if (rule->place != AFTER_LOOP) {
        offer_beside(list, rule->op, statement, rule->place == AFTER ? PATCH_AFTER : PATCH_BEFORE,
                     "%s%s", text, spelling->end);
    } else if (node_is(statement->next, NODE_JUMP, "return")) {
        for (const struct node *loop = statement; (loop = enclosing(loop, NODE_LOOP));) {
            offer_beside(list, rule->op, loop, PATCH_AFTER, "%s%s", text, spelling->end);
        }
    }
    release_text(list, &code);
}

static void offer_each_in_turn(const struct rule_match *match, const struct rewrite_rule *rule,
                               char capital)
{
    const struct tree *tree = match->list->tree;
    struct phrase found[MOST_IN_TURN];
    int count = 0;
    FOR_EACH_NODE (node, tree->nodes) {
        bool wanted =
            count < MOST_IN_TURN && is_expression(node) && is_of_kind(tree, capital, node);
        struct phrase code = {capital == 'W' ? node->mark : node->first, node->end};
        for (int index = 0; wanted && index < count; index++) {
            wanted = !phrases_equal(found[index], code);
        }
        if (wanted && (capital == 'W' || can_stand_at(tree, code, match->root->first))) {
            offer_rewriting(match, rule, found[count++] = code);
        }
    }
}

static bool is_printed_value(const struct node *node)
{
    const struct node *parent = node->parent, *statement = statement_of(node);
    return statement && is_output_statement(statement) && node != parent->child &&
           (node_is(parent, NODE_BINARY, "<<") ||
            (parent->kind == NODE_CALL && parent->parent == statement));
}

void offer_rule_mutations(struct mutation_list *list, const struct node *node)
{
    unsigned needed = 1u << list->tree->language | (list->constants->cells ? GRIDS : 0);
    for (const struct rewrite_rule *rule = RULES; rule < RULES + COUNT_OF(RULES); rule++) {
        struct rule_match match = {.list = list, .root = node};
        if ((rule->languages & needed) != needed ||
            (rule->place >= ONLY_IF ? node->parent->kind != NODE_SIMPLE
                                    : rule->place != IN_PLACE && !is_printed_value(node)) ||
            !match_from(&match, rule->pattern, node->first)) {
            continue;
        }
        const char *capital = rule->text;
        while ((capital = strchr(capital, '$')) && !isupper((unsigned char)*++capital)) {
        }
        if (capital) {
            offer_each_in_turn(&match, rule, *capital);
        } else {
            offer_rewriting(&match, rule, phrase_of(node));
        }
    }
}
