/* Tells a broken compiler from a faulty source. */
#ifndef THINICE_RUN_LANGUAGES_TRIAL_H
#define THINICE_RUN_LANGUAGES_TRIAL_H

#include "run/language.h"

/* Compiles a trivial program with the build's tools, and returns whether that works. If not, it
 * replaces `complaint` with sentences that blame the compiler and quote it. */
bool tools_pass_trial(const struct build *build, text_builder *compile, const char *file,
                      const char *program, struct buffer *complaint);

#endif
