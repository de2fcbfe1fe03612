/* The files that `--shape` and `--sample` name. Each call returns an exit code, and has reported
 * the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_SHAPE_FILE_H
#define THINICE_CLI_SHAPE_FILE_H

#include "problem/shape/shape.h"

int shape_file_load(const char *path, struct shape **shape);

/* Prints one random input. */
int shape_file_print_input(const char *path, uint64_t seed);

/* Prints a guess at the shape of a sample input. */
int shape_file_print_guess(const char *sample_path);

#endif
