/* A rating in words and in JSON, as thinice_rating_text and thinice_rating_json give it. */
#ifndef THINICE_RATE_REPORT_H
#define THINICE_RATE_REPORT_H

#include "rate/rating.h"

void write_rating_text(struct buffer *out, const thinice_rating *rating, thinice_language language);
void write_rating_json(struct buffer *out, const thinice_rating *rating);

#endif
