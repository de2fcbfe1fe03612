/* Each puts one reason into words and marks. They return an error, or any other status. */
#ifndef THINICE_EXPLAIN_REASONS_H
#define THINICE_EXPLAIN_REASONS_H

#include "explain/inquiry.h"

/* bone.c */
thinice_status explain_walled_off(struct inquiry *inquiry);
thinice_status explain_parity(struct inquiry *inquiry);
thinice_status explain_too_far(struct inquiry *inquiry);
thinice_status explain_too_long(struct inquiry *inquiry);
thinice_status explain_gap(struct inquiry *inquiry);

/* curling.c */
thinice_status explain_no_route(struct inquiry *inquiry);
thinice_status explain_throw_limit(struct inquiry *inquiry);

#endif
