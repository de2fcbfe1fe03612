#include "os/clock.h"

#include "core/random.h"
#include "os/windows/wide.h"

double clock_seconds(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return 1 + (double)count.QuadPart / (double)frequency.QuadPart;
}

uint64_t clock_entropy(void)
{
    LARGE_INTEGER count;
    FILETIME now;
    QueryPerformanceCounter(&count);
    GetSystemTimeAsFileTime(&now);
    uint64_t source = (uint64_t)GetCurrentThreadId() << 32 | now.dwLowDateTime;
    return random_mix((uint64_t)count.QuadPart ^ random_mix(source));
}
