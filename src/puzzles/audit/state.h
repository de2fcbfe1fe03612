/* The inside of an audit. */
#ifndef THINICE_PUZZLES_AUDIT_STATE_H
#define THINICE_PUZZLES_AUDIT_STATE_H

#include "core/string_list.h"
#include "puzzles/audit/audit.h"
#include "puzzles/audit/spacing.h"
#include "puzzles/mistakes/model.h"

enum { MOST_FORMS = MOST_STYLES * MODEL_ORDERS, WINDOW_CASES = 8192 };

/* Both count from 1. A case of 0 is the whole file, and a file of 0 is nowhere. */
struct case_address {
    size_t file, number;
};

struct audited_case {
    thinice_board board;
    int answer; /* as a model gives it */
    struct case_address address;
};

/* What a model has spent on the latest file that it saw, which may go on in the next window. */
struct file_cost {
    size_t file;
    long nodes;
};

struct form_trial {
    struct case_address caught;
    struct file_cost quick_pass, slow_pass;
};

/* What the cases have shown so far. It owns nothing, so a copy can undo a file. */
struct audit_results {
    struct form_trial forms[MISTAKE_COUNT][MOST_FORMS];
    struct case_address too_few_cells, hard_boards, untidy[UNTIDY_COUNT];
    struct file_cost no_cost, yes_costs[MODEL_ORDERS], too_few_cells_cost, hard_cost;
    unsigned limits_reached; /* a bit for each */
};

struct audit {
    struct problem problem;
    thinice_solver *solver;
    struct string_list names; /* of the inputs, safe to print */
    size_t case_count, answer_files;
    /* Indented lines for the report. */
    struct buffer invalid_files, untidy_files, wrong_answers;

    /* The window holds the last case that was tried, and then those that are still to be. */
    struct audited_case previous, window[WINDOW_CASES];
    size_t window_count;
    struct audit_results results;
    struct audit_results before_file; /* kept once part of the latest file has been tried */

    audit_progress *progress;
    void *context;
};

static inline const char *audited_name(const struct audit *audit, struct case_address address)
{
    return audit->names.items[address.file - 1];
}

/* Tries the first `count` cases of the window, and takes them out of it. `file_goes_on` says that
 * more cases of the last one's file may follow. */
void audit_try_cases(struct audit *audit, size_t count, bool file_goes_on);

/* The limits that this case reaches, as bits. */
unsigned limits_reached_by(const struct problem *problem, const struct audited_case *tested);

/* Writes an indented line for each limit that no test reaches. */
void write_unreached_limits(struct buffer *out, const struct audit *audit);

#endif
