#include "core/cpu.h"

#ifdef THINICE_HAVE_AVX2

#include <cpuid.h>
#include <stdlib.h>
#include <string.h>

/* The compiler's runtime has already asked about all but LZCNT, and has checked that the system
 * saves the wide registers. That matters: in a virtual machine each CPUID takes microseconds. */
bool cpu_runs_avx2(void)
{
    const char *refusal = getenv("THINICE_NO_SIMD");
    if (refusal && refusal[0] != '\0' && strcmp(refusal, "0") != 0) {
        return false;
    }
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt")) {
        return false;
    }
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    __cpuid(0x80000001, eax, ebx, ecx, edx); /* every x86-64 has this leaf */
    return (ecx & bit_LZCNT) != 0;
}

#else

bool cpu_runs_avx2(void)
{
    return false;
}

#endif
