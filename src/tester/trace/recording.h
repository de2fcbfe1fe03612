/* A recorded run: what a program did, event by event, with the dependences between the events.
 *
 * The instrumented program prints its records among its own output. Each is the byte 1, the
 * event's kind, its site and its frame, then for most kinds an address, a size, a letter for the
 * value's type, a number and perhaps a colon and a text, and last the byte 2. They come from a
 * stranger's program, so every field is checked. */
#ifndef THINICE_TESTER_TRACE_RECORDING_H
#define THINICE_TESTER_TRACE_RECORDING_H

#include "tester/trace/uses.h"

enum event_kind {
    /* Each of these three begins a step, to which the later events of its frame belong. */
    EVENT_STEP = 'S',  /* a statement, a condition or the step of a `for` */
    EVENT_ROUND = 'I', /* a round of a loop */
    EVENT_ENTER = 'E', /* a call */

    EVENT_READ = 'V',
    EVENT_VALUE = 'N',  /* a computed subscript, or a sum that is compared */
    EVENT_CLAUSE = 'C', /* a part of a condition */
    EVENT_BRANCH = 'B', /* a whole condition */
    EVENT_RETURN = 'R',
    EVENT_WRITE = 'W',
    EVENT_PARAMETER = 'P',
    EVENT_FILL = 'F',    /* a write whose value is not known, as by scanf or memset */
    EVENT_DECLARE = 'D', /* a variable that is given no value */
    EVENT_LIMIT = 'X',   /* no more is recorded */

    /* The reader makes these two. */
    EVENT_RESULT = 'r', /* a call has given its value to the caller */
    EVENT_CHANGE = 'c'  /* a method such as `push` has changed a container */
};

enum {
    TYPE_INTEGER = 'i',
    TYPE_CHARACTER = 'c',
    TYPE_BOOLEAN = 'b',
    TYPE_TEXT = 't',
    TYPE_OBJECT = 'o'
};

/* Events and frames are known by their indices. Event 0 means none. */
struct event {
    const struct node *node; /* for a parameter, its function */
    int64_t number;          /* the value; for an object of Java or Python, its identity */
    uint64_t address;        /* of a place; Java's and Python's are made up. 0 if unknown */
    uint32_t size;
    int site, frame;
    int step;    /* the event that began its step */
    int before;  /* the event before it in that step; for a step, the frame's step before it */
    int source;  /* for a read, the write that it saw; for a write, the one that it replaced; for a
                    result, the return; for a step, its last event */
    int text;    /* where the value's text is in `texts`, or 0 */
    int printed; /* the bytes that had been printed by then */
    char kind, type;
};

/* One call. Frame 0 is outside all functions. */
struct call_frame {
    int caller;
    int enter;               /* its first event */
    int call_step;           /* the caller's step that made it */
    const struct node *call; /* NULL if it was not found there */
    int latest_step;
    int depth;
};

/* All zeros is an empty one. */
struct recording {
    const struct tree *tree;
    struct event *events;
    struct call_frame *frames;
    int count, frame_count;
    struct buffer texts;
    struct buffer output; /* what the program itself printed */
    bool is_cut;          /* the run went on beyond the records */
};

/* Fills an empty recording from what the instrumented program printed. THINICE_UNKNOWN if that
 * makes no sense. With `links`, it also finds the write that each read saw. */
thinice_status recording_read(struct recording *recording, const struct tree *tree,
                              const struct buffer *printed, bool links);
void recording_release(struct recording *recording);

/* The second half of that. False if memory ran out. */
bool link_dependences(struct recording *recording);

static inline bool is_step(const struct event *event)
{
    return event->kind == EVENT_STEP || event->kind == EVENT_ROUND || event->kind == EVENT_ENTER;
}

static inline bool is_write(const struct event *event)
{
    return event->kind == EVENT_WRITE || event->kind == EVENT_PARAMETER ||
           event->kind == EVENT_FILL || event->kind == EVENT_DECLARE || event->kind == EVENT_CHANGE;
}

static inline bool has_number(const struct event *event)
{
    return event->type == TYPE_INTEGER || event->type == TYPE_CHARACTER ||
           event->type == TYPE_BOOLEAN;
}

static inline bool has_value(const struct event *event)
{
    return has_number(event) || event->text;
}

int event_line(const struct recording *recording, int event);

/* The variable that an event is about, or NULL. */
const struct symbol *event_symbol(const struct recording *recording, const struct event *event);

/* Whether two events that have values have the same one. */
bool same_value(const struct recording *recording, const struct event *a, const struct event *b);

/* The latest event about this node in the same step, up to the given one; or NULL. */
const struct event *event_of_part(const struct recording *recording, int event,
                                  const struct node *part);

/* The value that a subscript had at that event. False if it was no number, or is not known. */
bool subscript_value(const struct recording *recording, int event, const struct node *subscript,
                     int64_t *value);

enum { MOST_INPUTS = 24 };

/* The reads and results from which an event's value was computed, in the order in which they came.
 */
struct inputs {
    int items[MOST_INPUTS];
    int count;
};
struct inputs inputs_of(const struct recording *recording, int event);

/* The outcome of the innermost condition that let an event's statement run; 0 if there is none in
 * its function. */
int control_of(const struct recording *recording, int event);

/* The clause that settled a condition, or else the condition. */
int deciding_clause(const struct recording *recording, int branch);

#endif
