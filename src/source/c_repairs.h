/* Repairs to C and C++ that an old or a Windows compiler took. Each is made only where the
 * compiler's `messages` call for it, and returns whether it changed anything. */
#ifndef THINICE_SOURCE_C_REPAIRS_H
#define THINICE_SOURCE_C_REPAIRS_H

#include "core/string_list.h"
#include "source/source.h"

/* C++'s `void main`, and a `main` with no type. */
bool repair_main(struct source *source, const char *messages);

/* The headers that only Windows has, and those that have since lost their ".h". The exported
 * autograder is given these lists too. */
extern const char ABSENT_HEADERS[], PRE_STANDARD_HEADERS[];

/* Headers that are misspelt, empty, from before the standard, or only on Windows. */
bool repair_includes(struct source *source, const char *messages);

/* Names such as y1, index and next, which this system's headers take and a judge's may not. Adds
 * each to `renamed`, and leaves alone those that are there already. */
bool repair_taken_names(struct source *source, const char *messages, struct string_list *renamed);

/* Visual C++ 6 lets the variable of a `for` live on after the loop. */
bool repair_loop_variables(struct source *source, const char *messages);

/* Takes out `#include <bits/stdc++.h>`, for a compiler that lacks it and is given a prelude. */
void remove_catch_all_header(struct buffer *text);

/* Takes out each system("pause"), and returns the line of the first, or 0. */
int remove_pauses(struct buffer *text);

#endif
