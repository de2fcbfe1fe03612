#include "tester/trace/words.h"

#include "messages/messages.h"
#include "messages/width.h"
#include "source/syntax/roles.h"

#include <inttypes.h>

enum { WIDEST_CODE = 60, MOST_VALUES = 5 };

/* On one line, and cut short if it is long. */
static void write_code(struct buffer *out, struct phrase phrase)
{
    struct buffer code = {0};
    for (const struct token *at = phrase.first; at < phrase.end; at++) {
        bool apart = at > phrase.first && at[-1].text + at[-1].size != at->text;
        buffer_printf(&code, "%s%.*s", apart ? " " : "", TOKEN_TEXT(at));
    }
    buffer_truncate(&code, code.size - (code.size > 0 && token_is(phrase.end - 1, ";")));
    size_t fitting = text_fitting(buffer_text(&code), WIDEST_CODE);
    buffer_printf(out, "%.*s%s", (int)fitting, buffer_text(&code),
                  fitting < code.size ? "..." : "");
    buffer_release(&code);
}

static void write_part(struct buffer *out, const struct recording *recording, int event,
                       const struct node *node)
{
    int64_t index = 0;
    if (node->kind == NODE_MEMBER) {
        write_part(out, recording, event, node->child);
        write_code(out, (struct phrase){node->child->end, node->end});
    } else if (node->kind == NODE_INDEX && node->child->next == node->last_child &&
               !node_mentions(node, ":") &&
               subscript_value(recording, event, node->last_child, &index)) {
        write_part(out, recording, event, node->child);
        buffer_printf(out, "[%" PRId64 "]", index);
    } else {
        write_code(out, phrase_of(node));
    }
}

void write_place(struct buffer *out, const struct recording *recording, int event)
{
    const struct event *at = &recording->events[event];
    if (at->site >= recording->tree->node_count || at->node->kind == NODE_DECLARATOR) {
        buffer_printf(out, "%.*s", TOKEN_TEXT(event_symbol(recording, at)->name));
    } else {
        write_part(out, recording, event, at->node);
    }
}

void write_value(struct buffer *out, const struct recording *recording, int event)
{
    const struct event *at = &recording->events[event];
    const struct language_spelling *spelling = &recording->tree->traits->spelling;
    int64_t number = at->number;
    if (at->node->kind == NODE_DECLARATOR && at->size == sizeof(int32_t) &&
        !node_mentions(at->node->parent, "unsigned")) {
        number = (int32_t)(uint32_t)number; /* it was recorded before it was stored */
    }
    if (at->text) {
        buffer_add_text(out, recording->texts.bytes + at->text);
    } else if (at->type == TYPE_BOOLEAN) {
        buffer_add_text(out, number ? spelling->truth : spelling->falsehood);
    } else if (at->type == TYPE_CHARACTER && number >= ' ' && number <= '~') {
        buffer_printf(out, "'%c'", (char)number);
    } else if (at->type == TYPE_CHARACTER && (number == '\n' || number == '\r')) {
        buffer_add_text(out, number == '\n' ? "'\\n'" : "'\\r'");
    } else if (has_number(at)) {
        buffer_printf(out, "%" PRId64, number);
    }
}

/* Adds "name = value" to a list, unless it is there. */
static void list_value(struct buffer *list, const struct recording *recording, int event)
{
    struct buffer item = {0};
    write_place(&item, recording, event);
    buffer_add_text(&item, " = ");
    write_value(&item, recording, event);
    const char *found = strstr(buffer_text(list), buffer_text(&item));
    if (!found || (found > list->bytes && is_word_letter(found[-1]))) {
        buffer_printf(list, "%s%s", list->size > 0 ? ", " : "", buffer_text(&item));
    }
    buffer_release(&item);
}

/* The values that went into an event. Subscripts show in their elements. */
static void list_inputs(struct buffer *list, const struct recording *recording, int event)
{
    const struct event *of = &recording->events[event];
    struct inputs inputs = inputs_of(recording, event);
    for (int index = 0, listed = 0; index < inputs.count && listed < MOST_VALUES; index++) {
        const struct event *input = &recording->events[inputs.items[index]];
        bool is_inner = false;
        for (int later = index + 1; later < inputs.count; later++) {
            const struct event *outer = &recording->events[inputs.items[later]];
            bool hides = outer->kind == EVENT_READ || is_joined(of->node) ||
                         (of->kind != EVENT_CLAUSE && of->kind != EVENT_BRANCH);
            is_inner |= hides && outer->node != input->node && node_holds(outer->node, input->node);
        }
        bool is_whole = without_parentheses(of->node) == input->node && !is_write(of) &&
                        (input->kind == EVENT_RESULT ||
                         (input->type == TYPE_BOOLEAN && input->node->kind == NODE_NAME));
        if (has_value(input) && !is_inner && !is_whole) {
            list_value(list, recording, inputs.items[index]);
            listed++;
        }
    }
}

static void write_call(struct buffer *out, const struct recording *recording, int event)
{
    const struct event *enter = &recording->events[event];
    struct buffer arguments = {0};
    for (int at = event + 1; at < recording->count && recording->events[at].kind == EVENT_PARAMETER;
         at++) {
        if (has_value(&recording->events[at]) && at - event <= MOST_VALUES + 1) {
            list_value(&arguments, recording, at);
        }
    }
    const struct token *name = enter->node->symbol ? enter->node->symbol->name : enter->node->mark;
    buffer_printf(out, tr("It called `%.*s(%s)`"), TOKEN_TEXT(name), buffer_text(&arguments));
    buffer_release(&arguments);
}

static void write_assignment(struct buffer *out, const struct recording *recording, int event,
                             const char *place, const char *value)
{
    const struct event *at = &recording->events[event];
    const struct node *statement = recording->events[at->step].node;
    if (at->kind == EVENT_DECLARE) {
        buffer_printf(out, tr("`%s` was declared with no value"), place);
    } else if (*value) {
        buffer_printf(out, tr("`%s` became %s"), place, value);
    } else if (at->kind == EVENT_FILL && statement && reads_input(recording->tree, statement)) {
        buffer_printf(out, tr("`%s` was read from the input"), place);
    } else {
        buffer_printf(out, tr("`%s` was set"), place);
    }
}

static void end_with_inputs(struct buffer *out, const struct recording *recording, int event)
{
    struct buffer inputs = {0};
    list_inputs(&inputs, recording, event);
    if (inputs.size > 0) {
        bool computes = recording->events[event].kind == EVENT_WRITE;
        buffer_printf(out, computes ? tr(", from %s.") : tr(", with %s."), buffer_text(&inputs));
    } else {
        buffer_add_text(out, tr("."));
    }
    buffer_release(&inputs);
}

void write_print(struct buffer *out, const struct recording *recording, int step, const char *text,
                 int size)
{
    buffer_printf(out, tr("It printed %.*s"), size, text);
    end_with_inputs(out, recording, step);
}

void write_event(struct buffer *out, const struct recording *recording, int event)
{
    const struct event *at = &recording->events[event];
    struct buffer code = {0}, value = {0};
    write_value(&value, recording, event);
    if (at->kind == EVENT_ENTER) {
        write_call(out, recording, event);
    } else if (at->kind == EVENT_ROUND) {
        buffer_add_text(out, tr("The loop began a round"));
    } else if (at->kind == EVENT_BRANCH || at->kind == EVENT_CLAUSE) {
        write_code(&code, phrase_of(at->node));
        buffer_printf(out, at->number ? tr("`%s` was true") : tr("`%s` was false"),
                      buffer_text(&code));
    } else if (at->kind == EVENT_RETURN && value.size > 0) {
        const struct node *given = without_parentheses(at->node->child);
        write_code(&code, phrase_of(given));
        if (given->kind == NODE_BINARY) {
            buffer_printf(out, tr("It returned `%s`, which was %s"), buffer_text(&code),
                          buffer_text(&value));
        } else {
            buffer_printf(out, tr("It returned %s"), buffer_text(&value));
        }
    } else if (is_write(at) && at->kind != EVENT_CHANGE) {
        write_place(&code, recording, event);
        write_assignment(out, recording, event, buffer_text(&code), buffer_text(&value));
    } else {
        const struct node *node = at->kind == EVENT_CHANGE ? at->node->parent->parent : at->node;
        const struct node *body = node->kind == NODE_COMPOUND ? node->last_child : node->body;
        bool has_head = !is_expression(node) && body && body->first > node->first;
        write_code(&code, (struct phrase){node->first, has_head ? body->first : node->end});
        buffer_printf(out, tr("It ran `%s`"), buffer_text(&code));
    }
    end_with_inputs(out, recording, event);
    buffer_release(&code);
    buffer_release(&value);
}
