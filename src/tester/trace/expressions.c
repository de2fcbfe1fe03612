/* Instruments expressions. Java and Python pass each value through the recorder. C cannot do that
 * and keep the value's type, so there a place is recorded and then evaluated again, as in
 * `(record(a[i]), a[i])`. C++ does the same, except where that would repeat a side effect. */
#include "tester/trace/writer.h"

static const char PURE_CALLS[] = "abs labs min max size length at front back top len";

void copy_source_to(struct probe_writer *writer, const char *end)
{
    if (end > writer->copied) {
        buffer_add(writer->out, writer->copied, (size_t)(end - writer->copied));
        writer->copied = end;
    }
}

void copy_node(struct probe_writer *writer, const struct node *node)
{
    copy_source_to(writer, node->first->text + node_size(node));
}

void open_probe(struct probe_writer *writer, const char *function, enum event_kind kind, int site)
{
    buffer_printf(writer->out, "%s%s('%c',%d,%s,", writer->prefix, function, kind, site,
                  writer->frame);
}

/* Writes the tokens again, on one line. */
static void repeat(struct probe_writer *writer, const char *before, struct phrase phrase,
                   const char *after)
{
    buffer_add_text(writer->out, before);
    for (const struct token *at = phrase.first; at < phrase.end; at++) {
        bool apart = at > phrase.first && at[-1].text + at[-1].size != at->text;
        buffer_printf(writer->out, "%s%.*s", apart ? " " : "", TOKEN_TEXT(at));
    }
    buffer_add_text(writer->out, after);
}

void write_place_probe(struct probe_writer *writer, enum event_kind kind, int site,
                       struct phrase place, struct value_type type)
{
    if (!writer->tree->traits->is_native || writer->how->is_cpp) {
        open_probe(writer, writer->how->is_cpp ? "note" : "see", kind, site);
        repeat(writer, "", place, ")");
        return;
    }
    open_probe(writer, "put", kind, site);
    repeat(writer, "&(", place, "),");
    repeat(writer, "sizeof(", place, "),");
    if (is_scalar(type) && kind != EVENT_FILL && kind != EVENT_DECLARE) {
        repeat(writer, type.kind == VALUE_CHARACTER ? "'c',(ti_number)(" : "'i',(ti_number)(",
               place, "))");
    } else {
        buffer_add_text(writer->out, "'?',0)");
    }
}

bool is_pure(const struct tree *tree, const struct node *node)
{
    FOR_EACH_NODE (part, node) {
        bool harmless = part->kind == NODE_CALL && token_in(part->child->mark, PURE_CALLS) &&
                        !symbol_of(tree, part);
        if ((part->kind == NODE_CALL && !harmless) || part->kind == NODE_FUNCTION) {
            return false;
        }
    }
    return !node_mentions(node, "++ -- = += -= *= /= %= := new for");
}

static const struct node *macro_body(const struct tree *tree, const struct node *node)
{
    const struct symbol *symbol =
        node->kind == NODE_CALL || node->kind == NODE_NAME ? symbol_of(tree, node) : NULL;
    return symbol && symbol->kind == SYMBOL_MACRO ? symbol->node->body : NULL;
}

/* A macro that lacks its outer brackets would mean something else inside ours. */
static bool has_loose_macro(const struct tree *tree, const struct node *node)
{
    const struct node *body = macro_body(tree, node);
    bool loose = body && (body->kind == NODE_BINARY || body->kind == NODE_CHOICE);
    bool operates = node->kind == NODE_PREFIX || node->kind == NODE_BINARY;
    for (const struct node *part = node->child; part && operates; part = part->next) {
        loose |= has_loose_macro(tree, part);
    }
    return loose;
}

/* Whether the parts of the expression must stay as they are. */
static bool is_closed(const struct tree *tree, const struct node *node)
{
    const struct symbol *callee = node->kind == NODE_CALL ? symbol_of(tree, node) : NULL;
    if (callee && callee->kind == SYMBOL_MACRO) {
        return !callee->node->body || node_mentions(callee->node, "= += -= ++ -- & # sizeof .");
    }
    const struct token *open = node->kind == NODE_CALL ? node->mark : node->first;
    bool bracketed = node->kind == NODE_CALL || node->kind == NODE_LIST || node->kind == NODE_GROUP;
    for (const struct token *at = open + 1; bracketed && at < node->end; at = token_skip(at)) {
        if (token_is(at, "for")) { /* a comprehension */
            return true;
        }
    }
    return false;
}

/* Whether it is a variable, or an element or a member of one. */
static bool is_place(const struct tree *tree, const struct node *node)
{
    const struct symbol *symbol = symbol_of(tree, node);
    bool native = tree->traits->is_native;
    switch (node->kind) {
    case NODE_NAME:
        if (!is_variable(symbol)) {
            return !native && token_is(node->mark, "this");
        }
        /* A true constant may stand where the compiler needs its value. */
        return !symbol->is_constant || symbol->type.rank > 0 || symbol->kind == SYMBOL_PARAMETER ||
               (symbol->scope->kind != NODE_CLASS && symbol->node->body &&
                !is_fixed(tree, symbol->node->body));
    case NODE_INDEX:
        return node->child->kind != NODE_LITERAL;
    case NODE_MEMBER:
        return !is_callee(node) && (is_variable(symbol) || native);
    default:
        return native && node_is(node, NODE_PREFIX, "*");
    }
}

static void instrument_parts(struct probe_writer *writer, const struct node *node)
{
    bool closed = is_closed(writer->tree, node);
    for (const struct node *part = node->child; part && !closed; part = part->next) {
        instrument_expression(writer, part);
    }
    copy_node(writer, node);
}

/* The kind of record that a place gets where it stands, or 0 for none. */
static enum event_kind use_of_place(const struct probe_writer *writer, const struct node *node)
{
    const struct node *parent = node->parent;
    const struct tree *tree = writer->tree;
    if (!tree->traits->is_native) {
        return is_written(node) || is_loop_variable(node) || is_callee(node) ? 0 : EVENT_READ;
    }
    if (node_is(parent, NODE_PREFIX, "&") || (parent->kind == NODE_BINARY && is_written(node))) {
        return is_input_target(node) ? EVENT_FILL : 0;
    }
    if (parent->child == node && (parent->kind == NODE_INDEX || parent->kind == NODE_MEMBER)) {
        return is_callee(parent) && writer->how->is_cpp ? EVENT_READ : 0;
    }
    if (is_input_target(node)) {
        return EVENT_FILL;
    }
    return is_written(node) || is_callee(node) ||
                   (type_of(tree, node).rank > 0 && !writer->how->is_cpp)
               ? 0
               : EVENT_READ;
}

static void write_passed(struct probe_writer *writer, enum event_kind kind, int site,
                         const struct node *node)
{
    open_probe(writer, "see", kind, site);
    instrument_parts(writer, node);
    buffer_add_char(writer->out, ')');
}

/* `a[i++]` in C. */
static void write_stepping_element(struct probe_writer *writer, const struct node *node)
{
    const struct node *use = node;
    while (use->parent->kind == NODE_MEMBER) {
        use = use->parent;
    }
    copy_source_to(writer, node->last_child->first->text);
    open_probe(writer, "element", is_written(use) ? EVENT_FILL : EVENT_READ,
               node_index(writer->tree, node));
    repeat(writer, "", phrase_of(node->child), ",");
    repeat(writer, "sizeof *", phrase_of(node->child), ",");
    instrument_expression(writer, node->last_child);
    buffer_add_char(writer->out, ')');
    copy_node(writer, node);
}

static void instrument_place(struct probe_writer *writer, const struct node *node)
{
    const struct tree *tree = writer->tree;
    enum event_kind kind = use_of_place(writer, node);
    int site = node_index(tree, node);
    bool c = tree->traits->is_native && !writer->how->is_cpp, pure = is_pure(tree, node);
    if (writer->how->is_cpp && !kind && !pure && is_written(node)) {
        kind = EVENT_FILL;
    }
    if (c && !pure && node->kind == NODE_INDEX && count_children(node) == 2 &&
        is_pure(tree, node->child) && records_site(writer, site)) {
        write_stepping_element(writer, node);
    } else if (!kind || !records_site(writer, site) || (c && (!pure || kind == EVENT_FILL))) {
        instrument_parts(writer, node);
    } else if (!tree->traits->is_native || !pure || kind == EVENT_FILL) {
        write_passed(writer, kind, site, node);
    } else if (!c) {
        buffer_add_char(writer->out, '(');
        open_probe(writer, "note", kind, site);
        instrument_parts(writer, node);
        repeat(writer, "),", phrase_of(node), ")");
    } else {
        buffer_add_text(writer->out, "((void)&(");
        instrument_parts(writer, node);
        buffer_add_text(writer->out, "),");
        write_place_probe(writer, kind, site, phrase_of(node), type_of(tree, node));
        repeat(writer, ",", phrase_of(node), ")");
    }
}

/* An assignment, `++` or `--`. Python's are statements, and are recorded as such. */
static void instrument_write(struct probe_writer *writer, const struct node *node)
{
    const struct tree *tree = writer->tree;
    const struct node *target = without_parentheses(node->child);
    int site = node_index(tree, target);
    if (tree->traits->indents_blocks || !is_place(tree, target) || !records_site(writer, site) ||
        (tree->traits->is_native && !is_pure(tree, target)) || target != node->child) {
        /* In `(*p)++`, what is in the brackets must stay a place. */
        (target != node->child ? copy_node : instrument_parts)(writer, node);
    } else if (!tree->traits->is_native) {
        write_passed(writer, EVENT_WRITE, site, node);
    } else {
        buffer_add_char(writer->out, '(');
        if (target->kind != NODE_INDEX && !token_is(node->mark, "=") &&
            !node_is(statement_of(node), NODE_LOOP, "for")) {
            write_place_probe(writer, EVENT_READ, site, phrase_of(target), type_of(tree, target));
            buffer_add_char(writer->out, ',');
        }
        instrument_parts(writer, node);
        buffer_add_char(writer->out, ',');
        write_place_probe(writer, EVENT_WRITE, site, phrase_of(target), type_of(tree, target));
        const struct node *user =
            node->parent->kind == NODE_SEQUENCE && node->next ? NULL : node->parent;
        user = user && user->kind == NODE_SEQUENCE ? user->parent : user;
        bool is_used = user && user->kind != NODE_SIMPLE &&
                       (user->kind != NODE_LOOP || node_holds(user->condition, node));
        bool undone = node->kind == NODE_POSTFIX && is_used;
        repeat(writer, ",", phrase_of(target),
               !undone                      ? ")"
               : token_is(node->mark, "++") ? "-1)"
                                            : "+1)");
    }
}

/* In C, `&x` or an array that a call such as scanf is about to fill. */
static bool instrument_filled(struct probe_writer *writer, const struct node *node)
{
    const struct tree *tree = writer->tree;
    const struct node *place = node_is(node, NODE_PREFIX, "&") ? node->child : node;
    if (!tree->traits->is_native || node->parent->kind != NODE_CALL || !is_place(tree, place) ||
        !is_input_target(place) || !is_pure(tree, place) ||
        !records_site(writer, node_index(tree, place))) {
        return false;
    }
    bool sized = token_in(node->parent->child->mark, "memset memcpy") &&
                 is_pure(tree, node->parent->last_child);
    if (writer->how->is_cpp && !sized) {
        return false;
    }
    buffer_add_text(writer->out, "((void)(");
    instrument_parts(writer, node);
    buffer_add_text(writer->out, "),");
    if (sized) {
        open_probe(writer, "put", EVENT_FILL, node_index(tree, place));
        repeat(writer, "", phrase_of(node), ",");
        repeat(writer, "", phrase_of(node->parent->last_child), ",'?',0)");
    } else {
        write_place_probe(writer, EVENT_FILL, node_index(tree, place), phrase_of(place),
                          type_of(tree, place));
    }
    repeat(writer, ",", phrase_of(node), ")");
    return true;
}

/* Whether it is a computed subscript, or a sum that is compared. Both tell where a search looks. */
static bool is_telling_value(const struct tree *tree, const struct node *node)
{
    const struct node *parent = node->parent;
    if (parent->kind == NODE_INDEX && parent->child != node) {
        return node->kind == NODE_BINARY || node->kind == NODE_CALL || node->kind == NODE_GROUP ||
               (!tree->traits->is_native && node->kind == NODE_POSTFIX);
    }
    return node_is(node, NODE_BINARY, "+ -") && node_is(parent, NODE_BINARY, "< <= > >= == !=") &&
           (!tree->traits->is_native || is_scalar(type_of(tree, node)));
}

static void instrument_value(struct probe_writer *writer, const struct node *node)
{
    const struct tree *tree = writer->tree;
    int site = node_index(tree, node);
    bool steps = node->kind == NODE_POSTFIX || node_is(node, NODE_PREFIX, "++ --");
    bool tells = is_telling_value(tree, node) && records_site(writer, site) &&
                 !has_loose_macro(tree, node) && !is_fixed(tree, node);
    if (instrument_filled(writer, node)) {
        return;
    }
    if (is_place(tree, node)) {
        instrument_place(writer, node);
    } else if (steps || node->kind == NODE_ASSIGNMENT) {
        instrument_write(writer, node);
    } else if (tells && (!tree->traits->is_native || writer->how->is_cpp)) {
        write_passed(writer, EVENT_VALUE, site, node);
    } else if (tells && is_pure(tree, node)) {
        buffer_add_char(writer->out, '(');
        open_probe(writer, "put", EVENT_VALUE, site);
        buffer_add_text(writer->out, "0,0,'i',(ti_number)(");
        instrument_parts(writer, node);
        repeat(writer, ")),", phrase_of(node), ")");
    } else if (node->kind == NODE_CALL && token_is(node->child->mark, "sync_with_stdio")) {
        copy_node(writer, node->child); /* cout must keep its place among the records */
        buffer_add_text(writer->out, "(true)");
        writer->copied = node->first->text + node_size(node);
    } else {
        instrument_parts(writer, node);
    }
}

/* Whether it is a part of a condition that is not itself made of `&&` or `||`. */
static bool is_clause(const struct tree *tree, const struct node *node)
{
    const struct node *parent = node->parent, *whole = parent;
    while (is_joined(whole->parent)) {
        whole = whole->parent;
    }
    if (parent->kind == NODE_CHOICE && parent->condition == node) {
        return !has_loose_macro(tree, node);
    }
    return is_joined(parent) && !is_joined(without_parentheses(node)) &&
           !has_loose_macro(tree, whole);
}

void instrument_expression(struct probe_writer *writer, const struct node *node)
{
    const struct tree *tree = writer->tree;
    int site = node_index(tree, node);
    copy_source_to(writer, node->first->text);
    if (node->kind == NODE_FUNCTION) {
        writer->write_lambda(writer, node);
    } else if (node->kind == NODE_CLASS) {
        for (const struct node *member = node->child; member; member = member->next) {
            if (member->kind == NODE_FUNCTION) {
                writer->write_lambda(writer, member);
            }
        }
    } else if (is_clause(tree, node) && !writer->how->only && !is_fixed(tree, node)) {
        open_probe(writer, "test", EVENT_CLAUSE, site);
        buffer_add_text(writer->out, tree->traits->is_native ? "!!(" : "(");
        instrument_value(writer, node);
        buffer_add_text(writer->out, "))");
    } else {
        instrument_value(writer, node);
    }
}
