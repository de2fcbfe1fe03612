/* Which of the judge's limits the tests reach. */
#include "judge/audit/state.h"

#include <limits.h>

enum { ANY = INT_MIN, LONGEST_ROUTE = JUDGE_BONE_MAX_SIDE * JUDGE_BONE_MAX_SIDE - 1 };

/* It is reached by a case that matches each member but those that are ANY. */
struct limit {
    const char *text;
    int rows, columns, steps, answer;
    int cases_in_file;
};

static const struct limit BONE_LIMITS[] = {
    {"the fewest rows, 2", JUDGE_BONE_MIN_SIDE, ANY, ANY, ANY, ANY},
    {"the fewest columns, 2", ANY, JUDGE_BONE_MIN_SIDE, ANY, ANY, ANY},
    {"the most rows, 6", JUDGE_BONE_MAX_SIDE, ANY, ANY, ANY, ANY},
    {"the most columns, 6", ANY, JUDGE_BONE_MAX_SIDE, ANY, ANY, ANY},
    {"the smallest board, 2x2", JUDGE_BONE_MIN_SIDE, JUDGE_BONE_MIN_SIDE, ANY, ANY, ANY},
    {"the largest board, 6x6", JUDGE_BONE_MAX_SIDE, JUDGE_BONE_MAX_SIDE, ANY, ANY, ANY},
    {"the least T, 1", ANY, ANY, JUDGE_BONE_MIN_STEPS, ANY, ANY},
    {"the greatest T, 49", ANY, ANY, JUDGE_BONE_MAX_STEPS, ANY, ANY},
    {"the longest route, 35 steps", ANY, ANY, LONGEST_ROUTE, ANSWER_YES, ANY},
    {"the answer YES", ANY, ANY, ANY, ANSWER_YES, ANY},
    {"the answer NO", ANY, ANY, ANY, ANSWER_NO, ANY},
    {0}};

static const struct limit CURLING_LIMITS[] = {
    {"the least width, 2", ANY, JUDGE_CURLING_MIN_WIDTH, ANY, ANY, ANY},
    {"the least height, 1", JUDGE_CURLING_MIN_HEIGHT, ANY, ANY, ANY, ANY},
    {"the greatest width, 20", ANY, JUDGE_CURLING_MAX_SIDE, ANY, ANY, ANY},
    {"the greatest height, 20", JUDGE_CURLING_MAX_SIDE, ANY, ANY, ANY, ANY},
    {"the smallest board, 2 wide and 1 high", JUDGE_CURLING_MIN_HEIGHT, JUDGE_CURLING_MIN_WIDTH,
     ANY, ANY, ANY},
    {"the largest board, 20x20", JUDGE_CURLING_MAX_SIDE, JUDGE_CURLING_MAX_SIDE, ANY, ANY, ANY},
    {"the most cases in a file, 100", ANY, ANY, ANY, ANY, JUDGE_CURLING_MAX_CASES},
    {"the answer 1", ANY, ANY, ANY, 1, ANY},
    {"the answer 10", ANY, ANY, ANY, JUDGE_CURLING_MAX_THROWS, ANY},
    {"the answer -1", ANY, ANY, ANY, -1, ANY},
    {0}};

static bool matches(int wanted, long value)
{
    return wanted == ANY || wanted == value;
}

static bool file_reaches(const struct audited_file *file, const struct limit *limit)
{
    if (limit->cases_in_file != ANY) {
        return file->count >= (size_t)limit->cases_in_file;
    }
    for (size_t index = 0; index < file->count; index++) {
        const struct audited_case *tested = &file->cases[index];
        if (case_counts(tested) && matches(limit->rows, tested->board.rows) &&
            matches(limit->columns, tested->board.columns) &&
            matches(limit->steps, tested->board.steps) && matches(limit->answer, tested->answer)) {
            return true;
        }
    }
    return false;
}

int write_unreached_limits(struct buffer *out, const struct audit *audit)
{
    int unreached = 0;
    const struct limit *limit = audit->puzzle == THINICE_BONE ? BONE_LIMITS : CURLING_LIMITS;
    for (; limit->text; limit++) {
        bool reached = false;
        for (size_t at = 0; at < audit->file_count && !reached; at++) {
            reached = file_reaches(&audit->files[at], limit);
        }
        if (!reached && out) {
            buffer_printf(out, "  %s\n", limit->text);
        }
        unreached += !reached;
    }
    return unreached;
}

bool audit_reaches_limits(const struct audit *audit)
{
    return write_unreached_limits(NULL, audit) == 0;
}
