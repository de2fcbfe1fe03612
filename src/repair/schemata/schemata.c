#include "repair/schemata/writer.h"

#include <stdlib.h>
#include <string.h>

/* Sizes in bytes of edited text. A Java method may have 64 KiB of code, and no more. */
enum { MOST_TEXT = 220000, MOST_TEXT_IN_JAVA_METHOD = 50000, TEXT_FOR_A_SWITCH = 12 };

bool switched_init(struct switched *program, const struct edit_list *edits)
{
    *program = (struct switched){.edits = edits, .edit_count = edits->count};
    program->states = calloc(edits->count + 1, sizeof *program->states);
    program->left_alone = calloc((size_t)edits->tree->node_count, sizeof *program->left_alone);
    FOR_EACH_NODE (node, program->left_alone ? edits->tree->nodes : NULL) {
        /* The compiler runs these, so they cannot call the runtime. */
        program->left_alone[node_index(edits->tree, node)] =
            node->kind == NODE_FUNCTION && token_is(node->first, "constexpr");
    }
    return program->states && program->left_alone;
}

void switched_release(struct switched *program)
{
    free(program->states);
    free(program->left_alone);
    buffer_release(&program->source);
    buffer_release(&program->origins);
    *program = (struct switched){0};
}

static int text_size(const struct edit_list *list, const struct edit *edit)
{
    int size = 0;
    for (const struct patch *patch = edit->patches; patch < edit->patches + edit->patch_count;
         patch++) {
        if (patch->site && (patch == edit->patches || patch[-1].site != patch->site)) {
            int tokens =
                patch->kind == PATCH_REPLACE ? (int)(patch->site->end - patch->site->first) : 0;
            size += TEXT_FOR_A_SWITCH + 2 * tokens + (int)strlen(patch_text(list, patch)) / 2;
        }
    }
    return size;
}

static bool is_left_alone(const struct switched *program, const struct edit *edit)
{
    for (int index = 0; index < edit->patch_count; index++) {
        for (const struct node *node = edit->patches[index].site; node; node = node->parent) {
            if (program->left_alone[node_index(program->edits->tree, node)]) {
                return true;
            }
        }
    }
    return false;
}

size_t switched_choose_edits(struct switched *program)
{
    const struct tree *tree = program->edits->tree;
    int *sizes = calloc((size_t)tree->node_count, sizeof *sizes), total = 0;
    size_t chosen = 0;
    program->source.failed |= !sizes;
    for (size_t index = 0; sizes && index < program->edit_count; index++) {
        const struct edit *edit = &program->edits->items[index];
        if (program->states[index] != EDIT_WAITING || edit->standalone ||
            is_left_alone(program, edit)) {
            program->states[index] = EDIT_DONE;
            continue;
        }
        const struct node *function = enclosing(edit->patches[0].node, NODE_FUNCTION);
        int *in_function = &sizes[function ? node_index(tree, function) : 0];
        bool fits = tree->language == LANGUAGE_JAVA ? *in_function < MOST_TEXT_IN_JAVA_METHOD
                                                    : total < MOST_TEXT;
        /* Removals are small, and often the only way to find a faulty test. */
        if (fits || edit->purpose == PURPOSE_REMOVE || tree->language == LANGUAGE_PYTHON) {
            int size = text_size(program->edits, edit);
            *in_function += size;
            total += size;
            program->states[index] = EDIT_INCLUDED;
            chosen++;
        }
    }
    free(sizes);
    return chosen;
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void add_hexadecimal(struct buffer *out, const char *bytes, size_t size)
{
    buffer_add_char(out, '"');
    for (size_t index = 0; index < size; index++) {
        buffer_printf(out, "%02x", (unsigned char)bytes[index]);
    }
    buffer_add_char(out, '"');
}

static void write_python(struct switched *program)
{
    const struct buffer *source = program->edits->tree->source;
    struct buffer *out = &program->source;
    struct splices splices = {0};
    buffer_printf(out, "%s\n\nserve(", embedded_programs_runtime_py);
    add_hexadecimal(out, buffer_text(source), source->size);
    buffer_add_text(out, ", {\n");
    for (size_t index = 0; index < program->edit_count; index++) {
        if (program->states[index] != EDIT_INCLUDED) {
            continue;
        }
        change_splices(program->edits, (struct change){1, {index}}, &splices);
        out->failed |= splices.texts.failed;
        buffer_printf(out, "%zu: (", index + 1);
        for (const struct splice *item = splices.items;
             item < splices.items + splices.count && !out->failed; item++) {
            buffer_printf(out, "(%zu, %zu, ", item->from, item->to);
            add_hexadecimal(out, buffer_text(&splices.texts) + item->text, item->size);
            buffer_add_text(out, "),");
        }
        buffer_add_text(out, "),\n");
    }
    buffer_add_text(out, "})\n");
    buffer_release(&splices.texts);
}

static void write_class_name(struct buffer *out, const struct node *node)
{
    const struct node *owner = enclosing(node, NODE_CLASS);
    if (owner && owner->parent) {
        write_class_name(out, owner);
        buffer_printf(out, "%s%.*s", owner->parent->parent ? "$" : "", TOKEN_TEXT(owner->mark));
    }
}

static void write_java_runtime(struct switched *program, int switches)
{
    const struct tree *tree = program->edits->tree;
    struct buffer *out = &program->source;
    buffer_printf(out, "%s\nclass ThinIceSetup {\n", embedded_programs_runtime_java);
    buffer_printf(out, "static final int SWITCHES = %d;\nstatic final String PROGRAM = \"",
                  switches);
    FOR_EACH_NODE (node, tree->nodes) {
        if (node_is(node, NODE_FUNCTION, "main")) {
            write_class_name(out, node);
            break;
        }
    }
    buffer_add_text(out, "\";\n}\n");
}

bool switched_write(struct switched *program)
{
    const struct tree *tree = program->edits->tree;
    bool java = tree->language == LANGUAGE_JAVA, written = !program->source.failed;
    int switches = SWITCHES_FOR_A_NODE * tree->node_count;
    struct code_writer writer = {program, tree, java ? "ThinIce.S." : "ti_", .dropped_words = ""};
    buffer_clear(&program->source);
    buffer_clear(&program->origins);
    if (tree->language == LANGUAGE_PYTHON) {
        write_python(program);
    } else if (java) {
        written &= write_switched_tree(&writer);
        write_java_runtime(program, switches);
    } else {
        write_code(&writer, "#define TI_SWITCHES %d\n#define TI_REQUEST_BYTES %d\n%s", switches,
                   MOST_REQUEST_BYTES, embedded_programs_runtime_h);
        write_code(&writer, "#line 1 \"" SWITCHED_NAME "\"\n");
        written &= write_switched_tree(&writer);
    }
    /* The runtime ends a job before the library would flush this. */
    if (node_mentions(tree->nodes, "sync_with_stdio")) {
        write_code(&writer,
                   "static struct ti_flush{~ti_flush(){std::cout.flush();}} ti_flusher;\n");
    }
    return written && !program->source.failed && !program->origins.failed;
}

/* ---- The compiler's errors ------------------------------------------------------------------- */

/* The next line of ours that a message names; NULL at the end. */
static const struct line_origin *next_origin(const struct switched *program, const char **at)
{
    const char *name =
        program->edits->tree->language == LANGUAGE_JAVA ? ".java:" : SWITCHED_NAME ":";
    const struct line_origin *origins = (const void *)program->origins.bytes;
    while ((*at = strstr(*at, name))) {
        *at += strlen(name);
        unsigned long line = strtoul(*at, NULL, 10);
        if (line >= 1 && line <= program->origins.size / sizeof *origins) {
            return &origins[line - 1];
        }
    }
    return NULL;
}

/* Leaves alone the smallest statement or member round the line that is not left alone yet. */
static bool leave_line_alone(struct switched *program, int line)
{
    const struct tree *tree = program->edits->tree;
    const struct node *smallest = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        bool on_line = node->parent && !is_expression(node) && node->kind != NODE_DECLARATOR &&
                       node->first->line <= line && line <= node->end[-1].line;
        if (on_line && program->left_alone[node_index(tree, node)]) {
            break;
        }
        smallest = on_line && (!smallest || smallest->first->line < line) ? node : smallest;
    }
    if (smallest) {
        program->left_alone[node_index(tree, smallest)] = true;
    }
    return smallest;
}

static bool halve_edits(struct switched *program)
{
    size_t count = 0, kept = 0;
    for (size_t index = 0; index < program->edit_count; index++) {
        count += program->states[index] == EDIT_INCLUDED;
    }
    for (size_t index = 0; index < program->edit_count; index++) {
        if (program->states[index] == EDIT_INCLUDED && ++kept > count / 2) {
            program->states[index] = EDIT_WAITING;
        }
    }
    return count > 0;
}

/* Whether the phrase is on the message's first line. */
static bool says(const char *message, const char *phrase)
{
    const char *found = strstr(message, phrase), *end = strchr(message, '\n');
    return found && (!end || found < end);
}

static bool leave_faulted_lines_alone(struct switched *program, const struct buffer *messages)
{
    const struct line_origin *origin;
    bool changed = false;
    int last_line = 0;
    for (const char *at = buffer_text(messages); (origin = next_origin(program, &at));) {
        if (origin->edit == 0 && origin->line > last_line && says(at, " error")) {
            last_line = origin->line;
            changed |= leave_line_alone(program, last_line);
        }
    }
    for (size_t index = 0; index < program->edit_count; index++) {
        if (is_left_alone(program, &program->edits->items[index])) {
            program->states[index] = EDIT_DONE;
        }
    }
    return changed;
}

/* Whether the program's own text lacks a name, as it does without a header that it needs. */
static bool lacks_name(const struct switched *program, const struct buffer *messages)
{
    static const char *const PHRASES[] = {"declared", "member", "name a type", "incomplete",
                                          "template"};
    const struct line_origin *origin;
    for (const char *at = buffer_text(messages); (origin = next_origin(program, &at));) {
        for (size_t index = 0; index < COUNT_OF(PHRASES) && origin->edit == 0; index++) {
            if (says(at, " error") && says(at, PHRASES[index])) {
                return true;
            }
        }
    }
    return false;
}

bool switched_avoid_errors(struct switched *program, const struct buffer *messages)
{
    if (strstr(buffer_text(messages), "code too large")) {
        return halve_edits(program);
    }
    bool fewer_headers =
        !program->keeps_headers && strstr(buffer_text(program->edits->tree->source), "stdc++.h");
    bool wants_headers = fewer_headers && lacks_name(program, messages), dropped = false;
    const struct line_origin *origin;
    for (const char *at = buffer_text(messages);
         !wants_headers && (origin = next_origin(program, &at));) {
        if (origin->edit > 0) {
            program->states[origin->edit - 1] = EDIT_DONE;
            dropped = true;
        }
    }
    if (fewer_headers && !dropped) {
        program->keeps_headers = true;
        return true;
    }
    /* An edit's error may be reported on another line too, so one round is given to the edits. */
    bool first_round = dropped && !program->has_dropped;
    program->has_dropped |= dropped;
    return first_round || leave_faulted_lines_alone(program, messages) || dropped;
}
