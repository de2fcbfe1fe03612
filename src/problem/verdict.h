/* What is said of a program: a verdict, and advice on its mistakes and weaknesses. */
#ifndef THINICE_PROBLEM_VERDICT_H
#define THINICE_PROBLEM_VERDICT_H

enum verdict { VERDICT_AC, VERDICT_WA, VERDICT_RE, VERDICT_TLE, VERDICT_MLE, VERDICT_CE };

/* "AC", "WA" and so on. */
static inline const char *verdict_code(enum verdict verdict)
{
    static const char *const CODES[] = {"AC", "WA", "RE", "TLE", "MLE", "CE"};
    return CODES[verdict];
}

/* The words for a mistake or a warning. They are English, to be passed to tr. */
struct advice {
    const char *id;        /* such as "reads-a-file" */
    const char *behaviour; /* completes "a program that ..." */
    const char *hint;      /* whole sentences, which do not give the solution away */
};

#endif
