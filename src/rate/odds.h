/* The chance that random legal moves make a solution: the sum, over the solutions, of the product
 * of one over the number of legal moves at each turn. Each way to find it stores the figure, or is
 * false if it does not suit the level or runs out of work. */
#ifndef THINICE_RATE_ODDS_H
#define THINICE_RATE_ODDS_H

#include "rate/rater.h"

/* Exact: for any level with few solutions. */
bool odds_by_listing(struct rater *rater);

/* For a bone level of at most 64 cells: exact with up to some millions of solutions, and otherwise
 * a close estimate. */
bool odds_by_positions(struct rater *rater);

/* An estimate, and another of the solutions if they could not be counted. */
bool odds_by_sampling(struct rater *rater);

#endif
