#include "judge/locate/locate.h"

void location_release(struct location *location)
{
    suspects_release(&location->suspects);
    buffer_release(&location->mended);
    *location = (struct location){0};
}
