/* Many routes of one length, by steering a route away from that length and back. It answers a count
 * with a limit where routes are plentiful, but a depth-first search loses itself in open floor. */
#ifndef THINICE_BONE_VARIATIONS_H
#define THINICE_BONE_VARIATIONS_H

#include "bone/bounds/quick_bounds.h"

/* Whether it finds `wanted->limit` different routes as long as `route`, which is the first of them.
 * The same call finds the same ones, so ask without `on_route` before telling anyone of them. False
 * proves nothing. */
bool find_variations(const struct quick_bounds *bounds, const char *route,
                     const struct count_request *wanted);

#endif
