/* Reads the statements that print. */
#include "repair/mutations/prints.h"

#include "repair/mutations/offer.h"

#include <stdio.h>

struct print_reader {
    const struct tree *tree;
    struct wording *wording;
    bool lost; /* the statement holds something that a wording cannot */
};

size_t conversion_size(const char *text)
{
    size_t size = strspn(text, "-+0123456789.lhzLI");
    return text[size] && strchr("diuxXocsfeg", text[size]) ? size + 1 : 0;
}

const struct node *prompt_of(const struct node *node)
{
    bool asks = node->kind == NODE_CALL && token_in(node->child->mark, "input raw_input");
    return asks && node->child->next && node->child->next->kind == NODE_LITERAL ? node->child->next
                                                                                : NULL;
}

static void add_letter(struct print_reader *reader, char letter)
{
    char *text = reader->wording->texts[reader->wording->value_count];
    size_t size = strlen(text);
    reader->lost |= size + 1 == LONGEST_TEXT || letter == '\0';
    if (!reader->lost) {
        text[size] = letter;
    }
}

static void add_value(struct print_reader *reader, struct printed_value value, const char *format,
                      size_t size)
{
    reader->lost |= reader->wording->value_count == MOST_VALUES || size >= LONGEST_FORMAT;
    if (!reader->lost) {
        memcpy(value.format, format, size);
        value.is_real |= size > 0 && format[size - 1] == 'f';
        reader->wording->values[reader->wording->value_count++] = value;
    }
}

static void add_argument(struct print_reader *reader, const struct node *node, const char *format,
                         size_t size)
{
    reader->lost |= !node || (node_is(node, NODE_PREFIX, "*") && !reader->tree->traits->is_native);
    if (!reader->lost) {
        bool real = reader->tree->traits->is_interpreted || holds_real(reader->tree, node);
        struct printed_value value = {node->first->text, node_size(node), "", real && size == 0};
        add_value(reader, value, format, size);
    }
}

static bool is_text(const struct node *node)
{
    return node && node->kind == NODE_LITERAL && node->end == node->first + 1 &&
           (node->mark->kind == TOKEN_STRING || node->mark->kind == TOKEN_CHARACTER);
}

/* Reads a field in braces, of an f-string or of `format`, and returns its closing brace. */
static const char *add_field(struct print_reader *reader, const char *open,
                             const struct node **arguments)
{
    const char *code = open + 1, *colon = code + strcspn(code, ":}!\n");
    const char *format = colon + (*colon == ':'), *close = format + strcspn(format, "}\n");
    size_t size = (size_t)(close - format);
    reader->lost |= *close != '}' || *colon == '!' || conversion_size(format) != size ||
                    (*arguments && colon > code);
    if (*arguments) {
        add_argument(reader, *arguments, format, size);
        *arguments = (*arguments)->next;
    } else {
        add_value(reader, (struct printed_value){code, (int)(colon - code), "", true}, format,
                  size);
    }
    return close;
}

/* Reads a literal. `sign` is what begins a field in it: a %, a brace or nothing. */
static void add_literal(struct print_reader *reader, const struct node *literal, char sign,
                        const struct node *arguments)
{
    if (!is_text(literal)) {
        reader->lost = true;
        return;
    }
    const char *at = literal->mark->text, *end = at + literal->mark->size - 1;
    if (*at == 'f') {
        sign = '{';
        at++;
    }
    reader->lost |= *at != *end || (end - at > 1 && at[1] == *at);
    for (at++; at < end && !reader->lost; at++) {
        if (*at == '\\') {
            const char *escape = strchr(ESCAPE_NAMES, *++at);
            add_letter(reader, (char)(escape ? ESCAPED_LETTERS[escape - ESCAPE_NAMES] : 0));
        } else if (*at != sign || at[1] == sign) {
            at += *at == sign || (sign == '{' && *at == '}');
            add_letter(reader, *at);
        } else if (sign == '{') {
            at = add_field(reader, at, &arguments);
        } else if (at[1] == 'n') { /* Java's line end */
            add_letter(reader, '\n');
            at++;
        } else {
            size_t size = conversion_size(at + 1);
            reader->lost |= size == 0;
            add_argument(reader, arguments, at + 1, size);
            arguments = arguments ? arguments->next : NULL;
            at += size;
        }
    }
    reader->lost |= arguments != NULL;
}

static bool joins_texts(const struct node *node)
{
    return node_is(node, NODE_BINARY, "+") &&
           (joins_texts(node->child) || node->child->first->kind == TOKEN_STRING ||
            node->last_child->first->kind == TOKEN_STRING);
}

/* Reads one thing that is printed: a text, a value, or an expression that puts such together. */
static void add_item(struct print_reader *reader, const struct node *node)
{
    const struct node *left = node->child, *right = node->last_child;
    if (is_text(node)) {
        add_literal(reader, node, 0, NULL);
    } else if (node_is(node, NODE_NAME, "endl")) {
        add_letter(reader, '\n');
    } else if (joins_texts(node) && !reader->tree->traits->is_native) {
        add_item(reader, left);
        add_item(reader, right);
    } else if (node_is(node, NODE_BINARY, "%") && is_text(left)) {
        add_literal(reader, left, '%', right->kind == NODE_LIST ? right->child : right);
    } else if (node->kind == NODE_CALL && node_is(left, NODE_MEMBER, "format") && left->next) {
        if (is_text(left->child)) {
            add_literal(reader, left->child, '{', left->next);
        } else {
            add_literal(reader, left->next, '%', left->next->next);
        }
    } else {
        add_argument(reader, node, "", 0);
    }
}

static void read_stream(struct print_reader *reader, struct print *print, const struct node *node)
{
    if (node_is(node, NODE_BINARY, "<<")) {
        read_stream(reader, print, node->child);
        add_item(reader, node->last_child);
    } else {
        reader->lost |= !node_is(node, NODE_NAME, "cout");
        print->stream = phrase_of(node);
    }
}

static void read_python_print(struct print_reader *reader, const struct node *first)
{
    const struct node *between = NULL, *ending = NULL;
    for (const struct node *item = first; item; item = item->next) {
        if (item->kind == NODE_ASSIGNMENT) {
            reader->lost |= !token_in(item->first, "sep end");
            *(token_is(item->first, "sep") ? &between : &ending) = item->last_child;
        }
    }
    for (const struct node *item = first; item && item->kind != NODE_ASSIGNMENT;
         item = item->next) {
        if (item != first && between) {
            add_literal(reader, between, 0, NULL);
        } else if (item != first) {
            add_letter(reader, ' ');
        }
        add_item(reader, item);
    }
    if (ending) {
        add_literal(reader, ending, 0, NULL);
    } else {
        add_letter(reader, '\n');
    }
}

static bool read_print(const struct tree *tree, struct print *print)
{
    struct print_reader reader = {tree, &print->wording, false};
    const struct node *call = print->statement->child;
    if (call && node_is(call, NODE_BINARY, "<<")) {
        print->style = STYLE_STREAM;
        read_stream(&reader, print, call);
        return !reader.lost;
    }
    if (!call || call->kind != NODE_CALL || symbol_of(tree, call) ||
        (!call->child->next && !token_is(call->child->end + 1, ")"))) {
        return false;
    }
    const struct node *callee = call->child, *first = callee->next;
    if (callee->kind == NODE_MEMBER) {
        print->stream = phrase_of(callee->child);
    }
    if (tree->traits->is_interpreted) {
        read_python_print(&reader, first);
        return node_is(callee, NODE_NAME, "print") && !reader.lost;
    }
    if (token_is(callee->mark, "printf")) {
        print->style = STYLE_PRINTF;
        add_literal(&reader, first, '%', first ? first->next : NULL);
    } else if (token_in(callee->mark, "puts putchar") && !is_text(first)) {
        add_argument(&reader, first, token_is(callee->mark, "puts") ? "s" : "c", 1);
    } else if (first) {
        add_item(&reader, first);
    }
    if (token_in(callee->mark, "puts println")) {
        add_letter(&reader, '\n');
    }
    return token_in(callee->mark, "printf puts putchar print println") && !reader.lost;
}

static void write_more_rounds(const struct tree *tree, struct print *print)
{
    struct counted_loop loop;
    const struct node *around = enclosing(print->statement, NODE_LOOP);
    if (around && read_counted_loop(tree, around, &loop) &&
        can_stand_at(tree, phrase_of(loop.bound), print->statement->first) &&
        node_size(loop.bound) + loop.counter->size < LONGEST_TEXT / 2) {
        bool stepped = loop.step && node_holds(around->body, loop.step) &&
                       loop.step->first < print->statement->first;
        struct buffer bound = {0};
        add_shifted(&bound, loop.bound, stepped || loop.reaches_bound ? 0 : loop.rises ? -1 : 1);
        snprintf(print->more_rounds, LONGEST_TEXT, "%.*s %s%s %s", TOKEN_TEXT(loop.counter),
                 loop.rises ? "<" : ">", stepped && loop.reaches_bound ? "=" : "",
                 buffer_text(&bound));
        buffer_release(&bound);
    }
}

/* Java refuses a statement that cannot be reached. */
static bool can_be_followed(const struct tree *tree, const struct node *node)
{
    bool endless = node->condition && node->condition->kind == NODE_LITERAL;
    return (node->kind == NODE_LOOP || node->kind == NODE_IF) &&
           (node->parent->kind == NODE_BLOCK || node->parent->kind == NODE_CLASS) &&
           !(tree->traits->lives_in_classes &&
             (endless || (node->otherwise && node_mentions(node, "return break continue"))));
}

static void add_prints(const struct tree *tree, const struct node *node, struct prints *prints)
{
    int before = prints->count;
    for (const struct node *child = node->child; child; child = child->next) {
        if (!is_expression(child) && !is_unused(tree, child)) {
            add_prints(tree, child, prints);
        }
    }
    if (prints->count == MOST_PRINTS) {
        return;
    }
    struct print *print = &prints->items[prints->count];
    *print = (struct print){node, .style = tree->traits->is_interpreted ? STYLE_PYTHON
                                           : tree->traits->is_native    ? STYLE_PRINTF
                                                                        : STYLE_JAVA};
    if (is_output_statement(node) && read_print(tree, print)) {
        write_more_rounds(tree, print);
        prints->count++;
    } else if (prints->count > before && can_be_followed(tree, node) &&
               can_stand_at(tree, print[-1].stream, node->first)) {
        print->is_added = true;
        print->style = print[-1].style;
        print->stream = print[-1].stream;
        prints->count++;
    }
}

void find_prints(const struct tree *tree, struct prints *prints)
{
    prints->count = 0;
    add_prints(tree, tree->nodes, prints);
}
