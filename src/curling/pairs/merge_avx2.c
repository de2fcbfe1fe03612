#include "curling/pairs/merge_kernel.h"

bool table_merge_avx2(const struct pair_shape *shape, uint32_t *merged, const uint32_t *target,
                      const uint32_t *source, const struct allowed *allowed)
{
    return table_merge(shape, merged, target, source, allowed);
}
