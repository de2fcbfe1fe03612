/* Canvas's gradebook and Moodle's grading worksheet. Their importers are strict, so the scores go
 * into the teacher's own text and every other byte stays as it was. */
#ifndef THINICE_GRADE_GRADEBOOK_H
#define THINICE_GRADE_GRADEBOOK_H

#include "grade/cohort.h"
#include "grade/csv.h"

/* All zeros is an empty one. A column is -1 if there is none. */
struct gradebook {
    struct buffer text; /* UTF-8, without a byte order mark; the caller fills these two */
    bool had_mark;

    enum course_system system;
    struct csv csv;
    const struct csv_row *header, *points_row; /* the second is Canvas's */
    int id, name, score, points, group, status;
    int numbers[2];         /* the columns that may hold a student number or a login */
    struct string_list ids; /* for each row of the table; "" where it is no student's */
};

/* Reads the text. `column` names the assignment, and may be NULL if there is only one. Returns 0,
 * or else the line of the first fault, which it describes in `why`. */
int gradebook_read(struct gradebook *book, const char *column, struct buffer *why);

/* Adds the text with the class's scores. Whoever is in only one of the two, or keeps another value,
 * is named in the class's notes and remarks. */
void gradebook_fill(struct buffer *out, const struct gradebook *book, struct cohort *cohort);

void gradebook_release(struct gradebook *book);

#endif
