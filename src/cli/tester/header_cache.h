/* bits/stdc++.h takes g++ about five times as long as the rest of a student's program. So where
 * many programs include it, it is precompiled once for each set of flags. Any thread may ask. */
#ifndef THINICE_CLI_TESTER_HEADER_CACHE_H
#define THINICE_CLI_TESTER_HEADER_CACHE_H

#include "os/sandbox.h"
#include "os/thread.h"
#include "run/host.h"

enum { MOST_CACHED_FLAG_SETS = 16 };

/* Set the first three members, and leave the rest as zeros. */
struct header_cache {
    const char *scratch;
    const struct sandbox *sandbox; /* NULL for none */
    struct mutex lock;

    struct string_list flag_sets;
    struct {
        int uses;
        bool ready;
    } entries[MOST_CACHED_FLAG_SETS];
};

/* Adds the folder that the compilation should search for headers first, if there is one for it. The
 * text to compile is then stored too; it has the same lines, but its includes may be in another
 * order. */
bool header_cache_find(struct header_cache *cache, const struct compilation *compilation,
                       struct buffer *text, struct string_list *folder);

void header_cache_release(struct header_cache *cache);

#endif
