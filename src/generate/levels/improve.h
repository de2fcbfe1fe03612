/* Makes a designer's own level meet a request, by changing as few of its cells as can be found. */
#ifndef THINICE_GENERATE_LEVELS_IMPROVE_H
#define THINICE_GENERATE_LEVELS_IMPROVE_H

#include "generate/levels/request.h"

/* The request has the size of `drawn`, and moves of 0 to keep its own. `message` hears which cells
 * were changed, or why there is no level. */
enum level_outcome improve_level(const struct level_request *request, const thinice_board *drawn,
                                 thinice_board *level, struct buffer *message);

#endif
