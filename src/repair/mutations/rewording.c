/* Writes the probe, and turns the solved wordings into mutations. */
#include "repair/mutations/rewording.h"

#include "repair/mutations/offer.h"

#include <stdio.h>
#include <stdlib.h>

static struct wording marked_wording(const struct print *print, int index)
{
    struct wording wording = print->wording;
    for (int part = 0; part <= wording.value_count; part++) {
        snprintf(wording.texts[part], LONGEST_TEXT, "%c%c%c", TEXT_MARK, '0' + index, '0' + part);
        if (part < wording.value_count && strchr(wording.values[part].format, 'f')) {
            snprintf(wording.values[part].format, LONGEST_FORMAT, ".20%sf",
                     strchr(print->wording.values[part].format, 'L') ? "L" : "");
        }
    }
    wording.separator[0] = print->more_rounds[0] ? MORE_MARK : '\0';
    return wording;
}

/* Copies the source between two places, without the prompts of Python's `input`. */
static void copy_source(const struct tree *tree, const char *from, const char *to,
                        struct buffer *out)
{
    FOR_EACH_NODE (node, tree->traits->is_interpreted ? tree->nodes : NULL) {
        const struct node *prompt = prompt_of(node);
        if (prompt && prompt->first->text >= from && prompt->first->text < to) {
            buffer_add(out, from, (size_t)(prompt->first->text - from));
            from = prompt->first->text + node_size(prompt);
        }
    }
    buffer_add(out, from, to > from ? (size_t)(to - from) : 0);
}

void write_text_probe(const struct tree *tree, const struct prints *prints, struct buffer *out)
{
    const char *source = buffer_text(tree->source), *copied = source;
    for (int index = 0; index < prints->count; index++) {
        const struct print *print = &prints->items[index];
        const struct node *node = print->is_added ? print->statement : print->statement->child;
        const char *start = node->first->text, *end = start + node_size(node), *line = start;
        struct wording wording = marked_wording(print, index);
        copy_source(tree, copied, print->is_added ? end : start, out);
        while (line > source && (line[-1] == ' ' || line[-1] == '\t')) {
            line--;
        }
        if (print->is_added && tree->traits->indents_blocks) {
            buffer_printf(out, "\n%.*s", (int)(start - line), line);
        } else if (print->is_added) {
            buffer_add_char(out, ' ');
        }
        write_wording(out, tree, print, &wording);
        buffer_add_text(out, print->is_added ? tree->traits->spelling.end : "");
        copied = end;
    }
    copy_source(tree, copied, source + tree->source->size, out);
}

static bool says_nothing(const struct wording *wording)
{
    for (int part = 0; part <= wording->value_count; part++) {
        if (wording->texts[part][0] ||
            (part < wording->value_count && wording->values[part].code)) {
            return false;
        }
    }
    return !wording->separator[0];
}

/* Changes a print that did not run in the way that `model` was changed, if the two are alike. */
static bool imitate(const struct print *print, struct wording *wording, const struct print *model,
                    const struct wording *changed)
{
    const char *old = model->wording.texts[0];
    bool alike = !print->is_added && !model->is_added && !changed->separator[0] &&
                 wording->value_count == changed->value_count;
    if (alike && wording->value_count == 0 && strcmp(wording->texts[0], old) != 0) {
        /* Its words are its own, so it only takes over a line end that was added. */
        size_t size = strlen(wording->texts[0]);
        alike = !strchr(old, '\n') && strchr(changed->texts[0], '\n') &&
                !strchr(wording->texts[0], '\n') && size + 1 < LONGEST_TEXT;
        if (alike) {
            memcpy(wording->texts[0] + size, "\n", 2);
        }
        return alike;
    }
    for (int part = 0; alike && part < wording->value_count; part++) {
        alike = strcmp(wording->values[part].format, model->wording.values[part].format) == 0;
    }
    for (int part = 0; alike && part < wording->value_count; part++) {
        memcpy(wording->values[part].format, changed->values[part].format, LONGEST_FORMAT);
        wording->values[part].code = changed->values[part].code ? wording->values[part].code : NULL;
    }
    if (alike) {
        memcpy(wording->texts, changed->texts, sizeof wording->texts);
    }
    return alike;
}

/* The branches that no case reached have the same fault. Returns whether any was changed. */
static bool spread_changes(const struct prints *prints, struct rewording *rewording)
{
    bool spread = false;
    for (int index = 0; index < prints->count; index++) {
        for (int model = 0;
             model < prints->count && !rewording->ran[index] && !rewording->changes[index];
             model++) {
            if (rewording->ran[model] && rewording->changes[model] &&
                imitate(&prints->items[index], &rewording->wordings[index], &prints->items[model],
                        &rewording->wordings[model])) {
                rewording->changes[index] = 1;
                spread = true;
            }
        }
    }
    return spread;
}

static void patch_print(struct mutation_list *list, struct mutation *mutation,
                        const struct print *print, const struct wording *wording)
{
    struct buffer code = {0};
    write_wording(&code, list->tree, print, wording);
    if (print->is_added) {
        patch_beside(list, mutation, print->statement, PATCH_AFTER, "%s%s", buffer_text(&code),
                     spelling_of(list)->end);
    } else if (says_nothing(wording)) {
        patch_delete(list, mutation, print->statement);
    } else {
        patch_node(list, mutation, print->statement->child, "%s", buffer_text(&code));
    }
    release_text(list, &code);
}

static void offer_rewording(struct mutation_list *list, const struct prints *prints,
                            const struct rewording *rewording, enum fit fit)
{
    struct mutation mutation = {.op = fit == FIT_EXACT ? OP_REWORD : OP_REWORD_IN_PART,
                                .standalone = true};
    for (int index = 0; index < prints->count; index++) {
        if (rewording->changes[index] > 0) {
            patch_print(list, &mutation, &prints->items[index], &rewording->wordings[index]);
        }
    }
    FOR_EACH_NODE (node, list->tree->traits->is_interpreted ? list->tree->nodes : NULL) {
        if (prompt_of(node)) {
            patch_node(list, &mutation, prompt_of(node), "%s", "");
        }
    }
    /* Manipulators with arguments have a header of their own. */
    const char *source = buffer_text(list->tree->source);
    bool manipulates = false;
    for (int index = 0; index < mutation.patch_count && index < MOST_PATCHES; index++) {
        const char *code = patch_text(list, &mutation.patches[index]);
        manipulates |= strstr(code, "setw(") || strstr(code, "setprecision(");
    }
    if (manipulates && !strstr(source, "iomanip") && !strstr(source, "stdc++.h")) {
        patch_beside(list, &mutation, list->tree->nodes->child, PATCH_BEFORE, "#include <iomanip>");
    }
    offer(list, &mutation);
}

/* Gives every string the capitals that the expected outputs have, as in ok ? "Yes" : "No". Such
 * strings are values to the probe. */
static void offer_respelling(struct mutation_list *list, const struct transcripts *transcripts)
{
    struct mutation mutation = {.op = OP_RESPELL, .standalone = true};
    FOR_EACH_NODE (node, list->tree->nodes) {
        const struct token *string = node->mark;
        const char *found = NULL;
        if (node->kind != NODE_LITERAL || string->kind != TOKEN_STRING || string->size < 4) {
            continue;
        }
        size_t size = (size_t)string->size - 2;
        for (int index = 0; index < transcripts->count && !found; index++) {
            found = find_word(buffer_text(&transcripts->items[index].expected), string->text + 1,
                              size, true);
        }
        if (found && memcmp(found, string->text + 1, size) != 0) {
            patch_node(list, &mutation, node, "%c%.*s%c", string->text[0], (int)size, found,
                       string->text[0]);
        }
    }
    offer(list, &mutation);
}

void mutations_add_rewordings(struct mutation_list *list, const struct prints *prints,
                              const struct transcripts *transcripts)
{
    struct rewording *rewordings = calloc(2, sizeof *rewordings);
    struct buffer words = {0};
    add_reference_strings(list, &words);
    enum fit fit = rewordings ? solve_wordings(prints, transcripts, buffer_text(&words), rewordings)
                              : FIT_NONE;
    if (fit != FIT_NONE) {
        rewordings[1] = rewordings[0];
        if (spread_changes(prints, &rewordings[1])) {
            offer_rewording(list, prints, &rewordings[1], fit);
        }
        offer_rewording(list, prints, &rewordings[0], fit);
    }
    offer_respelling(list, transcripts);
    list->failed |= !rewordings || list->texts.failed;
    release_text(list, &words);
    free(rewordings);
}
