/* Mutations that borrow from the reference solution: its constants, its tests and its formulas. A
 * borrowed expression is written with the program's own variables. Every likely matching of those
 * is offered, and the cases decide between them. */
#include "repair/mutations/offer.h"

enum {
    MOST_NAMES = 4,        /* in a borrowed expression */
    MOST_STAND_INS = 10,   /* the program's variables that may take their places */
    LONGEST_BORROWED = 32, /* tokens */
    MOST_LOANS = 6,        /* for one place */
    MOST_CONSTANTS = 8,
    MOST_DIFFERENCES = 9
};

void add_reference_strings(const struct mutation_list *list, struct buffer *out)
{
    for (int index = 0; list->reference && index < list->reference->tokens.count; index++) {
        const struct token *token = &list->reference->tokens.items[index];
        for (int at = 0; token->kind == TOKEN_STRING && at < token->size; at++) {
            bool escaped = at > 0 && (token->text[at - 1] == '\\' || token->text[at - 1] == '%');
            buffer_add_char(out, (char)(escaped ? ' ' : token->text[at]));
        }
    }
}

static bool is_first_use(const struct tree *tree, const struct token *token)
{
    const struct token *at = tree->tokens.items;
    while (!tokens_equal(at, token)) {
        at++;
    }
    return at == token;
}

/* 0, 1 and 2 are tried anyway. A format is the business of the probe. */
static void offer_constants(struct mutation_list *list, const struct node *literal)
{
    const struct tree *reference = list->reference;
    const struct token *own = literal->mark;
    bool same_spelling = reference->traits->has_characters == list->tree->traits->has_characters;
    int count = 0;
    FOR_EACH_NODE (node, own->kind == TOKEN_WORD ? NULL : reference->nodes) {
        const struct token *other = node->mark;
        if (node->kind == NODE_LITERAL && other->kind == own->kind && !tokens_equal(other, own) &&
            !token_in(other, "0 1 2") &&
            (same_spelling || (int)strspn(other->text, "0123456789.") == other->size) &&
            !memchr(other->text, '%', (size_t)other->size) &&
            !memchr(own->text, '%', (size_t)own->size) && is_first_use(reference, other) &&
            count++ < MOST_CONSTANTS) {
            offer_node(list, OP_BORROW_CONSTANT, literal, "%.*s", TOKEN_TEXT(other));
        }
    }
}

enum expression_role { ROLE_NONE, ROLE_TEST, ROLE_LOOP_TEST, ROLE_VALUE };

static enum expression_role role_of(const struct node *node)
{
    const struct node *parent = node->parent;
    if (!is_expression(node) || node->end - node->first > LONGEST_BORROWED ||
        node->first->kind == TOKEN_STRING || node->kind == NODE_LIST) {
        return ROLE_NONE;
    }
    if (parent->condition == node) {
        return parent->kind == NODE_LOOP ? ROLE_LOOP_TEST : ROLE_TEST;
    }
    bool printed = (parent->kind == NODE_CALL || node_is(parent, NODE_BINARY, "<<")) &&
                   parent->child != node && statement_of(node) &&
                   is_output_statement(statement_of(node)) && !token_is(node->mark, "endl");
    return printed || parent->kind == NODE_JUMP || parent->kind == NODE_DECLARATOR ||
                   (parent->kind == NODE_ASSIGNMENT && parent->child != node)
               ? ROLE_VALUE
               : ROLE_NONE;
}

struct names {
    const struct symbol *items[MOST_STAND_INS];
    int count;
};

static int place_of(const struct names *names, const struct symbol *symbol)
{
    int place = 0;
    while (place < names->count && names->items[place] != symbol) {
        place++;
    }
    return place;
}

static void add_name(struct names *names, const struct symbol *symbol)
{
    if (is_variable(symbol) && place_of(names, symbol) == names->count &&
        names->count < MOST_STAND_INS) {
        names->items[names->count++] = symbol;
    }
}

/* The variables that the node uses, if they are known at `place`. */
static void add_names(const struct tree *tree, const struct node *root, const struct token *place,
                      struct names *names)
{
    FOR_EACH_NODE (node, root) {
        if (node->kind == NODE_NAME) {
            add_name(names, symbol_at(tree, node->mark, place));
        }
    }
}

/* The literal that a constant of the reference stands for, or NULL. */
static const struct node *value_of(const struct symbol *symbol)
{
    const struct node *value = symbol && symbol->is_constant ? symbol->node->body : NULL;
    return value && without_parentheses(value)->kind == NODE_LITERAL ? value : NULL;
}

/* Lists its variables. False if it uses anything else that only the reference has. */
static bool can_borrow(const struct tree *reference, const struct node *root, struct names *names)
{
    FOR_EACH_NODE (node, root) {
        const struct symbol *symbol = node->kind == NODE_NAME ? symbol_of(reference, node) : NULL;
        if (node->kind == NODE_MEMBER || node->kind == NODE_OTHER || is_written(node) ||
            (symbol ? !is_variable(symbol) && !value_of(symbol)
                    : node->kind == NODE_NAME && !token_in(node->mark, "EOF len abs min max"))) {
            return false;
        }
        add_name(names, value_of(symbol) ? NULL : symbol);
    }
    return names->count > 0 && names->count <= MOST_NAMES && root->kind != NODE_NAME;
}

/* The search for the loans that differ least from one of the program's expressions. */
struct borrower {
    struct mutation_list *list;
    const struct node *own;
    struct names stand_ins, wanted;
    int own_names; /* the first stand-ins are in the expression already */
    struct loan {
        const struct node *borrowed;
        const struct symbol *wanted[MOST_NAMES], *given[MOST_NAMES];
        int differences;
    } loans[MOST_LOANS];
    int loan_count;
};

/* What a token of the reference becomes. */
static const struct token *translated(const struct tree *reference, const struct loan *loan,
                                      const struct token *token)
{
    const struct symbol *symbol =
        token->kind == TOKEN_WORD ? symbol_at(reference, token, token) : NULL;
    for (int index = 0; symbol && index < MOST_NAMES; index++) {
        if (loan->wanted[index] == symbol) {
            return loan->given[index]->name;
        }
    }
    return value_of(symbol) ? without_parentheses(value_of(symbol))->mark : token;
}

/* Counts the tokens that only one of the two has, whatever their order. Brackets do not count. */
static int count_differences(const struct borrower *borrower, const struct loan *loan)
{
    const struct node *own = borrower->own;
    bool paired[LONGEST_BORROWED] = {0};
    int differences = 0;
    for (const struct token *at = loan->borrowed->first; at < loan->borrowed->end; at++) {
        const struct token *token = translated(borrower->list->reference, loan, at),
                           *twin = own->first;
        while (twin < own->end && (paired[twin - own->first] || !tokens_equal(twin, token))) {
            twin++;
        }
        if (twin < own->end) {
            paired[twin - own->first] = true;
        }
        differences += twin == own->end && !token_in(token, "( )");
    }
    for (const struct token *at = own->first; at < own->end; at++) {
        differences += !paired[at - own->first] && !token_in(at, "( )");
    }
    return differences;
}

static void keep_if_near(struct borrower *borrower, struct loan loan)
{
    loan.differences = count_differences(borrower, &loan);
    int place = borrower->loan_count;
    if (loan.differences > MOST_DIFFERENCES) {
        return;
    }
    borrower->loan_count += borrower->loan_count < MOST_LOANS;
    for (; place > 0 && borrower->loans[place - 1].differences > loan.differences; place--) {
        if (place < MOST_LOANS) {
            borrower->loans[place] = borrower->loans[place - 1];
        }
    }
    if (place < MOST_LOANS) {
        borrower->loans[place] = loan;
    }
}

/* Gives each further variable of the loan a stand-in. At most `strangers` may be new here. */
static void match_names(struct borrower *borrower, struct loan loan, int count, int strangers)
{
    if (count == borrower->wanted.count) {
        keep_if_near(borrower, loan);
        return;
    }
    loan.wanted[count] = borrower->wanted.items[count];
    for (int index = 0; index < borrower->stand_ins.count; index++) {
        int left = strangers - (index >= borrower->own_names);
        bool fits = left >= 0 &&
                    borrower->stand_ins.items[index]->type.rank == loan.wanted[count]->type.rank;
        loan.given[count] = borrower->stand_ins.items[index];
        for (int earlier = 0; earlier < count; earlier++) {
            fits &= loan.given[earlier] != loan.given[count];
        }
        if (fits) {
            match_names(borrower, loan, count + 1, left);
        }
    }
}

static void add_loan(const struct tree *reference, const struct loan *loan, struct buffer *out)
{
    for (const struct token *at = loan->borrowed->first; at < loan->borrowed->end; at++) {
        const struct token *token = translated(reference, loan, at);
        bool apart = at > loan->borrowed->first && at[-1].text + at[-1].size != at->text;
        buffer_printf(out, "%s%.*s", apart ? " " : "", TOKEN_TEXT(token));
        buffer_add_text(out, at->kind == TOKEN_NEWLINE && !token_is(at - 1, ":") ? ";" : "");
    }
}

static void offer_expressions(struct mutation_list *list, const struct node *own)
{
    struct borrower borrower = {.list = list, .own = own};
    struct buffer text = {0};
    add_names(list->tree, own, own->first, &borrower.stand_ins);
    borrower.own_names = borrower.stand_ins.count;
    add_names(list->tree, function_of(list->tree, own), own->first, &borrower.stand_ins);
    FOR_EACH_NODE (node, list->reference->nodes) {
        borrower.wanted.count = 0;
        if (role_of(node) == role_of(own) && can_borrow(list->reference, node, &borrower.wanted)) {
            match_names(&borrower, (struct loan){.borrowed = node}, 0, 1);
        }
    }
    for (const struct loan *loan = borrower.loans; loan < borrower.loans + borrower.loan_count;
         loan++) {
        struct mutation mutation = {.op = OP_BORROW_EXPRESSION, .cost = loan->differences / 2};
        bool streamed = node_is(own->parent, NODE_BINARY, "<<");
        buffer_clear(&text);
        add_loan(list->reference, loan, &text);
        patch_node(list, &mutation, own, "%s%s%s", streamed ? "(" : "", buffer_text(&text),
                   streamed ? ")" : "");
        offer(list, &mutation);
    }
    release_text(list, &text);
}

/* A case that the reference treats apart, such as `if (n < 2) return 0;`, is missing. It is
 * borrowed where it tests one variable, and answers with constants. */
static void offer_missing_cases(struct mutation_list *list, const struct node *statement)
{
    const struct tree *reference = list->reference;
    struct names own = {0};
    struct buffer text = {0};
    add_names(list->tree, statement->parent, statement->first, &own);
    FOR_EACH_NODE (node, reference->nodes) {
        struct names wanted = {0}, used = {0};
        if (node->kind != NODE_IF || node->otherwise || !node->condition ||
            node->end - node->first > LONGEST_BORROWED ||
            !node_mentions(node->body, "return continue") ||
            (node_mentions(node->body, "continue") && !enclosing(statement, NODE_LOOP)) ||
            !can_borrow(reference, node->condition, &wanted)) {
            continue;
        }
        add_names(reference, node, node->first, &used);
        for (int index = 0; used.count == 1 && index < own.count; index++) {
            struct loan loan = {node, {used.items[0]}, {own.items[index]}, 0};
            if (own.items[index]->type.rank == used.items[0]->type.rank) {
                buffer_clear(&text);
                add_loan(reference, &loan, &text);
                offer_beside(list, OP_BORROW_CASE, statement, PATCH_BEFORE, "%s",
                             buffer_text(&text));
            }
        }
    }
    release_text(list, &text);
}

void offer_reference_mutations(struct mutation_list *list, const struct node *node)
{
    if (!list->reference || !node->parent) {
        return;
    }
    if (node->kind == NODE_LITERAL && node->parent->kind != NODE_INDEX) {
        offer_constants(list, node);
    }
    if (list->reference->traits->indents_blocks != list->tree->traits->indents_blocks) {
        return;
    }
    if (role_of(node) != ROLE_NONE && !reads_input(list->tree, node)) {
        offer_expressions(list, node);
    }
    /* A function's cases are told apart at its start, or once its input is read. */
    const struct node *owner = node->parent->parent;
    if (reader_before(list->tree, node) ||
        (owner && owner->kind == NODE_FUNCTION && node == first_statement(owner->body))) {
        offer_missing_cases(list, node);
    }
}
