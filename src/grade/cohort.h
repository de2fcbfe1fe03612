/* A class's results. All text here is printable UTF-8. */
#ifndef THINICE_GRADE_COHORT_H
#define THINICE_GRADE_COHORT_H

#include "grade/layout.h"
#include "problem/verdict.h"
#include "puzzles/export/files/package.h"

#include <stdint.h>

enum standing {
    STANDING_WAITING,   /* not reached before an interruption; it has no row */
    STANDING_NO_SOURCE, /* NONE, and no points */
    STANDING_UNKNOWN,   /* through no fault of the student's; it has no score */
    STANDING_GRADED
};

/* The smallest failure that was found. */
struct failing_case {
    struct buffer input; /* empty if there is none */
    struct buffer expected, printed;
    struct buffer svg; /* of the board that is answered wrongly; may be empty */
};

/* What came of one program. All zeros is a waiting one. */
struct mark {
    enum standing standing;
    enum verdict verdict;
    enum verdict *results; /* one for each test; NULL unless the program ran */
    size_t passed;
    bool has_score;
    double score; /* from 0 to 100. It is whole, unless a teacher has changed an earlier round's */
    int line;     /* or 0 */

    struct buffer file;
    struct buffer mistake, behaviour; /* its id, and what such a program does; each may be empty */
    struct buffer notes;              /* lines */
    struct buffer report;             /* for the student */
    struct failing_case failure;

    struct package sources; /* the files that it was built from */
    uint64_t fingerprint;   /* of those, or 0 */
};

void mark_release(struct mark *mark);

/* "AC", "WA" and so on, "NONE" or "UNKNOWN". */
const char *mark_verdict(const struct mark *mark);

struct student {
    struct identity who; /* once the class is settled, its label also does for a file's name */
    bool late;
    bool is_kept;                /* from an earlier round */
    struct mark mark;            /* the one that counts */
    struct buffer notes;         /* lines, which the student sees too */
    struct buffer private_notes; /* lines for the teacher alone */
    struct buffer feedback;      /* the text that a kept student was given */
    struct string_list strings;
};

void student_release(struct student *student);

/* All zeros is an empty one. */
struct cohort {
    struct buffer title; /* such as "Marks for bone" */
    struct buffer about; /* sentences on its limits and its tests */
    struct string_list test_names;
    struct student *students;
    size_t count, capacity;
    struct string_list remarks; /* sentences on what lay beside the students, and the like */
    bool failed;
};

void cohort_release(struct cohort *cohort);

/* Whether memory ran out anywhere in it. */
bool cohort_failed(const struct cohort *cohort);

/* Adds a waiting student, or returns NULL. Any earlier pointer to a student is then stale. */
struct student *cohort_add(struct cohort *cohort, const struct identity *who);

/* Gives each student a label that does for a file's name and differs from the others in more than
 * case. */
void cohort_name_students(struct cohort *cohort);

void cohort_sort(struct cohort *cohort);

size_t count_standing(const struct cohort *cohort, enum standing standing);

/* The first other student whose program is the same but for names, comments and layout, or NULL. */
const struct student *same_as(const struct cohort *cohort, const struct student *student);

/* Two rows with one number may be one student, though their names did not show that. */
void note_shared_numbers(struct cohort *cohort);

/* Adds all the lines of notes that the teacher should see. Unless NULL, `twin` is named too. */
void write_notes(struct buffer *out, const struct student *student, const struct student *twin);

#endif
