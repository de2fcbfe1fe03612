#include "os/entropy.h"

#include <errno.h>
#include <sys/random.h>

int entropy_read(uint64_t *number)
{
    return getentropy(number, sizeof *number) == 0 ? 0 : errno;
}
