/* The cleaner is this same program, started with the flag and the scratch folder's path. */
#ifndef THINICE_OS_WINDOWS_CLEANER_H
#define THINICE_OS_WINDOWS_CLEANER_H

#define CLEANER_FLAG "--internal-remove-scratch"

/* Waits for the end of standard input, removes the folder, and returns an exit code. */
int cleaner_main(const char *folder);

#endif
