/* Time, as the nodes that the models search. Counting them gives the same verdict everywhere. */
#ifndef THINICE_PUZZLES_MISTAKES_EFFORT_H
#define THINICE_PUZZLES_MISTAKES_EFFORT_H

enum {
    /* What a compiled textbook search gets through in the judges' one second. */
    EFFORT_TIME_LIMIT = 60000000,
    /* A file that takes the textbook search longer than this is heavy: it may fail programs
     * that the judges would accept. */
    EFFORT_HEAVY = EFFORT_TIME_LIMIT / 5
};

#endif
