/* What a language's own file gives the table in languages.c. */
#ifndef THINICE_RUN_LANGUAGE_H
#define THINICE_RUN_LANGUAGE_H

#include "run/build.h"

/* Tries the source as written, and then as leniently as old judges do. */
typedef bool first_builder(struct build *build);

/* Compiles a text with the tool and flags that worked for the source. On success it stores the
 * command that runs this kind of build. */
typedef enum compile_result text_builder(struct build *build, enum build_kind kind,
                                         const struct buffer *text, double seconds,
                                         struct buffer *messages);

/* As build_again in languages.h. */
typedef bool rebuilder(struct build *build, const char *errors);

rebuilder rebuild_python;
first_builder build_native, build_python, build_java;
text_builder compile_native, compile_python, compile_java;

#endif
