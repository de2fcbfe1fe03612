/* Makes edits out of patches, and finds the site whose switch will make each. */
#include "repair/mutations/offer.h"

#include <stdlib.h>
#include <string.h>

const char *patch_text(const struct edit_list *list, const struct patch *patch)
{
    return list->texts.failed ? "" : buffer_text(&list->texts) + patch->text;
}

int patch_line(const struct patch *patch)
{
    return (patch->kind == PATCH_AFTER ? patch->phrase.end - 1 : patch->phrase.first)->line;
}

static bool patches_clash(const struct edit_list *list, const struct patch *a,
                          const struct patch *b)
{
    bool a_changes = a->kind <= PATCH_DELETE, b_changes = b->kind <= PATCH_DELETE;
    if (!a_changes && !b_changes) {
        return a->node == b->node && a->kind == b->kind;
    }
    if (!a_changes) {
        return patches_clash(list, b, a);
    }
    if (list->tree->language == LANGUAGE_PYTHON && a->kind == PATCH_REPLACE) {
        return b_changes && a->phrase.first < b->phrase.end && b->phrase.first < a->phrase.end;
    }
    const struct node *own = a->site ? a->site : a->node, *other = b->site ? b->site : b->node;
    if (b_changes) {
        return node_holds(own, other) || node_holds(other, own);
    }
    return node_holds(own, other) && (own != other || a->kind == PATCH_DELETE);
}

bool edits_clash(const struct edit_list *list, const struct edit *a, const struct edit *b)
{
    for (int index = 0; index < a->patch_count * b->patch_count; index++) {
        if (patches_clash(list, &a->patches[index % a->patch_count],
                          &b->patches[index / a->patch_count])) {
            return true;
        }
    }
    return false;
}

/* ---- Making an edit -------------------------------------------------------------------------- */

static PRINTF_LIKE(4, 0) void add_patch(struct edit_list *list, struct edit *edit,
                                        struct patch patch, const char *format, va_list arguments)
{
    patch.text = list->texts.size;
    buffer_vprintf(&list->texts, format, arguments);
    buffer_add_char(&list->texts, '\0');
    if (edit->patch_count < MOST_PATCHES) {
        edit->patches[edit->patch_count] = patch;
    }
    edit->patch_count++;
}

void patch_phrase(struct edit_list *list, struct edit *edit, const struct node *node,
                  struct phrase phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, edit, (struct patch){.node = node, .phrase = phrase}, format, arguments);
    va_end(arguments);
}

static struct patch whole(enum patch_kind kind, const struct node *node)
{
    return (struct patch){.kind = kind, .node = node, .phrase = phrase_of(node)};
}

void patch_node(struct edit_list *list, struct edit *edit, const struct node *node,
                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, edit, whole(PATCH_REPLACE, node), format, arguments);
    va_end(arguments);
}

void patch_beside(struct edit_list *list, struct edit *edit, const struct node *statement,
                  enum patch_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, edit, whole(kind, statement), format, arguments);
    va_end(arguments);
}

void patch_delete(struct edit_list *list, struct edit *edit, const struct node *statement)
{
    patch_beside(list, edit, statement, PATCH_DELETE, "%s", "");
}

static const struct node *site_for(const struct edit_list *list, const struct patch *patch)
{
    const struct node *node = patch->node;
    if (patch->kind != PATCH_REPLACE) {
        bool fits = site_kind(list->tree, node) == SITE_STATEMENT &&
                    (patch->kind != PATCH_DELETE || node->kind != NODE_DECLARATION);
        return fits ? node : NULL;
    }
    /* A switch puts parentheses round its site. These would bind a new && or || otherwise than the
     * text does, unless they take in the whole chain. */
    const char *text = patch_text(list, patch);
    while (strpbrk(text, "&|") && is_logical(node->parent)) {
        node = node->parent;
    }
    return site_of(list->tree, node);
}

/* A replaced site is copied whole, so it takes over the patches inside it. */
static void choose_sites(const struct edit_list *list, struct edit *edit)
{
    struct patch *const end = edit->patches + edit->patch_count;
    for (struct patch *patch = edit->patches; patch < end; patch++) {
        patch->site = edit->standalone ? NULL : site_for(list, patch);
    }
    for (struct patch *patch = edit->patches; patch < end; patch++) {
        for (const struct patch *other = edit->patches; other < end; other++) {
            if (patch->kind == PATCH_REPLACE && other->kind == PATCH_REPLACE &&
                node_holds(other->site, patch->site)) {
                patch->site = other->site;
            }
        }
    }
}

/* The slot after the last edit always exists, and takes those that are dropped. */
static struct edit *store(struct edit_list *list, struct edit *edit)
{
    struct edit *slot = &list->items[list->count];
    if (edit->patch_count == 0 || edit->patch_count > MOST_PATCHES || list->count == MOST_EDITS) {
        return slot;
    }
    choose_sites(list, edit);
    if (!edit->standalone && !edit->patches[edit->patch_count - 1].site) {
        return slot;
    }
    if (list->count + 1 == list->capacity) {
        struct edit *items = realloc(list->items, 2 * list->capacity * sizeof *items);
        if (!items) {
            list->failed = true;
            return slot;
        }
        list->items = items;
        list->capacity *= 2;
    }
    list->items[list->count] = *edit;
    return &list->items[list->count++];
}

void offer(struct edit_list *list, struct edit *edit)
{
    store(list, edit);
}

struct edit *offer_node(struct edit_list *list, int cost, const struct node *node,
                        const char *format, ...)
{
    struct edit edit = {.cost = cost};
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, &edit, whole(PATCH_REPLACE, node), format, arguments);
    va_end(arguments);
    return store(list, &edit);
}

struct edit *offer_mark(struct edit_list *list, int cost, const struct node *node, const char *text)
{
    struct edit edit = {.cost = cost};
    if (!token_is(node->mark, text)) {
        patch_phrase(list, &edit, node, (struct phrase){node->mark, node->mark + 1}, "%s", text);
    }
    return store(list, &edit);
}

struct edit *offer_beside(struct edit_list *list, int cost, const struct node *statement,
                          enum patch_kind kind, const char *format, ...)
{
    struct edit edit = {.cost = cost};
    va_list arguments;
    va_start(arguments, format);
    add_patch(list, &edit, whole(kind, statement), format, arguments);
    va_end(arguments);
    return store(list, &edit);
}

void offer_swap(struct edit_list *list, int cost, const struct node *a, const struct node *b)
{
    struct edit edit = {.cost = cost};
    if (!nodes_equal(a, b)) {
        patch_node(list, &edit, a, "%.*s", NODE_TEXT(b));
        patch_node(list, &edit, b, "%.*s", NODE_TEXT(a));
        offer(list, &edit);
    }
}
