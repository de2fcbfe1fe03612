/* The lines that are shown to a program's author, and the one ranking of the evidence for them. */
#ifndef THINICE_SOURCE_SUSPECTS_H
#define THINICE_SOURCE_SUSPECTS_H

#include "core/buffer.h"

/* The strongest first. */
enum evidence {
    EVIDENCE_FIX,         /* a change here passes the whole test */
    EVIDENCE_INPUT,       /* it reads from a file, or misreads the input */
    EVIDENCE_OUTPUT,      /* it printed what is no answer */
    EVIDENCE_MEMORY,      /* it reached outside an array or the board */
    EVIDENCE_HANG,        /* a loop or a recursion that does not end */
    EVIDENCE_CRASH,       /* the program died here */
    EVIDENCE_PARTIAL_FIX, /* a change here mends most failures, and causes none */
    EVIDENCE_TRACE,       /* it decided the wrong answer */
    EVIDENCE_COMPILER     /* an error, or a warning that bears on the failure */
};

/* "fix", "partial-fix" and so on. */
const char *evidence_id(enum evidence evidence);

enum { MOST_SUSPECTS = 3 };

struct suspect {
    int line; /* in the user's own file, from 1 */
    enum evidence evidence;
    struct buffer text; /* the evidence as whole sentences for people; never the change itself */
};

/* The best lines so far, best first, each once. All zeros is an empty list. */
struct suspects {
    struct suspect items[MOST_SUSPECTS];
    size_t count;
    bool failed; /* memory ran out */
};

void suspects_release(struct suspects *suspects);

/* Ranks a line by its evidence, after those with the same. A line that is there already takes the
 * stronger evidence, and keeps the text of both kinds. A fix explains the whole failure, so it
 * removes the lines whose evidence is weaker than a crash. Lines below 1 are ignored. */
void suspects_add(struct suspects *suspects, int line, enum evidence evidence, const char *format,
                  ...) PRINTF_LIKE(4, 5);

/* NULL if the line is not listed. */
const struct suspect *suspects_find(const struct suspects *suspects, int line);

#endif
