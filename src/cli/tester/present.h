/* Grades in words. Whatever came from a program, its source or its name is escaped here. */
#ifndef THINICE_CLI_TESTER_PRESENT_H
#define THINICE_CLI_TESTER_PRESENT_H

#include "cli/tester/grade.h"

struct presentation {
    const struct exam *exam;
    bool colour;
    bool offers_saving;
};

/* The whole story of one program. */
void present_grade(struct buffer *out, const struct grade *grade, const struct presentation *style);

/* A row for each program. */
void present_table(struct buffer *out, const struct grade *grades, size_t count, bool colour);

/* One line of JSON. */
void present_json(struct buffer *out, const struct grade *grade, const struct exam *exam);

/* Pieces that those share. */
void add_verdict_colour(struct buffer *out, enum verdict verdict, const char *text, bool colour);
void add_warning_text(struct buffer *out, enum warning warning, const struct weakness *weakness);
void add_truth(struct buffer *out, thinice_puzzle puzzle, int truth);

#endif
