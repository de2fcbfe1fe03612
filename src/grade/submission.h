/* The files of one student's attempt, and the whole programs among them. */
#ifndef THINICE_GRADE_SUBMISSION_H
#define THINICE_GRADE_SUBMISSION_H

#include "grade/names.h"
#include "source/encoding.h"
#include "source/language.h"

enum { SUBMISSION_FILES = 1000, SUBMISSION_MIB = 16, SUBMISSION_PROGRAMS = 20 };

/* A source or a header. */
struct handed_file {
    const char *shown;      /* from the class's folder on */
    const char *path;       /* under which it is built: relative, safe and unlike the others */
    enum language language; /* LANGUAGE_COMMAND for a header */
    struct buffer bytes;    /* as they were saved */
    struct buffer text;     /* as UTF-8 */
    bool is_typed;          /* we cut it out of a page or a text */
    bool is_program;
};

/* All zeros is an empty one. Names are printable UTF-8. */
struct submission {
    struct handed_file *files;
    size_t count, capacity, bytes;
    size_t programs;

    struct string_list others;   /* the names of files that hold no source */
    struct string_list unread;   /* the names of reports and the like, which may show a program */
    struct string_list refusals; /* a sentence on each file that was not opened */
    bool hides_work;             /* one of those may hold a better program than any that we have */
    struct string_list strings;  /* its `failed` stands for the whole */
};

void submission_release(struct submission *submission);

/* Adds a source or a header, whose kind its path tells. */
void submission_add(struct submission *submission, const char *shown, const char *path,
                    const struct buffer *bytes, gbk_converter *convert);

/* Adds the program that a text or a page of HTML holds, or else lists it among the others. */
void submission_add_typed(struct submission *submission, const char *shown, const char *path,
                          const struct buffer *text, bool is_page);

/* Lists a file of a kind that we do not open. */
void submission_add_unread(struct submission *submission, const char *shown, enum file_kind kind);

void submission_refuse(struct submission *submission, const char *shown, const char *why);

/* For a header that is nobody's. If a source here lacks one of that name, the work is not all seen.
 */
void submission_see_stray_header(struct submission *submission, const char *shown);

/* Canvas adds "-1", "-2" and so on to a name that the student has used before. */
void submission_undo_renaming(struct submission *submission);

/* Puts the files in order and finds the programs. Adds lines to `notes` on what was left out. */
void submission_settle(struct submission *submission, struct buffer *notes);

#endif
