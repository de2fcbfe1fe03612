/* The inside of an audit. */
#ifndef THINICE_JUDGE_AUDIT_STATE_H
#define THINICE_JUDGE_AUDIT_STATE_H

#include "judge/audit/audit.h"
#include "judge/mistakes/model.h"

/* The ways in which a file can differ from the exact layout and still hold the same tokens. */
enum untidiness { UNTIDY_CRLF, UNTIDY_TRAILING_BLANKS, UNTIDY_BLANK_LINES, UNTIDY_COUNT };

struct audited_case {
    thinice_board board; /* has no cells if the case is past the judge's limits */
    int answer;          /* as a model gives it */
};

struct audited_file {
    struct buffer name; /* safe to print */
    struct audited_case *cases;
    size_t count, capacity;
    bool whole; /* it was read to its end, and every case fits the judge */
    bool untidy[UNTIDY_COUNT];
};

/* How far the tests go toward catching one mistake or weakness. */
struct finding {
    int caught, forms;               /* of the ways to write it */
    const struct audited_file *file; /* where the first was caught */
    size_t case_number;              /* from 1, or 0 if it takes the whole file */
    bool more_files;                 /* some forms took another file */
};

struct audit {
    thinice_puzzle puzzle;
    thinice_solver *solver;
    struct audited_file *files;
    size_t file_count;
    size_t answer_files;
    /* Indented lines for the report. */
    struct buffer invalid_files, untidy_files, wrong_answers;

    struct finding mistakes[MISTAKE_COUNT], warnings[WARNING_COUNT];
    audit_progress *progress;
    void *context;
};

static inline bool case_counts(const struct audited_case *tested)
{
    return tested->board.rows > 0;
}

/* Writes an indented line for each limit that no test reaches, unless `out` is NULL, and returns
 * how many there are. */
int write_unreached_limits(struct buffer *out, const struct audit *audit);

#endif
