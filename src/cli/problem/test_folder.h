/* The folder or zip that --problem names, and the files of --input. A call that returns an exit
 * code has reported the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_PROBLEM_TEST_FOLDER_H
#define THINICE_CLI_PROBLEM_TEST_FOLDER_H

#include "problem/any/any.h"

/* One of the jury's programs, not yet built. All zeros is none. */
struct jury_source {
    const char *path;
    enum jury_protocol protocol;
};

/* All zeros is an empty one. */
struct test_folder {
    const char *given;        /* the path as the user typed it */
    const char *unpacked;     /* where a zip's files are, or NULL */
    const char *root;         /* below any folder that merely wraps the problem */
    struct string_list files; /* the paths of all that it holds */
    struct string_list strings;

    struct stored_test *tests;
    size_t count;
    uint64_t bytes;

    /* What a package states. */
    struct run_limits limits;
    bool has_points;         /* for subtasks or single tests, which we do not use */
    struct test_rules rules; /* for a new input */
    struct jury_source reference, checker, validators[MOST_VALIDATORS];
    const char *foreign_validator; /* one in a language that we cannot run, or NULL */
};

/* Lists the files of a folder or a zip, which is unpacked under `scratch`. */
int test_folder_list(struct test_folder *folder, const char *path, const char *scratch);

/* Adds the input at this path, and its answer if there is one. */
int add_stored_test(struct test_folder *folder, const char *path, struct test_rules rules);

/* Adds this file, or each NAME.in in this folder, with any answer that is beside it. */
int test_folder_add_inputs(struct test_folder *folder, const char *path);

void test_folder_release(struct test_folder *folder);

/* A file's path as the user knows it: inside the zip, where there is one. */
const char *shown_path(struct test_folder *folder, const char *path);

/* ---- For the readers of packages ---- */

enum { MOST_SETTINGS_BYTES = 1 << 20 };

const char *in_root(struct test_folder *folder, const char *name);

/* Adds the file's text and a newline, if it is there. */
void add_settings(struct buffer *text, const char *place, const char *name);

/* These report what is not supported. */
int refuse_package(const struct test_folder *folder, const char *what);
int refuse_interaction(const struct test_folder *folder);
int refuse_added_files(const struct test_folder *folder);

#endif
