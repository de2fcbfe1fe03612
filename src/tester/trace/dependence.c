/* Finds the write that each read saw. A write is believed only if its value is the one that was
 * read, since a library call or a macro may have changed the place unseen. */
#include "tester/trace/recording.h"

#include <stdlib.h>

enum {
    WORD_BYTES = 4,
    MOST_WIDE_WRITES = 256, /* that are looked back over */
    MOST_CONTAINERS = 16
};

static const char ADDS[] = "push push_back emplace emplace_back append add offer addLast put";
static const char CHANGES[] =
    "push_front appendleft addFirst insert erase remove discard clear assign "
    "resize extend update sort reverse set reset pop pop_front pop_back "
    "popleft poll pollFirst pollLast removeFirst removeLast";
static const char TAKES[] =
    "pop pop_front pop_back popleft poll pollFirst pollLast removeFirst removeLast";
static const char PEEKS[] = "front back top peek";

/* A queue or a stack, as the list of the events that added what it still holds. */
struct container {
    uint64_t address;
    int first, last;
};

struct linker {
    struct recording *recording;
    struct write_slot {
        uint64_t address;
        int write;
    } * slots;
    size_t mask;
    int wide[MOST_WIDE_WRITES]; /* a ring of the writes to more than one number */
    size_t wide_count;
    struct container containers[MOST_CONTAINERS];
    size_t container_count;
    int *earlier, *later;          /* link the containers' lists */
    const struct symbol **symbols; /* for each site, once it is known */
};

static uint64_t mix(uint64_t a, uint64_t b)
{
    uint64_t mixed = (a ^ (b + 0x9e3779b97f4a7c15u)) * 0xff51afd7ed558ccdu;
    return (mixed ^ mixed >> 32) * 0xc4ceb9fe1a85ec53u + b;
}

static uint64_t mix_text(uint64_t hash, const char *text, size_t size)
{
    for (size_t index = 0; index < size; index++) {
        hash = mix(hash, (unsigned char)text[index]);
    }
    return hash;
}

static struct write_slot *slot_for(const struct linker *linker, uint64_t address)
{
    size_t at = (size_t)(mix(address, 0) >> 20) & linker->mask;
    while (linker->slots[at].write && linker->slots[at].address != address) {
        at = (at + 1) & linker->mask;
    }
    return &linker->slots[at];
}

static const struct symbol *symbol_for(const struct linker *linker, const struct event *event)
{
    const struct symbol **known = &linker->symbols[event->site];
    return *known ? *known : (*known = event_symbol(linker->recording, event));
}

/* Java and Python show no addresses. A variable is known by its symbol and its call, and an element
 * or a member by its object's identity. */
static uint64_t made_up_address(const struct linker *linker, int index)
{
    const struct recording *recording = linker->recording;
    const struct event *event = &recording->events[index];
    const struct node *node = event->node;
    if (node->kind == NODE_INDEX || node->kind == NODE_MEMBER) {
        const struct event *object = event_of_part(recording, index, node->child);
        const struct event *key = event_of_part(recording, index, node->last_child);
        int64_t number = 0;
        if (!object || object->type != TYPE_OBJECT) {
            return 0;
        }
        uint64_t base = mix((uint64_t)object->number, 1);
        if (node->kind == NODE_MEMBER) {
            return mix_text(base, node->mark->text, (size_t)node->mark->size);
        }
        if (key && key->type == TYPE_TEXT) {
            const char *text = recording->texts.bytes + key->text;
            return mix_text(base, text, strlen(text));
        }
        return subscript_value(recording, index, node->last_child, &number)
                   ? mix(base, (uint64_t)number)
                   : 0;
    }
    const struct symbol *symbol = symbol_for(linker, event);
    if (!symbol) {
        return 0;
    }
    const struct node *function = symbol->scope->kind == NODE_FUNCTION
                                      ? symbol->scope
                                      : enclosing(symbol->scope, NODE_FUNCTION);
    int frame = function ? event->frame : 0;
    while (frame && recording->events[recording->frames[frame].enter].node != function) {
        frame = recording->frames[frame].caller;
    }
    return mix(mix((uint64_t)(symbol - recording->tree->symbols), 2), (uint64_t)frame);
}

static int latest_write(const struct linker *linker, const struct event *event)
{
    const struct event *events = linker->recording->events;
    int latest = event->address ? slot_for(linker, event->address)->write : 0;
    /* The latest write to any member stands for the whole of a small structure. */
    for (uint32_t at = WORD_BYTES; !has_number(event) && at < event->size && at < 16 * WORD_BYTES;
         at += WORD_BYTES) {
        int member = slot_for(linker, event->address + at)->write;
        latest = member > latest ? member : latest;
    }
    for (size_t back = 1; back <= linker->wide_count && back <= MOST_WIDE_WRITES; back++) {
        int wide = linker->wide[(linker->wide_count - back) % MOST_WIDE_WRITES];
        if (wide < latest) {
            return latest;
        }
        if (event->address - events[wide].address < events[wide].size) {
            return wide;
        }
    }
    return latest;
}

static void store_write(struct linker *linker, uint64_t address, int index)
{
    if (address) {
        *slot_for(linker, address) = (struct write_slot){address, index};
    }
}

static struct container *container_at(struct linker *linker, uint64_t address, bool adds)
{
    for (size_t index = 0; index < linker->container_count && index < MOST_CONTAINERS; index++) {
        if (linker->containers[index].address == address) {
            return &linker->containers[index];
        }
    }
    struct container *fresh =
        adds ? &linker->containers[linker->container_count++ % MOST_CONTAINERS] : NULL;
    if (fresh) {
        *fresh = (struct container){.address = address};
    }
    return fresh;
}

static bool uses_first(const struct linker *linker, const struct event *event,
                       const struct token *method)
{
    const struct symbol *symbol = symbol_for(linker, event);
    const struct node *call = event->node->parent->parent;
    if (!token_is(method, "pop")) {
        return token_in(method, "front pop_front popleft poll pollFirst removeFirst peek");
    }
    return call->child->next ||
           (symbol && symbol->type.name && token_is(symbol->type.name, "queue"));
}

/* Follows a method's call on a container. Returns the event that added what it gives, or 0. */
static int follow_method(struct linker *linker, int index, uint64_t address,
                         const struct token *method)
{
    const struct event *event = &linker->recording->events[index];
    const struct symbol *symbol = symbol_for(linker, event);
    bool is_heap =
        symbol && symbol->type.name && token_in(symbol->type.name, "priority_queue PriorityQueue");
    struct container *container =
        is_heap ? NULL : container_at(linker, address, token_in(method, ADDS));
    if (!container) {
        return 0;
    }
    if (token_in(method, ADDS)) {
        linker->earlier[index] = container->last;
        *(container->last ? &linker->later[container->last] : &container->first) = index;
        container->last = index;
        return 0;
    }
    if (!token_in(method, TAKES) && !token_in(method, PEEKS)) {
        *container =
            token_in(method, CHANGES) ? (struct container){.address = address} : *container;
        return 0;
    }
    int added = uses_first(linker, event, method) ? container->first : container->last;
    if (added && token_in(method, TAKES)) {
        int earlier = linker->earlier[added], later = linker->later[added];
        *(earlier ? &linker->later[earlier] : &container->first) = later;
        *(later ? &linker->earlier[later] : &container->last) = earlier;
    }
    return added;
}

static void link_read(struct linker *linker, int index)
{
    struct recording *recording = linker->recording;
    struct event *event = &recording->events[index];
    int write = latest_write(linker, event);
    const struct event *written = &recording->events[write];
    if (has_value(written) && written->kind != EVENT_CHANGE && has_value(event) &&
        written->size == event->size && !same_value(recording, event, written)) {
        write = 0;
    }
    /* What an object holds is kept apart from the variables that refer to it. */
    uint64_t contents =
        event->type == TYPE_OBJECT ? mix((uint64_t)event->number, 3) : event->address;
    int change = event->type == TYPE_OBJECT ? slot_for(linker, contents)->write : 0;
    event->source = change > write ? change : write;
    if (!event->source && (event->node->kind == NODE_INDEX || event->node->kind == NODE_MEMBER)) {
        const struct event *object = event_of_part(recording, index, event->node->child);
        event->source = object ? object->source : 0;
    }
    const struct token *method = method_called_on(event->node);
    int added = method && contents ? follow_method(linker, index, contents, method) : 0;
    event->source = added ? added : event->source;
    /* A take whose value is used is a read, though it changes the container too. */
    bool is_taken = method && token_in(method, TAKES) &&
                    event->node->parent->parent->parent->kind != NODE_SIMPLE;
    if (method && !is_taken && (token_in(method, ADDS) || token_in(method, CHANGES))) {
        event->kind = EVENT_CHANGE;
        store_write(linker, contents, index);
    }
}

static void link_write(struct linker *linker, int index)
{
    struct event *event = &linker->recording->events[index];
    bool is_fresh = event->kind == EVENT_PARAMETER || event->node->kind == NODE_DECLARATOR;
    event->source = is_fresh ? 0 : latest_write(linker, event);
    store_write(linker, event->address, index);
    if (!has_number(event) && event->size > 1) {
        struct container *container = container_at(linker, event->address, false);
        if (container) {
            *container = (struct container){.address = event->address};
        }
        linker->wide[linker->wide_count++ % MOST_WIDE_WRITES] = index;
    }
}

bool link_dependences(struct recording *recording)
{
    const struct tree *tree = recording->tree;
    size_t count = (size_t)recording->count, slots = 2;
    while (slots < count + count / 2) {
        slots *= 2;
    }
    struct linker linker = {
        .recording = recording,
        .slots = calloc(slots, sizeof(struct write_slot)),
        .mask = slots - 1,
        .earlier = calloc(count, sizeof(int)),
        .later = calloc(count, sizeof(int)),
        .symbols = calloc((size_t)tree->node_count + (size_t)tree->symbol_count, sizeof(void *))};
    bool has_room = linker.slots && linker.earlier && linker.later && linker.symbols;
    for (int index = 1; has_room && index < recording->count; index++) {
        struct event *event = &recording->events[index];
        if (event->kind != EVENT_READ && !is_write(event)) {
            continue;
        }
        if (!tree->traits->is_native) {
            event->address = made_up_address(&linker, index);
        }
        (is_write(event) ? link_write : link_read)(&linker, index);
    }
    free(linker.slots);
    free(linker.earlier);
    free(linker.later);
    free((void *)linker.symbols);
    return has_room;
}
