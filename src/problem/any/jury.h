/* The jury's programs: the reference, the generator, the validators and the checker. A failure of
 * one of these is never the fault of the program under test. */
#ifndef THINICE_PROBLEM_ANY_JURY_H
#define THINICE_PROBLEM_ANY_JURY_H

#include "problem/task.h"

enum { MOST_VALIDATORS = 8 };

enum jury_protocol { PROTOCOL_TESTLIB, PROTOCOL_ICPC };

/* A program that is built, on a host of its own. All zeros is none. */
struct jury_program {
    struct build *build;
    enum jury_protocol protocol; /* of a validator or a checker */
};

struct jury_fault {
    const char *sentence;       /* it ends in a colon if there is an input */
    const struct buffer *input; /* these two may be NULL */
    const struct buffer *said;  /* the standard error of the program at fault */
};

/* The caller sets the members above `run`. One thread at a time may use it. */
struct jury {
    struct jury_program reference, generator, checker, validators[MOST_VALIDATORS];
    double seconds; /* the time limit that was stated, or 0. The jury is allowed far more */
    void (*report_fault)(void *context, const struct jury_fault *fault);
    void *context;

    struct run run; /* the latest */
    const struct jury_program *latest;
};

/* Each call that returns a status gives THINICE_ERROR_INPUT after it has reported a fault, and
 * THINICE_UNKNOWN if the host called the test off. `flags` are words with single blanks between
 * them, for a program in the ICPC protocol. */

/* Reports a fault. With `quotes_latest`, what the latest run said goes with it. */
thinice_status jury_blame(struct jury *jury, const struct buffer *input, bool quotes_latest,
                          const char *format, ...) PRINTF_LIKE(4, 5);

static inline const char *jury_name(const struct jury_program *program)
{
    return program->build->source.name;
}

/* Fills the empty `answer` with the reference's output. */
thinice_status jury_answer(struct jury *jury, const struct buffer *input, struct buffer *answer);

/* Fills the empty `input` with the generator's output. */
thinice_status jury_generate(struct jury *jury, unsigned seed, struct buffer *input);

/* Stores whether every validator accepts the input. If not, the latest run is the one that refused.
 */
thinice_status jury_validate(struct jury *jury, const struct buffer *input, const char *flags,
                             bool *valid);

/* Stores whether the checker accepts the output. With `lenient`, its failing counts as a refusal.
 */
thinice_status jury_check(struct jury *jury, const struct test_case *checked,
                          const struct buffer *output, const char *flags, bool lenient,
                          bool *accepted);

/* Gives an input the judge's line ends: LF, also after the last line. */
void end_lines_plainly(struct buffer *input);

#endif
