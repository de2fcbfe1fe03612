/* Use without a command line: on Windows, a double click on the program or a file dropped on it
 * opens a window that would close as soon as we end. */
#ifndef THINICE_CLI_MAIN_DESKTOP_H
#define THINICE_CLI_MAIN_DESKTOP_H

#include <stdbool.h>

/* Whether we were started so. The arguments are main's. */
bool started_from_desktop(int count, char **words);

/* Answers a double click. Returns an exit code. */
int desktop_explain(void);

/* Waits for Enter, unless we were interrupted. */
void desktop_keep_window_open(void);

#endif
