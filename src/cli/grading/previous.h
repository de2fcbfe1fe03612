/* --previous: the folder of an earlier round, whose tests, settings and rows a new one takes. */
#ifndef THINICE_CLI_GRADING_PREVIOUS_H
#define THINICE_CLI_GRADING_PREVIOUS_H

#include "cli/command.h"
#include "grade/rounds.h"

/* All zeros is that of a first round. */
struct previous {
    const char *folder;
    struct cohort cohort;
    size_t test_count;
    struct string_list labels;
    struct buffer record_text;
    struct csv record; /* run.csv; empty if the folder has none */
    struct string_list strings;
};

/* Each call that returns an int returns an exit code, and has reported the cause of any but
 * EXIT_DONE. */

/* Reads the folder, and gives the arguments its settings. One that they give otherwise is refused.
 */
int previous_read(struct previous *previous, const char *folder, struct arguments *arguments);

/* Adds the names and values of the settings that a later round must share, as run.csv has them. */
void list_settings(struct string_list *settings, const struct arguments *arguments);

/* Refuses tests that are not those of the earlier round. */
int previous_check_tests(const struct previous *previous, size_t count, const char *digest);

void previous_release(struct previous *previous);

#endif
