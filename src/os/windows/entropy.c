#include "os/entropy.h"

#include "os/windows/wide.h"

#include <errno.h>
#include <ntsecapi.h>

int entropy_read(uint64_t *number)
{
    return RtlGenRandom(number, sizeof *number) ? 0 : EIO;
}
