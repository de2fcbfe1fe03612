/* Instruments statements and functions, and puts the recorder with them. */
#include "tester/trace/writer.h"

#include "source/c_repairs.h"
#include "source/syntax/headers.h"

#include <stdio.h>

/* The files of programs/, which the build compiles in. */
extern const char embedded_programs_recorder_h[], embedded_programs_recorder_java[],
    embedded_programs_recorder_py[];

static void instrument_statement(struct probe_writer *writer, const struct node *node);
static void instrument_function(struct probe_writer *writer, const struct node *function);

static bool in_python(const struct probe_writer *writer)
{
    return writer->tree->traits->indents_blocks;
}

/* Ends a statement of ours that stands just before this token. */
static void end_probe(struct probe_writer *writer, const struct token *next)
{
    const char *start = next->text, *source = buffer_text(writer->tree->source);
    while (start > source && (start[-1] == ' ' || start[-1] == '\t')) {
        start--;
    }
    if (in_python(writer) && (start == source || start[-1] == '\n')) {
        buffer_printf(writer->out, "\n%.*s", (int)(next->text - start), start);
    } else {
        buffer_add_char(writer->out, ';');
    }
}

static void write_mark(struct probe_writer *writer, enum event_kind kind, const struct node *node)
{
    buffer_printf(writer->out, "%smark('%c',%d,%s)", writer->prefix, kind,
                  node_index(writer->tree, node), writer->frame);
}

static void write_name_probe(struct probe_writer *writer, enum event_kind kind, int site,
                             const struct symbol *symbol, const struct token *next)
{
    if (records_site(writer, site)) {
        write_place_probe(writer, kind, site, (struct phrase){symbol->name, symbol->name + 1},
                          symbol->type);
        end_probe(writer, next);
    }
}

/* ---- Declarations and assignments ------------------------------------------------------------ */

/* Whether its first value can be recorded where it is given. */
static bool passes_first_value(const struct probe_writer *writer, const struct node *declarator)
{
    const struct node *value = declarator->body;
    const struct symbol *symbol = declarator->symbol;
    if (!value || value->kind == NODE_LIST || value->kind == NODE_FUNCTION) {
        return false;
    }
    if (!writer->tree->traits->is_native) {
        return is_scalar(symbol->type) && !is_fixed(writer->tree, value);
    }
    return is_scalar(symbol->type) && symbol->type.kind != VALUE_BOOLEAN &&
           declarator->first == symbol->name && !node_mentions(declarator->parent, "auto");
}

static bool is_recorded_declarator(const struct probe_writer *writer, const struct node *node)
{
    const struct symbol *symbol = node->symbol;
    return symbol->kind == SYMBOL_VARIABLE && !symbol->is_static &&
           !node_mentions(node->parent, "register extern constexpr") &&
           !(symbol->is_constant && node->body && is_fixed(writer->tree, node->body));
}

static void instrument_declarators(struct probe_writer *writer, const struct node *declaration)
{
    for (const struct node *node = declaration->child; node; node = node->next) {
        int site = node_index(writer->tree, node);
        if (!node->body ||
            (node->body->kind != NODE_FUNCTION && !is_recorded_declarator(writer, node))) {
            continue;
        }
        bool passes = passes_first_value(writer, node) && records_site(writer, site);
        copy_source_to(writer, node->body->first->text);
        if (passes && writer->tree->traits->is_native) {
            open_probe(writer, "put", EVENT_WRITE, site);
            buffer_printf(writer->out, "&%.*s,sizeof %.*s,'%c',", TOKEN_TEXT(node->symbol->name),
                          TOKEN_TEXT(node->symbol->name),
                          node->symbol->type.kind == VALUE_CHARACTER ? 'c' : 'i');
        } else if (passes) {
            open_probe(writer, "see", EVENT_WRITE, site);
        }
        instrument_expression(writer, node->body);
        buffer_add_text(writer->out, passes ? ")" : "");
    }
    copy_node(writer, declaration);
}

/* Records the declared variables that instrument_declarators could not. */
static void write_declared(struct probe_writer *writer, const struct node *declaration,
                           bool are_set)
{
    for (const struct node *node = declaration->child; node; node = node->next) {
        bool set = node->body || are_set;
        /* An array's address is that of its elements, and a pointer's is not. */
        if (!is_recorded_declarator(writer, node) || passes_first_value(writer, node) ||
            (!set && !writer->tree->traits->is_native) || token_is(node->first, "&") ||
            (node->symbol->dimensions > 0 && !is_fixed_size(writer->tree, node))) {
            continue;
        }
        FOR_EACH_SYMBOL (symbol, writer->tree) {
            if (symbol->node == node) {
                write_name_probe(writer, set ? EVENT_WRITE : EVENT_DECLARE,
                                 symbol == node->symbol ? node_index(writer->tree, node)
                                                        : symbol_site(writer->tree, symbol),
                                 symbol, declaration->end);
            }
        }
    }
}

/* Records the places that a Python statement has just assigned to. With `next`, the token that
 * begins a loop's body, it records the loop's variables. */
static void write_targets(struct probe_writer *writer, const struct node *root,
                          const struct token *next)
{
    const struct tree *tree = writer->tree;
    FOR_EACH_NODE (node, root) {
        bool named =
            node->kind == NODE_NAME || node->kind == NODE_INDEX || node->kind == NODE_MEMBER;
        if (named && (next ? is_loop_variable(node) : is_assigned(node)) && is_pure(tree, node) &&
            records_site(writer, node_index(tree, node))) {
            buffer_add_text(writer->out, next ? "" : ";");
            write_place_probe(writer, EVENT_WRITE, node_index(tree, node), phrase_of(node),
                              type_of(tree, node));
            if (next) {
                end_probe(writer, next);
            }
        }
    }
}

/* ---- Statements ------------------------------------------------------------------------------ */

static void instrument_condition(struct probe_writer *writer, const struct node *statement)
{
    const struct node *condition = statement->condition;
    if (is_fixed(writer->tree, condition) || writer->how->only) {
        instrument_expression(writer, condition);
        return;
    }
    copy_source_to(writer, condition->first->text);
    open_probe(writer, "test", EVENT_BRANCH, node_index(writer->tree, condition));
    write_mark(writer, EVENT_STEP, condition);
    buffer_printf(writer->out, " %s (", writer->tree->traits->spelling.both);
    instrument_expression(writer, condition);
    buffer_add_text(writer->out, "))");
}

/* The body of an `if` or a loop. */
static void instrument_body(struct probe_writer *writer, const struct node *body)
{
    const struct node *loop = body->parent->kind == NODE_LOOP ? body->parent : NULL;
    copy_source_to(writer, body->first->text);
    buffer_add_text(writer->out, in_python(writer) ? "" : "{");
    if (loop && records_site(writer, node_index(writer->tree, loop))) {
        write_mark(writer, EVENT_ROUND, loop);
        end_probe(writer, body->first);
    }
    if (loop && loop->child != body && in_python(writer)) {
        write_targets(writer, loop->child, body->first);
    } else if (loop && loop->child->kind == NODE_DECLARATION && token_is(loop->child->end, ":")) {
        write_declared(writer, loop->child, true);
    }
    instrument_statement(writer, body);
    buffer_add_text(writer->out, in_python(writer) ? "" : "}");
}

static void instrument_branching(struct probe_writer *writer, const struct node *node)
{
    bool is_macro = !token_in(node->mark, "if elif for while do");
    for (const struct node *part = node->child; part; part = part->next) {
        if (part == node->body || part == node->otherwise) {
            instrument_body(writer, part);
        } else if (part == node->condition) {
            instrument_condition(writer, node);
        } else if (part->kind == NODE_DECLARATION) {
            instrument_declarators(writer, part);
        } else if (part->next == node->body && token_is(part->first - 1, ";") &&
                   !writer->how->only) {
            copy_source_to(writer, part->first->text); /* the step of a `for` */
            write_mark(writer, EVENT_STEP, part);
            buffer_add_char(writer->out, ',');
            instrument_expression(writer, part);
        } else if (!is_macro) {
            instrument_expression(writer, part);
        }
    }
}

static void instrument_return(struct probe_writer *writer, const struct node *node)
{
    const struct node *function = enclosing(node, NODE_FUNCTION), *value = node->child;
    bool native = writer->tree->traits->is_native;
    struct value_type type =
        function && function->symbol ? function->symbol->type : (struct value_type){0};
    bool recorded = !writer->how->only && value->kind != NODE_LIST &&
                    (in_python(writer) || (is_scalar(type) && !is_fixed(writer->tree, value)));
    copy_source_to(writer, value->first->text);
    if (recorded) {
        buffer_add_char(writer->out, ' ');
        open_probe(writer, native ? "put" : "see", EVENT_RETURN, node_index(writer->tree, node));
        buffer_add_text(writer->out, !native                      ? "("
                                     : type.kind == VALUE_BOOLEAN ? "0,0,'b',!!("
                                                                  : "0,0,'i',(");
    }
    instrument_expression(writer, value);
    buffer_add_text(writer->out, recorded ? "))" : "");
}

static bool begins_step(const struct probe_writer *writer, const struct node *node)
{
    bool has_head = (node->kind == NODE_LOOP && !token_in(node->mark, "while do")) ||
                    node_is(node, NODE_COMPOUND, "switch");
    return !writer->how->only && (has_head || node->kind == NODE_SIMPLE ||
                                  node->kind == NODE_JUMP || node->kind == NODE_DECLARATION);
}

static void instrument_statement(struct probe_writer *writer, const struct node *node)
{
    copy_source_to(writer, node->first->text);
    if (writer->how->left_alone[node_index(writer->tree, node)] || node->kind == NODE_MACRO) {
        copy_node(writer, node);
        return;
    }
    if (begins_step(writer, node)) {
        write_mark(writer, EVENT_STEP, node);
        end_probe(writer, node->first);
    }
    if (node->kind == NODE_IF || node->kind == NODE_LOOP) {
        instrument_branching(writer, node);
    } else if (node->kind == NODE_FUNCTION) {
        instrument_function(writer, node);
    } else if (node->kind == NODE_DECLARATION) {
        instrument_declarators(writer, node);
        write_declared(writer, node, false);
    } else if (node->kind == NODE_JUMP && node->child) {
        instrument_return(writer, node);
    } else {
        for (const struct node *part = node->child; part; part = part->next) {
            bool is_field = node->kind == NODE_CLASS && part->kind == NODE_DECLARATION;
            if (is_expression(part)) {
                instrument_expression(writer, part);
            } else if (!is_field) {
                instrument_statement(writer, part);
            }
        }
    }
    copy_node(writer, node);
    if (node->kind == NODE_SIMPLE && in_python(writer)) {
        write_targets(writer, node, NULL);
    }
}

static void instrument_function(struct probe_writer *writer, const struct node *function)
{
    const struct tree *tree = writer->tree;
    const struct token *first = function->body->first + !in_python(writer);
    int site = node_index(tree, function);
    /* The compiler runs a constexpr function, and Java allows nothing before `super(...)`. */
    if (writer->how->left_alone[site] || token_is(function->first, "constexpr") ||
        (token_in(first, "super this") && token_is(first + 1, "(") && !in_python(writer))) {
        copy_node(writer, function);
        return;
    }
    char outer[sizeof writer->frame];
    memcpy(outer, writer->frame, sizeof outer);
    snprintf(writer->frame, sizeof writer->frame, "ti_frame%d", site);
    copy_source_to(writer, in_python(writer) ? first->text : first[-1].text + 1);
    buffer_printf(writer->out, "%s%s=", in_python(writer) ? "" : "int ", writer->frame);
    if (records_site(writer, site)) {
        buffer_printf(writer->out, "%senter(%d)", writer->prefix, site);
    } else {
        buffer_add_char(writer->out, '0');
    }
    end_probe(writer, first);
    FOR_EACH_SYMBOL (symbol, tree) {
        bool is_array = tree->traits->is_native && symbol->dimensions > 0;
        if (symbol->kind == SYMBOL_PARAMETER && symbol->scope == function && !is_array &&
            !token_is(symbol->name - 1, "&")) {
            write_name_probe(writer, EVENT_PARAMETER, symbol_site(tree, symbol), symbol, first);
        }
    }
    for (const struct node *node = function->body->child; node; node = node->next) {
        instrument_statement(writer, node);
    }
    copy_node(writer, function);
    memcpy(writer->frame, outer, sizeof outer);
}

/* ---- The whole program ----------------------------------------------------------------------- */

void write_instrumented(struct buffer *out, const struct instrumentation *how)
{
    const struct tree *tree = how->tree;
    const char *source = buffer_text(tree->source);
    struct buffer code = {0};
    struct probe_writer writer = {how,
                                  tree,
                                  &code,
                                  source,
                                  tree->traits->lives_in_classes ? "ThinIce." : "ti_",
                                  instrument_function,
                                  "0"};
    instrument_statement(&writer, tree->nodes);
    copy_source_to(&writer, source + tree->source->size);
    out->failed |= code.failed;
    if (tree->traits->is_native) {
        buffer_printf(out,
                      "#line 1 \"recorder\"\n#define TI_MOST_RECORDS %d\n#define TI_STOPS %d\n%s",
                      how->most_records, how->stops, embedded_programs_recorder_h);
        if (!how->keeps_headers && strstr(source, "stdc++.h")) {
            remove_catch_all_header(&code);
            write_needed_headers(out, tree);
        }
        buffer_printf(out, "#line 1 \"%s\"\n", how->file);
        buffer_add_buffer(out, &code);
    } else if (in_python(&writer)) {
        buffer_printf(out, "%s\n\nrun(\"", embedded_programs_recorder_py);
        for (size_t index = 0; index < code.size; index++) {
            buffer_printf(out, "%02x", (unsigned char)code.bytes[index]);
        }
        buffer_printf(out, "\", %d, %d)\n", how->most_records, how->stops);
    } else {
        buffer_add_buffer(out, &code);
        buffer_printf(
            out, "\n%s\nclass ThinIceSetup { static final int MOST_RECORDS = %d, STOPS = %d; }\n",
            embedded_programs_recorder_java, how->most_records, how->stops);
    }
    buffer_release(&code);
}
