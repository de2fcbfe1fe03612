/* What the two files that instrument a program share. */
#ifndef THINICE_TESTER_TRACE_WRITER_H
#define THINICE_TESTER_TRACE_WRITER_H

#include "tester/trace/instrument.h"
#include "tester/trace/recording.h"

struct probe_writer {
    const struct instrumentation *how;
    const struct tree *tree;
    struct buffer *out;
    const char *copied; /* the source has been written up to here */
    const char *prefix; /* of the recorder's functions */
    void (*write_lambda)(struct probe_writer *writer, const struct node *function);
    char frame[24]; /* the variable that holds the number of the present call, or "0" */
};

void copy_source_to(struct probe_writer *writer, const char *end);
void copy_node(struct probe_writer *writer, const struct node *node);

static inline bool records_site(const struct probe_writer *writer, int site)
{
    return !writer->how->only || writer->how->only[site];
}

/* Begins a call of one of the recorder's functions, up to the comma after the frame. */
void open_probe(struct probe_writer *writer, const char *function, enum event_kind kind, int site);

/* Writes an expression that records the place, which is these tokens and has no side effect. */
void write_place_probe(struct probe_writer *writer, enum event_kind kind, int site,
                       struct phrase place, struct value_type type);

void instrument_expression(struct probe_writer *writer, const struct node *node);

/* Whether evaluating it twice is the same as evaluating it once. */
bool is_pure(const struct tree *tree, const struct node *node);

#endif
