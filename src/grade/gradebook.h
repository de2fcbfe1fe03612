/* A class's results, and the files that are made of them. All text here is printable UTF-8. */
#ifndef THINICE_GRADE_GRADEBOOK_H
#define THINICE_GRADE_GRADEBOOK_H

#include "board/problem.h"
#include "core/buffer.h"
#include "core/string_list.h"
#include "puzzles/mistakes/mistakes.h"

enum standing {
    STANDING_WAITING,   /* not reached before an interruption; it has no row */
    STANDING_NO_SOURCE, /* NONE, and no points */
    STANDING_UNKNOWN,   /* a fault of ours, such as a missing compiler; it has no score */
    STANDING_GRADED
};

/* The smallest failure that was found. */
struct failing_case {
    struct buffer input; /* empty if there is none */
    struct buffer expected, printed;
    struct buffer svg; /* of the board that is answered wrongly; may be empty */
};

/* All zeros is a waiting one. */
struct student {
    struct buffer name;  /* no two in a class differ only in case */
    struct buffer file;  /* the source, or else any archives */
    struct buffer notes; /* lines, on the choice of file and whatever else a teacher should see */
    enum standing standing;

    enum verdict verdict;
    enum verdict *results; /* one for each test; NULL unless the program ran */
    struct advice mistake; /* all NULL if none is named */
    int line;              /* or 0 */
    struct buffer report;  /* for the student */
    struct failing_case failure;
};

struct gradebook {
    struct problem problem;
    struct string_list test_names;
    struct buffer tests_origin; /* a sentence */
    struct buffer settings;     /* rows of run.csv */
    struct student *students;
    size_t student_count;
    struct string_list passed_over; /* what lay beside the students and is none */
};

void gradebook_release(struct gradebook *book);

/* Whether memory ran out anywhere in it. */
bool gradebook_failed(const struct gradebook *book);

size_t count_standing(const struct gradebook *book, enum standing standing);

size_t tests_passed(const struct gradebook *book, const struct student *student);

/* From 0 to 100, and 100 only if every test passed. */
int student_score(const struct gradebook *book, const struct student *student);

/* "AC", "WA" and so on, "NONE" or "UNKNOWN". */
const char *student_verdict(const struct student *student);

/* "" if none is known. */
const char *student_mistake_id(const struct student *student);

/* Adds "feedback/NAME.txt". */
void write_feedback_path(struct buffer *out, const struct student *student);

#endif
