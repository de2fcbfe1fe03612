/* A number that two programs share if they are the same but for names, comments and layout. */
#ifndef THINICE_GRADE_FINGERPRINT_H
#define THINICE_GRADE_FINGERPRINT_H

#include "source/language.h"

#include <stdint.h>

/* Of one file, in UTF-8. It is 0 if the file holds no code, or memory ran out. */
uint64_t fingerprint_of(const struct buffer *text, enum language language);

#endif
