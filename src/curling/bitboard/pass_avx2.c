#include "curling/bitboard/pass_kernel.h"

struct pass_result bitboard_pass_avx2(const struct bit_rink *rink, struct place stone, int enough,
                                      int limit)
{
    return run_pass(rink, stone, enough, limit);
}
