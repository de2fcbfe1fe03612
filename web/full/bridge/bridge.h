/* The tester as the page sees it. src/tester/tester.ts is the other side. Every call blocks, so the
 * page makes them in a worker, and stops a test by ending that. */
#ifndef THINICE_WEB_FULL_BRIDGE_H
#define THINICE_WEB_FULL_BRIDGE_H

#include "problem/any/any.h"
#include "tester/assessment.h"

enum { SEED = 1 }; /* the command line's default, so that both try the same cases */

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name

/* ---- host.c ---------------------------------------------------------------------------------- */

/* Each keeps its own programs. */
extern const struct host STUDENT_HOST, REFERENCE_HOST;

/* Adds the page's text of that name, as src/tester/module.ts lists them. False if it has none. */
bool IMPORTED(page_text)(const char *name, size_t index, struct buffer *text);

/* Loads the page's text of that name as C or C++. The file's name is one of the two given. */
thinice_status load_source(struct source *source, const char *name, const char *c_file,
                           const char *cpp_file);

/* Lengthens a buffer that was handed to the page, and returns where the bytes go; NULL on failure.
 */
char *EXPORTED(tester_extend)(struct buffer *buffer, size_t size);

/* ---- problem.c ------------------------------------------------------------------------------- */

/* Another problem, as the page holds it. All zeros is an empty one. */
struct page_problem {
    struct build reference;
    struct shape *shape;
    struct stored_test *tests;
    size_t test_count;
    struct string_list test_names;
    struct task *task;
};

/* Makes the task. Returns THINICE_ERROR_INPUT after it has sent the page a fault of the problem.
 * The time limit and the tolerance are 0 if the user has stated none. */
thinice_status page_problem_open(struct page_problem *problem, double seconds, double tolerance);

void page_problem_release(struct page_problem *problem);

/* Sends the page a small input of its shape, or the shape's fault. */
void EXPORTED(tester_draw)(unsigned seed, bool in_chinese);

/* Sends the page a first shape for its sample, which is empty if there is none. */
void EXPORTED(tester_guess)(bool in_chinese);

/* ---- report.c -------------------------------------------------------------------------------- */

/* Gives the page what is known so far, in the shape of src/tester/report.ts. */
thinice_status send_report(const struct assessment *assessment);

/* The same where only the early verdict is known. */
void send_early_verdict(const struct assessment *assessment);

/* Adds a member that lists the compiler's errors. */
void add_errors(struct buffer *out, const struct source *source);

/* ---- steps.c --------------------------------------------------------------------------------- */

/* What the page's source is written in: "c", "python" or "java". The first stands for C++ too. */
const char *EXPORTED(tester_identify)(void);

/* Tests the page's source, and sends a report after each step. `puzzle` may be THINICE_ANY_PUZZLE.
 * Returns THINICE_OK, THINICE_UNKNOWN if it cannot tell the puzzle, or an error. */
thinice_status EXPORTED(tester_test)(thinice_puzzle puzzle, bool in_chinese, double search_seconds);

/* The same on the page's other problem. THINICE_ERROR_INPUT is as for page_problem_open. */
thinice_status EXPORTED(tester_test_other)(double time_limit, double tolerance, bool in_chinese,
                                           double search_seconds);

#endif
