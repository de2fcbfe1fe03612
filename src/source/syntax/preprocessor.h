/* Decides which branches of #if a judge would compile. Macros are not expanded in the code. */
#ifndef THINICE_SOURCE_SYNTAX_PREPROCESSOR_H
#define THINICE_SOURCE_SYNTAX_PREPROCESSOR_H

#include "source/syntax/tokens.h"

/* The word after the `#`. */
static inline const char *directive_name(const char *hash)
{
    return skip_spaces(hash + 1);
}

/* Where the directive at `hash` ends, together with any code that it switches off. The tokens
 * before it tell which macros are defined. */
const char *skip_directive(const struct tokens *before, const char *hash, enum language language);

#endif
