/* Writes a C, C++ or Java program with a switch at each site that has mutations. Every mutation
 * stands on a line of its own, so that the compiler's errors name the mutations to leave out. */
#include "repair/mutations/offer.h"
#include "repair/schemata/writer.h"

#include <stdlib.h>
#include <string.h>

/* A variable holds this before it is set. It is unlikely to be an answer, or an index near the
 * grid. */
#define UNSET_NUMBER "12345"

struct switch_choice {
    int number; /* of the switch */
    int mutation;
};

struct site_writer {
    struct code_writer *code;
    const struct tree *tree;
    struct switch_choice *choices; /* sorted */
    size_t choice_count;
    struct buffer text;
};

static void write_node(struct site_writer *writer, const struct node *node);

static int compare_choices(const void *left, const void *right)
{
    const struct switch_choice *a = left, *b = right;
    return a->number != b->number ? a->number - b->number : a->mutation - b->mutation;
}

static bool list_choices(struct site_writer *writer)
{
    const struct schemata *schemata = writer->code->schemata;
    writer->choices = calloc(schemata->mutation_count * MOST_PATCHES + 1, sizeof *writer->choices);
    for (size_t index = 0; writer->choices && index < schemata->mutation_count; index++) {
        const struct mutation *mutation = &schemata->mutations->items[index];
        for (int patch = 0;
             schemata->states[index] == MUTATION_INCLUDED && patch < mutation->patch_count;
             patch++) {
            bool repeated = !mutation->patches[patch].site;
            for (int other = 0; other < patch && !repeated; other++) {
                repeated = mutation->patches[other].site &&
                           switch_number(writer->tree, &mutation->patches[other]) ==
                               switch_number(writer->tree, &mutation->patches[patch]);
            }
            if (!repeated) {
                writer->choices[writer->choice_count++] = (struct switch_choice){
                    switch_number(writer->tree, &mutation->patches[patch]), (int)index + 1};
            }
        }
    }
    if (writer->choices) {
        qsort(writer->choices, writer->choice_count, sizeof *writer->choices, compare_choices);
    }
    return writer->choices;
}

/* The first choice of this switch or of a later one. A choice of all zeros ends the list. */
static const struct switch_choice *choices_from(const struct site_writer *writer, int number)
{
    size_t low = 0, high = writer->choice_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (writer->choices[middle].number < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &writer->choices[low];
}

static int own_switch(const struct site_writer *writer, const struct node *node)
{
    return SWITCHES_FOR_A_NODE * node_index(writer->tree, node);
}

static bool has_choices(const struct site_writer *writer, int number)
{
    return choices_from(writer, number)->number == number;
}

/* Writes the site as the mutation leaves it, or the statement that the mutation adds. */
static void write_choice(struct site_writer *writer, const struct node *site,
                         const struct switch_choice *choice)
{
    const struct mutation_list *list = writer->code->schemata->mutations;
    const struct mutation *mutation = &list->items[choice->mutation - 1];
    const char *copied = site->first->text, *end = copied + node_size(site);
    const struct token *place = site->first;
    buffer_clear(&writer->text);
    for (const struct token *at = site->first; at < site->end; at++) {
        for (const struct patch *patch = mutation->patches;
             patch < mutation->patches + mutation->patch_count; patch++) {
            if (patch->phrase.first == at && at->text >= copied && patch->site &&
                switch_number(writer->tree, patch) == choice->number) {
                buffer_add(&writer->text, copied, (size_t)(at->text - copied));
                buffer_add_text(&writer->text, patch_text(list, patch));
                copied = at->text + phrase_size(patch->phrase);
                place = site->kind == NODE_DECLARATION ? site->end - 1 : place;
            }
        }
    }
    buffer_add(&writer->text, copied, (size_t)(end - copied));
    write_text(writer->code, &writer->text, place);
}

static void write_children(struct site_writer *writer, const struct node *node,
                           const struct token *from, const struct token *end)
{
    for (const struct node *child = node->child; child; child = child->next) {
        write_tokens(writer->code, from, child->first);
        write_node(writer, child);
        from = child->end;
    }
    write_tokens(writer->code, from, end);
}

/* The choices are halved again and again. In a chain, a thousand would take g++ a minute. */
static void write_choice_tree(struct site_writer *writer, const struct node *node, const char *cast,
                              const struct switch_choice *choices, size_t count)
{
    struct code_writer *code = writer->code;
    size_t half = count / 2;
    if (count == 1) {
        write_break(code, choices->mutation);
        write_code(code, "%s(", cast);
        write_choice(writer, node, choices);
    } else {
        write_code(code, "(%son[%d]<%d?", code->runtime->prefix, choices->number,
                   choices[half].mutation);
        write_choice_tree(writer, node, cast, choices, half);
        write_code(code, ":");
        write_choice_tree(writer, node, cast, choices + half, count - half);
    }
    write_code(code, ")");
}

static void write_expression_site(struct site_writer *writer, const struct node *node)
{
    struct code_writer *code = writer->code;
    enum site_kind kind = site_kind(writer->tree, node);
    const struct schemata_runtime *runtime = code->runtime;
    const char *cast = kind == SITE_CONDITION ? runtime->as_condition
                       : kind == SITE_EFFECT  ? runtime->as_effect
                                              : "";
    int number = own_switch(writer, node);
    write_code(code, " %s(%sat(%d)==0?%s(", kind == SITE_EFFECT ? runtime->effect_call : "",
               code->runtime->prefix, number, cast);
    write_children(writer, node, node->first, node->end);
    write_code(code, "):");
    const struct switch_choice *first = choices_from(writer, number);
    write_choice_tree(writer, node, cast, first,
                      (size_t)(choices_from(writer, number + 1) - first));
    write_code(code, ")");
    write_break(code, 0);
}

static void write_statement_choices(struct site_writer *writer, const struct node *node, int number)
{
    struct code_writer *code = writer->code;
    if (!has_choices(writer, number)) {
        return;
    }
    write_code(code, " if(%son[%d]>0){", code->runtime->prefix, number);
    for (const struct switch_choice *choice = choices_from(writer, number);
         choice->number == number; choice++) {
        write_break(code, choice->mutation);
        write_code(code, "if(%son[%d]==%d){", code->runtime->prefix, number, choice->mutation);
        write_choice(writer, node, choice);
        write_code(code, "}");
    }
    write_break(code, 0);
    write_code(code, "}");
}

static void write_statement_site(struct site_writer *writer, const struct node *node)
{
    struct code_writer *code = writer->code;
    const struct node *case_loop = code->schemata->mutations->roles.case_loop;
    int number = own_switch(writer, node);
    bool braced = node->kind != NODE_DECLARATION || node->parent->kind != NODE_BLOCK;
    bool native = writer->tree->traits->is_native, prints = is_output_statement(node);
    write_code(code, " %s%s", braced ? "{" : "",
               native && case_loop && case_loop->body == node ? "ti_case++;" : "");
    write_code(code, "%sat(%d);", code->runtime->prefix, number);
    write_statement_choices(writer, node, number + 1);
    if (prints) {
        write_code(code, "%sprints(%d);", code->runtime->prefix, number);
    }
    if (has_choices(writer, number)) {
        write_code(code, "if(%son[%d]==0)", code->runtime->prefix, number);
    } else if (!native && braced) {
        write_code(code, "if(true)"); /* what follows a jump must not look unreachable */
    }
    write_code(code, "%s", braced ? "{" : "");
    write_children(writer, node, node->first, node->end);
    write_code(code, "%s", braced ? "}" : "");
    if (prints && native && node_mentions(node, "cout")) {
        write_code(code, "if(ti_watching)std::cout.flush();");
    }
    write_statement_choices(writer, node, number);
    write_statement_choices(writer, node, number + 2);
    write_code(code, "%s", braced ? "}" : "");
}

/* A mutation may take a `return` away, so each body gets an end of its own. */
static void write_function_body(struct site_writer *writer, const struct node *body)
{
    struct code_writer *code = writer->code;
    const struct node *function = body->parent;
    bool native = writer->tree->traits->is_native, checked = code->checks_indices;
    bool named = function->symbol && function->mark == function->symbol->name;
    struct value_type result =
        named ? function->symbol->type : (struct value_type){VALUE_VOID, 0, NULL};
    write_tokens(code, body->first, body->first + 1);
    if (named || native) {
        write_code(code, "%sat(%d);", code->runtime->prefix, own_switch(writer, body));
    }
    write_code(code, "%s", native && is_recursive(writer->tree, function) ? "TI_FRAME " : "");
    code->checks_indices = native;
    write_children(writer, body, body->first + 1, body->end - 1);
    code->checks_indices = checked;
    bool gives_value = result.kind != VALUE_VOID;
    FOR_EACH_NODE (node, named ? NULL : body) { /* a lambda declares no result */
        gives_value |= node_is(node, NODE_JUMP, "return") && node->child &&
                       enclosing(node, NODE_FUNCTION) == function;
    }
    if (!native && gives_value) {
        write_code(code, " throw new Error();");
    } else if (native && is_scalar(result) && !token_is(function->mark, "main")) {
        write_code(code, " return 1;");
    }
    write_tokens(code, body->end - 1, body->end);
}

/* A local variable without a value gets one, so that every run goes the same way. */
static void write_declarator(struct site_writer *writer, const struct node *node)
{
    const struct symbol *symbol = node->symbol;
    write_children(writer, node, node->first, node->end);
    if (node->body || symbol->is_static || symbol->scope->kind != NODE_BLOCK ||
        symbol->kind != SYMBOL_VARIABLE) {
        return;
    }
    if (!writer->tree->traits->is_native) {
        bool object = symbol->type.rank > 0 || symbol->type.kind == VALUE_OBJECT;
        write_code(writer->code, "=%s",
                   object                               ? "null"
                   : symbol->type.kind == VALUE_BOOLEAN ? "false"
                                                        : "0");
    } else if (is_scalar(symbol->type) && !node_mentions(node->parent, "extern")) {
        write_code(writer->code, "=%s", symbol->type.kind == VALUE_INTEGER ? UNSET_NUMBER : "1");
    }
}

static bool holds_choices(const struct site_writer *writer, const struct node *root)
{
    FOR_EACH_NODE (node, root) {
        if (is_expression(node) && has_choices(writer, own_switch(writer, node))) {
            return true;
        }
    }
    return false;
}

/* C allows only a constant as a global's initial value. So a function declares a local twin that
 * has the switches, and copies it to the global. Each such function first calls the one before it.
 */
static void write_c_global(struct site_writer *writer, const struct node *declaration)
{
    struct code_writer *code = writer->code;
    code->dropped_words = "const";
    write_tokens(code, declaration->first, declaration->end);
    code->dropped_words = "const static";
    for (const struct node *part = declaration->child; part; part = part->next) {
        const struct token *name = part->symbol->name;
        if (holds_choices(writer, part)) {
            write_code(code, " static void ti_set%d(void){void*ti_global=&%.*s;ti_set%d();{",
                       own_switch(writer, part), TOKEN_TEXT(name), code->last_setter);
            code->last_setter = own_switch(writer, part);
            if (declaration->first == declaration->child->first) {
                write_code(code, "int");
            }
            write_tokens(code, declaration->first, declaration->child->first);
            write_code(code, " ");
            write_children(writer, part, part->first, part->end);
            write_code(code, ";ti_copy(ti_global,&%.*s,sizeof %.*s);}}", TOKEN_TEXT(name),
                       TOKEN_TEXT(name));
        }
    }
    code->dropped_words = "";
}

static void write_declaration(struct site_writer *writer, const struct node *node)
{
    struct code_writer *code = writer->code;
    bool c = writer->tree->language == LANGUAGE_C, switches = holds_choices(writer, node);
    if (c && switches && node->parent == writer->tree->nodes) {
        write_c_global(writer, node);
        return;
    }
    const char *dropped = code->dropped_words;
    code->dropped_words = !switches ? "" : c ? "static" : "constexpr";
    if (site_kind(writer->tree, node) == SITE_STATEMENT) {
        write_statement_site(writer, node);
    } else {
        write_children(writer, node, node->first, node->end);
    }
    code->dropped_words = dropped;
}

static void write_plain_macro(struct site_writer *writer, const struct node *macro)
{
    struct code_writer *code = writer->code;
    buffer_clear(&writer->text);
    add_joined(&writer->text, (struct phrase){macro->mark, macro->body->end});
    write_code(code, "#define");
    code->in_macro = true;
    write_text(code, &writer->text, macro->first + 1);
    code->in_macro = false;
    write_break(code, 0);
}

static void write_node(struct site_writer *writer, const struct node *node)
{
    struct code_writer *code = writer->code;
    bool checked = code->checks_indices;
    if (code->schemata->left_alone[node_index(writer->tree, node)] ||
        (node->kind == NODE_OPAQUE && site_kind(writer->tree, node) == SITE_NONE)) {
        code->checks_indices = false;
        write_tokens(code, node->first, node->end);
        code->checks_indices = checked;
    } else if (is_expression(node) && has_choices(writer, own_switch(writer, node))) {
        write_expression_site(writer, node);
    } else if (node->kind == NODE_DECLARATION) {
        write_declaration(writer, node);
    } else if (node->kind == NODE_DECLARATOR) {
        write_declarator(writer, node);
    } else if (node->kind == NODE_BLOCK && node->parent->kind == NODE_FUNCTION) {
        write_function_body(writer, node);
    } else if (is_statement(node) && site_kind(writer->tree, node) == SITE_STATEMENT) {
        write_statement_site(writer, node);
    } else {
        write_children(writer, node, node->first, node->end);
    }
    if (node->kind == NODE_MACRO && node->body) {
        write_plain_macro(writer, node);
    }
}

void write_switches(struct code_writer *code)
{
    struct site_writer writer = {.code = code, .tree = code->tree};
    bool listed = list_choices(&writer);
    if (listed) {
        write_node(&writer, writer.tree->nodes);
        write_break(code, 0);
    }
    free(writer.choices);
    buffer_release(&writer.text);
    code->schemata->source.failed |= !listed;
}
