#include "repair/schemata/writer.h"
#include "source/diagnostics.h"

#include <stdlib.h>
#include <string.h>

/* About this many bytes of code select one mutation. */
enum { TEXT_FOR_A_SWITCH = 12 };

bool schemata_init(struct schemata *schemata, const struct mutation_list *mutations)
{
    *schemata = (struct schemata){.mutations = mutations, .mutation_count = mutations->count};
    schemata->states = calloc(mutations->count + 1, sizeof *schemata->states);
    schemata->left_alone =
        calloc((size_t)mutations->tree->node_count, sizeof *schemata->left_alone);
    FOR_EACH_NODE (node, schemata->left_alone ? mutations->tree->nodes : NULL) {
        /* The compiler itself runs a constexpr function, so that cannot call the runtime. */
        schemata->left_alone[node_index(mutations->tree, node)] =
            node->kind == NODE_FUNCTION && token_is(node->first, "constexpr");
    }
    return schemata->states && schemata->left_alone;
}

void schemata_release(struct schemata *schemata)
{
    free(schemata->states);
    free(schemata->left_alone);
    buffer_release(&schemata->source);
    buffer_release(&schemata->origins);
    *schemata = (struct schemata){0};
}

static int text_size(const struct mutation_list *list, const struct mutation *mutation)
{
    int size = 0;
    for (const struct patch *patch = mutation->patches;
         patch < mutation->patches + mutation->patch_count; patch++) {
        if (patch->site && (patch == mutation->patches || patch[-1].site != patch->site)) {
            int tokens =
                patch->kind == PATCH_REPLACE ? (int)(patch->site->end - patch->site->first) : 0;
            size += TEXT_FOR_A_SWITCH + 2 * tokens + (int)strlen(patch_text(list, patch)) / 2;
        }
    }
    return size;
}

static bool is_left_alone(const struct schemata *schemata, const struct mutation *mutation)
{
    for (int index = 0; index < mutation->patch_count; index++) {
        for (const struct node *node = mutation->patches[index].site; node; node = node->parent) {
            if (schemata->left_alone[node_index(schemata->mutations->tree, node)]) {
                return true;
            }
        }
    }
    return false;
}

size_t schemata_choose_mutations(struct schemata *schemata)
{
    const struct tree *tree = schemata->mutations->tree;
    const struct schemata_runtime *runtime = runtime_for(tree);
    int *sizes = calloc((size_t)tree->node_count, sizeof *sizes);
    size_t chosen = 0;
    schemata->source.failed |= !sizes;
    for (size_t index = 0; sizes && index < schemata->mutation_count; index++) {
        const struct mutation *mutation = &schemata->mutations->items[index];
        if (schemata->states[index] != MUTATION_WAITING || mutation->standalone ||
            is_left_alone(schemata, mutation)) {
            schemata->states[index] = MUTATION_DONE;
            continue;
        }
        const struct node *function = enclosing(mutation->patches[0].node, NODE_FUNCTION);
        int *size =
            &sizes[function && runtime->limits_each_function ? node_index(tree, function) : 0];
        /* Removals are small, and often the only way to find a faulty test. */
        if ((*size < runtime->most_text || mutation->purpose == PURPOSE_REMOVE) &&
            (mutation->cost <= COST_ANY || schemata->wants_blind)) {
            *size += text_size(schemata->mutations, mutation);
            schemata->states[index] = MUTATION_INCLUDED;
            chosen++;
        }
    }
    free(sizes);
    return chosen;
}

bool schemata_write(struct schemata *schemata)
{
    const struct tree *tree = schemata->mutations->tree;
    struct code_writer writer = {schemata, tree, runtime_for(tree), .dropped_words = ""};
    if (schemata->source.failed) {
        return false;
    }
    buffer_clear(&schemata->source);
    buffer_clear(&schemata->origins);
    writer.runtime->write(&writer);
    return !schemata->source.failed && !schemata->origins.failed;
}

/* ---- The compiler's errors ------------------------------------------------------------------- */

/* Reads the compiler's next error or note on a line of the schemata, and returns where that line
 * came from. NULL at the end. */
static const struct line_origin *next_origin(const struct schemata *schemata, const char **at,
                                             struct diagnostic *said)
{
    const char *file = runtime_for(schemata->mutations->tree)->file_name;
    const struct line_origin *origins = (const void *)schemata->origins.bytes;
    while (next_diagnostic_in(file, schemata->origins.size / sizeof *origins, at, said)) {
        if (said->line > 0 && said->severity != SEVERITY_WARNING) {
            return &origins[said->line - 1];
        }
    }
    return NULL;
}

static bool halve_mutations(struct schemata *schemata)
{
    size_t count = 0, kept = 0;
    for (size_t index = 0; index < schemata->mutation_count; index++) {
        count += schemata->states[index] == MUTATION_INCLUDED;
    }
    for (size_t index = 0; index < schemata->mutation_count; index++) {
        if (schemata->states[index] == MUTATION_INCLUDED && ++kept > count / 2) {
            schemata->states[index] = MUTATION_WAITING;
        }
    }
    return count > 0;
}

static bool leave_faulted_lines_alone(struct schemata *schemata, const struct buffer *messages)
{
    const struct line_origin *origin;
    struct diagnostic said;
    bool changed = false;
    int last_line = 0;
    for (const char *at = buffer_text(messages); (origin = next_origin(schemata, &at, &said));) {
        if (origin->mutation == 0 && origin->line > last_line && said.severity == SEVERITY_ERROR) {
            last_line = origin->line;
            changed |= leave_line_alone(schemata->mutations->tree, schemata->left_alone, last_line);
        }
    }
    for (size_t index = 0; index < schemata->mutation_count; index++) {
        if (is_left_alone(schemata, &schemata->mutations->items[index])) {
            schemata->states[index] = MUTATION_DONE;
        }
    }
    return changed;
}

/* Whether the program's own text lacks a name, as it does without a header that it needs. */
static bool lacks_name(const struct schemata *schemata, const struct buffer *messages)
{

    const struct line_origin *origin;
    struct diagnostic said;
    for (const char *at = buffer_text(messages); (origin = next_origin(schemata, &at, &said));) {
        if (origin->mutation == 0 && said.severity == SEVERITY_ERROR &&
            mentions(said.text, SAYS_UNKNOWN_NAME "|member|template")) {
            return true;
        }
    }
    return false;
}

bool schemata_avoid_errors(struct schemata *schemata, const struct buffer *messages)
{
    if (strstr(buffer_text(messages), "code too large")) {
        return halve_mutations(schemata);
    }
    bool fewer_headers = !schemata->keeps_headers &&
                         strstr(buffer_text(schemata->mutations->tree->source), "stdc++.h");
    bool wants_headers = fewer_headers && lacks_name(schemata, messages), dropped = false;
    const struct line_origin *origin;
    struct diagnostic said;
    for (const char *at = buffer_text(messages);
         !wants_headers && (origin = next_origin(schemata, &at, &said));) {
        if (origin->mutation > 0) {
            schemata->states[origin->mutation - 1] = MUTATION_DONE;
            dropped = true;
        }
    }
    if (fewer_headers && !dropped) {
        schemata->keeps_headers = true;
        return true;
    }
    /* A mutation's error may be reported on a line of the program's own text too. So the first
     * round only drops mutations. */
    bool first_round = dropped && !schemata->has_dropped;
    schemata->has_dropped |= dropped;
    return first_round || leave_faulted_lines_alone(schemata, messages) || dropped;
}
