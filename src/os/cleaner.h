/* What each system provides for scratch.c: a process that removes the folder if we die. */
#ifndef THINICE_OS_CLEANER_H
#define THINICE_OS_CLEANER_H

#define SCRATCH_PREFIX "thinice-"

/* Returns 0 or an errno. */
int cleaner_start(const char *folder);

/* Tells the cleaner that we have finished, and waits for it to end. */
void cleaner_finish(void);

#endif
