#include "repair/mutations/offer.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

void edits_release(struct edit_list *list)
{
    free(list->items);
    buffer_release(&list->texts);
    *list = (struct edit_list){0};
}

bool edits_add_removal(struct edit_list *list, const struct node *const *statements, int count)
{
    struct edit edit = {.cost = COST_PLAIN, .purpose = PURPOSE_REMOVE, .standalone = true};
    for (int index = 0; index < count; index++) {
        patch_delete(list, &edit, statements[index]);
    }
    size_t before = list->count;
    offer(list, &edit);
    return list->count > before;
}

/* ---- The list -------------------------------------------------------------------------------- */

/* Texts are stored in the order of their offers, which makes the order total. */
static int compare_edits(const void *left, const void *right)
{
    const struct edit *a = left, *b = right;
    if (a->cost != b->cost) {
        return a->cost - b->cost;
    }
    return (a->patches[0].text > b->patches[0].text) - (a->patches[0].text < b->patches[0].text);
}

static uint64_t hash_edit(const struct edit_list *list, const struct edit *edit)
{
    uint64_t sum = 0;
    for (const struct patch *patch = edit->patches; patch < edit->patches + edit->patch_count;
         patch++) {
        const struct token *tokens = list->tree->tokens.items;
        uint64_t hash = random_mix((uint64_t)(patch->phrase.first - tokens) << 32 |
                                   (uint64_t)(patch->phrase.end - tokens) << 2 | patch->kind);
        for (const char *at = patch_text(list, patch); *at; at++) {
            hash = *at == ' ' && !strchr(patch_text(list, patch), '"')
                       ? hash
                       : random_mix(hash + (unsigned char)*at);
        }
        sum += hash;
    }
    return sum | 1;
}

static void keep_the_cheapest_of_each(struct edit_list *list)
{
    qsort(list->items, list->count, sizeof *list->items, compare_edits);
    struct case_set seen = {0};
    size_t kept = 0;
    for (size_t index = 0; index < list->count; index++) {
        bool added = false;
        list->failed |=
            case_set_add_key(&seen, hash_edit(list, &list->items[index]), &added) != THINICE_OK;
        if (added) {
            list->items[kept++] = list->items[index];
        }
    }
    list->count = kept;
    case_set_release(&seen);
}

void edits_list(struct edit_list *list, const struct tree *tree, thinice_puzzle puzzle)
{
    *list = (struct edit_list){tree, find_roles(tree), puzzle, .capacity = 256};
    list->items = malloc(list->capacity * sizeof *list->items);
    if (!list->items) {
        list->failed = true;
        return;
    }
    const struct node *unused = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        unused = is_unused(tree, node) ? node : unused;
        if (list->count == MOST_EDITS || node_holds(unused, node)) {
            continue;
        }
        if (is_expression(node)) {
            offer_operator_edits(list, node);
            offer_literal_edits(list, node);
        }
        offer_name_edits(list, node);
        offer_statement_edits(list, node);
        offer_reset_edits(list, node);
        offer_declaration_edits(list, node);
        if (node->parent ? node->parent->kind == NODE_FUNCTION
                         : tree->language == LANGUAGE_PYTHON) {
            offer_cell_edits(list, node);
            offer_guard_edits(list, node);
            offer_cut_edits(list, node);
        }
    }
    offer_parity_cuts(list);
    keep_the_cheapest_of_each(list);
    list->failed |= list->texts.failed;
}
