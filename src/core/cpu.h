/* Which of the two compiled forms of the kernels this processor can run. */
#ifndef THINICE_CORE_CPU_H
#define THINICE_CORE_CPU_H

#include <stdbool.h>

/* Whether files named *_avx2.c were built, and everything that they may use is present.
 * THINICE_NO_SIMD in the environment says no, unless it is empty or 0. */
bool cpu_runs_avx2(void);

/* Picks between the functions NAME_avx2 and NAME_portable. */
#ifdef THINICE_HAVE_AVX2
#define CPU_CHOOSE(name, avx2) ((avx2) ? name##_avx2 : name##_portable)
#else
#define CPU_CHOOSE(name, avx2) ((void)(avx2), name##_portable)
#endif

#endif
