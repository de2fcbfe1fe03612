/* A pack: levels that climb evenly in length, each harder than the last and unlike all the others.
 */
#ifndef THINICE_GENERATE_LEVELS_PACK_H
#define THINICE_GENERATE_LEVELS_PACK_H

#include "generate/levels/request.h"

struct level_pack;

/* `count` levels, at least 1, from the request's moves up to `last_moves`. NULL if out of memory.
 */
struct level_pack *level_pack_new(const struct level_request *request, long last_moves,
                                  uint64_t count);

/* Accepts NULL. */
void level_pack_free(struct level_pack *pack);

/* Stores the next level, of which there must be one left. `message` hears why there is none, or
 * that it is no harder than the last. */
enum level_outcome level_pack_next(struct level_pack *pack, thinice_board *level,
                                   struct buffer *message);

#endif
