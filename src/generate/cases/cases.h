/* Collections of cases without repeats. All zeros is an empty one. */
#ifndef THINICE_GENERATE_CASES_CASES_H
#define THINICE_GENERATE_CASES_CASES_H

#include "board/board.h"
#include "core/buffer.h"

/* Remembers boards by their 64-bit hashes alone. It never takes a repeat for a new board; once in
 * some 2^64 pairs it takes a new board for a repeat. */
struct case_set {
    uint64_t *slots; /* 0 is a free slot */
    size_t count, capacity;
};

void case_set_release(struct case_set *set);

/* `added`, unless NULL, hears whether the board was new. On an error the set is unchanged. */
thinice_status case_set_add(struct case_set *set, const thinice_board *board, bool *added);

/* The same, for a caller that names its boards by keys of its own. A key is not 0. */
thinice_status case_set_add_key(struct case_set *set, uint64_t key, bool *added);

/* Copies of boards, in the order that they came. Adding one may move the others. */
struct case_list {
    thinice_board *boards;
    size_t count, capacity;
    struct case_set seen;
};

void case_list_release(struct case_list *list);

/* As case_set_add. The board is not one of the list's own. */
thinice_status case_list_add(struct case_list *list, const thinice_board *board, bool *added);

/* The boards as a whole input file, terminator included. */
void write_cases(struct buffer *out, thinice_puzzle puzzle, const thinice_board *boards,
                 size_t count);

#endif
