/* A case is held back until what follows shows that it ended where its header says. Someone who
 * types a case waits for its answer, so a reader gives the case up if its bytes run out at the end
 * of a line. These calls are for a caller that can tell whether more is on its way. */
#ifndef THINICE_TEXT_STATE_HOLD_H
#define THINICE_TEXT_STATE_HOLD_H

#include "thinice.h"

#include <stdbool.h>

/* From now on the reader asks for more bytes even when they run out at the end of a line. */
void reader_always_hold(thinice_reader *reader);

/* After THINICE_NEED_MORE: whether it could give up a case. */
bool reader_is_holding(const thinice_reader *reader);

/* Makes the next call to the reader give up that case. */
void reader_stop_holding(thinice_reader *reader);

/* A case that straddles two pieces misses the fast path. Just after a piece is fed, this says
 * whether the reader may stop short of its end, by fewer than READER_MOST_LEFT_OVER bytes. */
void reader_may_leave_bytes(thinice_reader *reader, bool may_leave);

/* After THINICE_NEED_MORE: how many it left. The next piece must begin with them. */
size_t reader_bytes_left_over(const thinice_reader *reader);

enum { READER_MOST_LEFT_OVER = 2048 };

#endif
