/* The languages that sources may be in. */
#ifndef THINICE_RUN_LANGUAGES_LANGUAGES_H
#define THINICE_RUN_LANGUAGES_LANGUAGES_H

#include "run/build.h"
#include "source/suspects.h"

/* Builds a source that has been loaded, and returns whether it can be run. If not, `missing` says
 * which tool is lacking, or else the source's messages say why. */
bool build_source(struct build *build);

/* Builds the source anew if the standard error of its crash shows that it needs another tool, such
 * as Python 2. On true, forget the runs so far: it has a new command, or else a compile error. */
bool build_again(struct build *build, const char *errors);

/* Builds another text as the source was built. On false, `messages` has the compiler's words. */
bool build_text(struct build *build, enum build_kind kind, const struct buffer *text,
                double seconds, struct buffer *messages);

/* Builds the source in this way too, unless that is done. */
bool ensure_build(struct build *build, enum build_kind kind);

/* Adds the line at which a crashed program's own standard error says that it died. Returns whether
 * that was at index -1. */
bool read_crash(const struct source *source, const char *errors, struct suspects *suspects);

/* Adds gcc's flags for the optimised build on Linux, in a standard such as "gnu11" or "gnu++17".
 * The files' names and -lm follow them. */
void native_judge_flags(enum language language, const char *standard, struct string_list *flags);

/* The flags of javac and of java, with blanks between them. The class path follows the second. */
extern const char JAVAC_FLAGS[], JVM_FLAGS[];

#endif
