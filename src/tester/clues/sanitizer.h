/* Reads the reports of AddressSanitizer and UndefinedBehaviorSanitizer. */
#ifndef THINICE_TESTER_CLUES_SANITIZER_H
#define THINICE_TESTER_CLUES_SANITIZER_H

#include "source/source.h"
#include "source/suspects.h"

/* The program goes on after a stray access, and leaks and the like are not looked for. */
#define SANITIZER_SETTING                                                                          \
    "ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:handle_abort=1:alloc_dealloc_mismatch=0:"         \
    "new_delete_type_mismatch=0:detect_odr_violation=0"

/* Adds the line of the first stray access or, if the program `crashed` of something else, the line
 * of that. Returns whether the access was just before the start of an array. */
bool read_sanitizers(const struct source *source, const char *errors, bool crashed,
                     struct suspects *suspects);

#endif
