/* Starting up, and the user's settings. */
#ifndef THINICE_OS_SYSTEM_H
#define THINICE_OS_SYSTEM_H

#include <stdbool.h>

/* The first thing that main does. Afterwards the arguments are UTF-8, the standard streams carry
 * bytes unchanged, and a closed pipe or a file at its size limit is a failed write. */
void system_start(int *count, char ***words);

/* As getenv, in UTF-8. */
const char *system_variable(const char *name);

/* A tag such as "zh-CN" from Windows' settings; "" where only the environment says. */
const char *system_language(void);

/* Whether the window was made for us and closes when we end, as after a double click on Windows. */
bool system_window_is_ours(void);

#endif
