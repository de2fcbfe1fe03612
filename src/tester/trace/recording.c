/* Reads the records, and sorts them into calls and steps. */
#include "tester/trace/recording.h"

#include "tester/trace/instrument.h"

#include <stdlib.h>

enum { LONGEST_TEXT = 160 };

struct record_reader {
    struct recording *recording;
    int frame; /* of the latest event */
};

void recording_release(struct recording *recording)
{
    free(recording->events);
    free(recording->frames);
    buffer_release(&recording->texts);
    buffer_release(&recording->output);
    *recording = (struct recording){0};
}

static int add_event(struct recording *recording, struct event event)
{
    int index = recording->count++;
    struct call_frame *frame = &recording->frames[event.frame];
    event.printed = (int)recording->output.size;
    if (is_step(&event) || !frame->latest_step) {
        event.before = frame->latest_step;
        frame->latest_step = index;
    } else {
        event.before = recording->events[frame->latest_step].source;
        recording->events[frame->latest_step].source = index;
    }
    event.step = frame->latest_step;
    recording->events[index] = event;
    return index;
}

static const struct event *latest_step(const struct recording *recording, int frame)
{
    return &recording->events[recording->frames[frame].latest_step];
}

/* The call of the function in the caller's present step that has not yet given its result. Of
 * several, it is the first whose arguments have just been read. */
static const struct node *find_call_node(const struct recording *recording, int caller,
                                         const struct node *function)
{
    const struct event *step = latest_step(recording, caller),
                       *last = &recording->events[step->source];
    const struct node *found = NULL;
    const struct token *name = function->symbol ? function->symbol->name : function->mark;
    bool has_head = step->node && !is_expression(step->node) && step->node->body;
    FOR_EACH_NODE (node, step->node) {
        if (has_head && node == step->node->body) {
            break;
        }
        bool calls = (node->kind == NODE_CALL && tokens_equal(node->child->mark, name)) ||
                     (node_is(node, NODE_OTHER, "new") && tokens_equal(node->first + 1, name));
        if (calls && (!found || (node_holds(node, last->node) && node != last->node))) {
            found = node;
        }
    }
    return found;
}

/* Notes that the present call has ended, and gives its value to its caller. */
static void leave_frame(struct record_reader *reader)
{
    struct recording *recording = reader->recording;
    const struct call_frame *frame = &recording->frames[reader->frame];
    const struct event *step = latest_step(recording, reader->frame);
    reader->frame = frame->caller;
    if (frame->call && node_is(step->node, NODE_JUMP, "return") && step->node->child) {
        bool has_return = recording->events[step->source].kind == EVENT_RETURN;
        int source = has_return ? step->source : frame->latest_step;
        struct event result = {.kind = EVENT_RESULT,
                               .node = frame->call,
                               .frame = frame->caller,
                               .site = node_index(recording->tree, frame->call),
                               .source = source};
        long literal;
        if (has_return) {
            result.type = recording->events[source].type;
            result.number = recording->events[source].number;
            result.text = recording->events[source].text;
        } else if (integer_value(step->node->child, &literal)) {
            result.type = TYPE_INTEGER;
            result.number = literal;
        } else if (node_is(step->node->child, NODE_LITERAL, "true false")) {
            result.type = TYPE_BOOLEAN;
            result.number = token_is(step->node->child->mark, "true");
        }
        add_event(recording, result);
    }
}

/* No record marks the end of a call, so one that has reached a `return` is taken to be over unless
 * that statement makes the new call. */
static void enter_frame(struct record_reader *reader, const struct node *function)
{
    struct recording *recording = reader->recording;
    while (reader->frame > 0) {
        const struct event *step = latest_step(recording, reader->frame);
        bool returned = recording->events[step->source].kind == EVENT_RETURN;
        if (!returned && (!node_is(step->node, NODE_JUMP, "return") ||
                          find_call_node(recording, reader->frame, function) ||
                          node_mentions(step->node, "for"))) {
            break;
        }
        leave_frame(reader);
    }
    const struct call_frame *caller = &recording->frames[reader->frame];
    recording->frames[recording->frame_count] =
        (struct call_frame){.caller = reader->frame,
                            .enter = recording->count,
                            .call_step = caller->latest_step,
                            .call = find_call_node(recording, reader->frame, function),
                            .depth = caller->depth + 1};
    reader->frame = recording->frame_count++;
}

static int64_t read_number(const char **at)
{
    uint64_t number = 0;
    *at += **at == ' ';
    bool negative = **at == '-';
    for (*at += negative; **at >= '0' && **at <= '9'; ++*at) {
        number = 10 * number + (uint64_t)(**at - '0');
    }
    return (int64_t)(negative ? 0 - number : number);
}

/* Whether the instrumenter can have put a record of this kind at this node. */
static bool fits_site(const struct event *event, bool is_symbol)
{
    switch (event->kind) {
    case EVENT_ENTER:
        return !is_symbol && event->node->kind == NODE_FUNCTION;
    case EVENT_ROUND:
        return !is_symbol && event->node->kind == NODE_LOOP;
    case EVENT_PARAMETER:
        return is_symbol;
    case EVENT_STEP:
        return !is_symbol;
    case EVENT_BRANCH:
        return !is_symbol && event->node->parent->condition == event->node;
    case EVENT_RETURN:
        return !is_symbol && event->node->kind == NODE_JUMP && event->node->child;
    case EVENT_READ:
    case EVENT_VALUE:
    case EVENT_CLAUSE:
    case EVENT_FILL:
        return !is_symbol && is_expression(event->node);
    case EVENT_WRITE:
    case EVENT_DECLARE:
        return is_expression(event->node) || event->node->kind == NODE_DECLARATOR;
    default:
        return false;
    }
}

/* Reads what lies between the bytes 1 and 2. */
static bool read_record(struct record_reader *reader, const char *at, const char *end)
{
    struct recording *recording = reader->recording;
    const struct tree *tree = recording->tree;
    struct event event = {.kind = *at++};
    int64_t site = read_number(&at), frame = read_number(&at);
    bool enters = event.kind == EVENT_ENTER;
    if (site < 0 || site >= site_count(tree) || frame < 0 ||
        (enters ? frame != recording->frame_count : frame >= recording->frame_count)) {
        return false;
    }
    event.site = (int)site;
    event.frame = (int)frame;
    bool is_symbol = site >= tree->node_count;
    event.node = is_symbol ? tree->symbols[site - tree->node_count].node : &tree->nodes[site];
    if (!event.node || !event.node->end || !event.node->parent || !fits_site(&event, is_symbol)) {
        return false;
    }
    if (at < end) {
        event.address = (uint64_t)read_number(&at);
        event.size = (uint32_t)read_number(&at);
        event.type = (char)(at < end ? *at++ : '?');
        event.number = read_number(&at);
    }
    if (*at == ':' && end - at > 1 && end - at < LONGEST_TEXT) {
        event.text = (int)recording->texts.size;
        buffer_add(&recording->texts, at + 1, (size_t)(end - at - 1));
        buffer_add_char(&recording->texts, '\0');
    }
    /* Java's `x++` passes on the old value. */
    if (event.kind == EVENT_WRITE && !tree->traits->is_native && !is_symbol &&
        event.node->parent->kind == NODE_POSTFIX && event.number % INT32_MAX == event.number) {
        event.number += token_is(event.node->parent->mark, "++") ? 1 : -1;
    }
    if (enters) {
        enter_frame(reader, event.node);
    }
    while (reader->frame > event.frame && recording->frames[reader->frame].caller >= event.frame) {
        leave_frame(reader);
    }
    reader->frame = event.frame;
    add_event(recording, event);
    return true;
}

thinice_status recording_read(struct recording *recording, const struct tree *tree,
                              const struct buffer *printed, bool links)
{
    const char *at = buffer_text(printed), *end = at + printed->size;
    size_t records = 0, calls = 0;
    for (const char *start = at; (start = memchr(start, '\1', (size_t)(end - start))); start++) {
        records++;
        calls += start[1] == EVENT_ENTER;
    }
    /* A call gives one result, but a generator may be left again after each of its records. */
    size_t capacity = records + 2 * calls + 2;
    *recording = (struct recording){tree, calloc(capacity, sizeof(struct event)),
                                    calloc(calls + 1, sizeof(struct call_frame)), .count = 1,
                                    .frame_count = 1};
    buffer_add_char(&recording->texts, '\0');
    if (!recording->events || !recording->frames) {
        return THINICE_ERROR_MEMORY;
    }
    struct record_reader reader = {recording, 0};
    while (at < end) {
        const char *start = memchr(at, '\1', (size_t)(end - at));
        const char *stop = start ? memchr(start, '\2', (size_t)(end - start)) : NULL;
        buffer_add(&recording->output, at, (size_t)((start ? start : end) - at));
        if (!stop) {
            break; /* a crash may have cut the last record short */
        }
        recording->is_cut |=
            start[1] == EVENT_LIMIT ||
            (size_t)(recording->count + recording->frames[reader.frame].depth) + 1 >= capacity;
        if (!recording->is_cut && !read_record(&reader, start + 1, stop)) {
            return THINICE_UNKNOWN;
        }
        at = stop + 1;
    }
    /* The last statement may have printed what a call gave it. */
    while (!recording->is_cut && recording->frames[reader.frame].call &&
           (size_t)recording->count < capacity &&
           recording->output.size > (size_t)recording->events[recording->count - 1].printed &&
           node_is(latest_step(recording, reader.frame)->node, NODE_JUMP, "return")) {
        leave_frame(&reader);
    }
    bool failed = recording->texts.failed || recording->output.failed ||
                  (links && !link_dependences(recording));
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}
