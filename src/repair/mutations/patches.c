/* Makes mutations out of patches, and finds the site whose switch will make each. */
#include "repair/mutations/offer.h"

#include <stdlib.h>
#include <string.h>

static const struct operator_row {
    int cost;
    enum mutation_purpose purpose;
} OPERATORS[] = {
#define OPERATOR(name, cost, purpose, reason) {cost, PURPOSE_##purpose},
#include "repair/mutations/operators.def"
#undef OPERATOR
};

const char *patch_text(const struct mutation_list *list, const struct patch *patch)
{
    return list->texts.failed ? "" : buffer_text(&list->texts) + patch->text;
}

int patch_line(const struct patch *patch)
{
    return (patch->kind == PATCH_AFTER ? patch->phrase.end - 1 : patch->phrase.first)->line;
}

static bool patches_clash(const struct mutation_list *list, const struct patch *a,
                          const struct patch *b)
{
    bool a_changes = a->kind <= PATCH_DELETE, b_changes = b->kind <= PATCH_DELETE;
    if (!a_changes && !b_changes) {
        return a->node == b->node && a->kind == b->kind;
    }
    if (!a_changes) {
        return patches_clash(list, b, a);
    }
    if (list->tree->traits->is_interpreted && a->kind == PATCH_REPLACE) {
        return b_changes && a->phrase.first < b->phrase.end && b->phrase.first < a->phrase.end;
    }
    const struct node *own = a->site ? a->site : a->node, *other = b->site ? b->site : b->node;
    if (b_changes) {
        return node_holds(own, other) || node_holds(other, own);
    }
    return node_holds(own, other) && (own != other || a->kind == PATCH_DELETE);
}

bool mutations_clash(const struct mutation_list *list, const struct mutation *a,
                     const struct mutation *b)
{
    for (int index = 0; index < a->patch_count * b->patch_count; index++) {
        if (patches_clash(list, &a->patches[index % a->patch_count],
                          &b->patches[index / a->patch_count])) {
            return true;
        }
    }
    return false;
}

/* ---- Making a mutation --------------------------------------------------------------------------
 */

static PRINTF_LIKE(4, 0) void add_patch(struct mutation_list *list, struct mutation *mutation,
                                        struct patch patch, const char *format, va_list arguments)
{
    patch.text = list->texts.size;
    buffer_vprintf(&list->texts, format, arguments);
    buffer_add_char(&list->texts, '\0');
    if (mutation->patch_count < MOST_PATCHES) {
        mutation->patches[mutation->patch_count] = patch;
    }
    mutation->patch_count++;
}

void patch_phrase(struct mutation_list *list, struct mutation *mutation, const struct node *node,
                  struct phrase phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, mutation, (struct patch){.node = node, .phrase = phrase}, format, arguments);
    va_end(arguments);
}

static struct patch whole(enum patch_kind kind, const struct node *node)
{
    return (struct patch){.kind = kind, .node = node, .phrase = phrase_of(node)};
}

void patch_beside(struct mutation_list *list, struct mutation *mutation,
                  const struct node *statement, enum patch_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, mutation, whole(kind, statement), format, arguments);
    va_end(arguments);
}

void patch_delete(struct mutation_list *list, struct mutation *mutation,
                  const struct node *statement)
{
    patch_beside(list, mutation, statement, PATCH_DELETE, "%s", "");
}

static const struct node *site_for(const struct mutation_list *list, const struct patch *patch)
{
    const struct node *node = patch->node;
    if (patch->kind != PATCH_REPLACE) {
        bool fits = site_kind(list->tree, node) == SITE_STATEMENT &&
                    (patch->kind != PATCH_DELETE || node->kind != NODE_DECLARATION);
        return fits ? node : NULL;
    }
    /* A switch puts parentheses round its site. They would change how a new && or || binds, so the
     * site must be the whole chain. */
    const char *text = patch_text(list, patch);
    while (strpbrk(text, "&|") && is_logical(node->parent)) {
        node = node->parent;
    }
    return site_of(list->tree, node);
}

/* A switch's choice is a copy of its whole site. So where one replacement's site holds another's,
 * both go to the outer one. */
static void choose_sites(const struct mutation_list *list, struct mutation *mutation)
{
    struct patch *const end = mutation->patches + mutation->patch_count;
    for (struct patch *patch = mutation->patches; patch < end; patch++) {
        patch->site = mutation->standalone ? NULL : site_for(list, patch);
    }
    for (struct patch *patch = mutation->patches; patch < end; patch++) {
        for (const struct patch *other = mutation->patches; other < end; other++) {
            if (patch->kind == PATCH_REPLACE && other->kind == PATCH_REPLACE &&
                node_holds(other->site, patch->site)) {
                patch->site = other->site;
            }
        }
    }
}

/* Returns where the mutation is stored. One that is dropped gets the spare slot after the last, so
 * that callers need not test the result. */
static struct mutation *store(struct mutation_list *list, struct mutation *mutation)
{
    struct mutation *slot = &list->items[list->count];
    if (mutation->patch_count == 0 || mutation->patch_count > MOST_PATCHES ||
        list->count == MOST_MUTATIONS) {
        return slot;
    }
    choose_sites(list, mutation);
    if (!mutation->standalone && !mutation->patches[mutation->patch_count - 1].site) {
        return slot;
    }
    if (list->count + 1 == list->capacity) {
        struct mutation *items = realloc(list->items, 2 * list->capacity * sizeof *items);
        if (!items) {
            list->failed = true;
            return slot;
        }
        list->items = items;
        list->capacity *= 2;
    }
    mutation->cost += OPERATORS[mutation->op].cost;
    if (mutation->purpose == PURPOSE_OTHER) {
        mutation->purpose = OPERATORS[mutation->op].purpose;
    }
    list->items[list->count] = *mutation;
    return &list->items[list->count++];
}

void offer(struct mutation_list *list, struct mutation *mutation)
{
    store(list, mutation);
}

void offer_node(struct mutation_list *list, enum mutation_operator op, const struct node *node,
                const char *format, ...)
{
    struct mutation mutation = {.op = op};
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, &mutation, whole(PATCH_REPLACE, node), format, arguments);
    va_end(arguments);
    store(list, &mutation);
}

void offer_mark(struct mutation_list *list, enum mutation_operator op, const struct node *node,
                const char *text)
{
    struct mutation mutation = {.op = op};
    if (!token_is(node->mark, text)) {
        patch_phrase(list, &mutation, node, (struct phrase){node->mark, node->mark + 1}, "%s",
                     text);
    }
    store(list, &mutation);
}

struct mutation *offer_beside(struct mutation_list *list, enum mutation_operator op,
                              const struct node *statement, enum patch_kind kind,
                              const char *format, ...)
{
    struct mutation mutation = {.op = op};
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, &mutation, whole(kind, statement), format, arguments);
    va_end(arguments);
    return store(list, &mutation);
}

void offer_swap(struct mutation_list *list, enum mutation_operator op, const struct node *a,
                const struct node *b)
{
    struct mutation mutation = {.op = op};
    if (!nodes_equal(a, b)) {
        patch_node(list, &mutation, a, "%.*s", NODE_TEXT(b));
        patch_node(list, &mutation, b, "%.*s", NODE_TEXT(a));
        offer(list, &mutation);
    }
}
