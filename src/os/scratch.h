/* The temporary folder in which programs are built and run. Neither it nor any child outlives the
 * command, even one that is killed. */
#ifndef THINICE_OS_SCRATCH_H
#define THINICE_OS_SCRATCH_H

/* Where the folder goes: $TMPDIR or /tmp, or Windows' own. */
const char *scratch_parent(void);

/* Makes the folder and stores its full path, or returns an errno. Call it before any thread starts
 * and any child is run, and scratch_end after the last has ended. Pairs of calls may nest, and then
 * share the folder. */
int scratch_begin(const char **path);
void scratch_end(void);

#endif
