/* What a task can add if it knows its own mistakes and can draw its cases. Without this, a failure
 * is shrunk, and is shown with both outputs. */
#ifndef THINICE_TESTER_EXPLAINER_H
#define THINICE_TESTER_EXPLAINER_H

#include "problem/judge.h"
#include "tester/explanation.h"
#include "tester/trace/story.h"

/* What the tester can see in any program, but only a task can put a name to. */
enum sign {
    SIGN_OUTSIDE_GRID,    /* it used a place outside the input's grid */
    SIGN_ENDLESS_WALK,    /* its search came back to where it had been, for ever */
    SIGN_LINE_END_AS_CELL /* it stored a line end in the grid */
};

struct explainer {
    /* Shrinks the judge's failure, with experiments along the way that fill the explanation. */
    void (*explain)(struct judge *judge, struct explanation *explanation);

    /* For a program that has passed every file: adds the warnings that take an experiment. */
    void (*warn)(struct judge *judge);

    struct advice (*name_sign)(const struct task *task, enum sign sign);

    /* For a run that ended in RUN_WRONG_ANSWER: adds what it printed for the first wrong case. */
    void (*write_printed)(const struct judged_run *failure, struct buffer *out);

    /* Tells what only a right solution can show of a recorded run, and finds the trace's path. */
    void (*follow)(const struct task *task, struct story *story);

    /* Adds a picture of the case, its solution and that path, between blank lines; or nothing. */
    void (*draw)(const struct task *task, const struct test_case *drawn, const struct trace *trace,
                 bool colour, int indent, struct buffer *out);
};

#endif
