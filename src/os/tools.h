/* Finding installed programs. */
#ifndef THINICE_OS_TOOLS_H
#define THINICE_OS_TOOLS_H

#include "core/string_list.h"

/* Adds the full path of a program, found as a shell would find it. False if there is none.
 *
 * On Windows the name may leave out ".exe", and after PATH the search goes on where Dev-C++,
 * Code::Blocks, MSYS2, Visual Studio ("cl") and the like put their compilers. From then on every
 * child is given the PATH, INCLUDE and LIB which that compiler and its programs need. */
bool tool_find(struct string_list *command, const char *name);

/* As tool_find, but for Python and javac it gives the installed program in place of a shim, such as
 * pyenv's or jenv's. The javac that it gives lies in its JDK's folder, beside the matching java. */
bool tool_find_real(struct string_list *command, const char *name);

/* Whether the file begins with "#!". */
bool tool_is_script(const char *path);

#endif
