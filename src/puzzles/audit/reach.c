/* Which of the problem's limits the tests reach. */
#include "puzzles/audit/state.h"

#include "messages/messages.h"

/* A limit. A case reaches it by matching all of its members that are not 0. */
struct limit {
    int rows, columns, steps, number_in_file, throws;
    enum { ANY_ANSWER, WITH_ROUTE, WITHOUT_ROUTE } answer;
};

/* One pass over the limits, each of which has a bit. */
struct limit_pass {
    const struct audited_case *tested; /* unless NULL, what it reaches is added to `reached` */
    struct buffer *out;                /* unless NULL, gets a line for each that is not reached */
    unsigned reached, all;
};

static bool matches(int wanted, long value)
{
    return wanted == 0 || wanted == value;
}

static bool reaches(const struct audited_case *tested, struct limit limit)
{
    return matches(limit.rows, tested->board.rows) &&
           matches(limit.columns, tested->board.columns) &&
           matches(limit.steps, tested->board.steps) && matches(limit.throws, tested->answer) &&
           matches((int)limit.answer, tested->answer > 0 ? WITH_ROUTE : WITHOUT_ROUTE) &&
           tested->address.number >= (size_t)limit.number_in_file;
}

PRINTF_LIKE(3, 4)
static void visit(struct limit_pass *pass, struct limit limit, const char *format, ...)
{
    unsigned bit = pass->all + 1;
    pass->all |= bit;
    if (pass->tested && reaches(pass->tested, limit)) {
        pass->reached |= bit;
    }
    if (pass->out && !(pass->reached & bit)) {
        va_list arguments;
        va_start(arguments, format);
        buffer_add_text(pass->out, "  ");
        buffer_vprintf(pass->out, format, arguments);
        buffer_add_char(pass->out, '\n');
        va_end(arguments);
    }
}

static void visit_bone_limits(struct limit_pass *pass, const struct problem *problem)
{
    enum { LEAST = JUDGE_BONE_MIN_SIDE, LEAST_STEPS = JUDGE_BONE_MIN_STEPS };
    int rows = problem->max_rows, columns = problem->max_columns, steps = problem->max_steps;
    visit(pass, (struct limit){.rows = LEAST}, tr("the fewest rows, %d"), LEAST);
    visit(pass, (struct limit){.columns = LEAST}, tr("the fewest columns, %d"), LEAST);
    visit(pass, (struct limit){.rows = rows}, tr("the most rows, %d"), rows);
    visit(pass, (struct limit){.columns = columns}, tr("the most columns, %d"), columns);
    visit(pass, (struct limit){.rows = LEAST, .columns = LEAST}, tr("the smallest board, %dx%d"),
          LEAST, LEAST);
    visit(pass, (struct limit){.rows = rows, .columns = columns}, tr("the largest board, %dx%d"),
          rows, columns);
    visit(pass, (struct limit){.steps = LEAST_STEPS}, tr("the least T, %d"), LEAST_STEPS);
    visit(pass, (struct limit){.steps = steps}, tr("the greatest T, %d"), steps);
    /* On a variant's boards, no textbook search can be trusted to find a route through all cells.
     */
    if (!problem_is_variant(problem)) {
        int longest = rows * columns - 1;
        visit(pass, (struct limit){.steps = longest, .answer = WITH_ROUTE},
              tr("the longest route, %d steps"), longest);
    }
    visit(pass, (struct limit){.answer = WITH_ROUTE}, tr("the answer %s"), "YES");
    visit(pass, (struct limit){.answer = WITHOUT_ROUTE}, tr("the answer %s"), "NO");
}

static void visit_curling_limits(struct limit_pass *pass, const struct problem *problem)
{
    enum {
        WIDTH = JUDGE_CURLING_MIN_WIDTH,
        HEIGHT = JUDGE_CURLING_MIN_HEIGHT,
        CASES = JUDGE_CURLING_MAX_CASES
    };
    int rows = problem->max_rows, columns = problem->max_columns, throws = problem->max_throws;
    visit(pass, (struct limit){.columns = WIDTH}, tr("the least width, %d"), WIDTH);
    visit(pass, (struct limit){.rows = HEIGHT}, tr("the least height, %d"), HEIGHT);
    visit(pass, (struct limit){.columns = columns}, tr("the greatest width, %d"), columns);
    visit(pass, (struct limit){.rows = rows}, tr("the greatest height, %d"), rows);
    visit(pass, (struct limit){.rows = HEIGHT, .columns = WIDTH},
          tr("the smallest board, %d wide and %d high"), WIDTH, HEIGHT);
    visit(pass, (struct limit){.rows = rows, .columns = columns}, tr("the largest board, %dx%d"),
          rows, columns);
    visit(pass, (struct limit){.number_in_file = CASES}, tr("the most cases in a file, %d"), CASES);
    visit(pass, (struct limit){.throws = 1}, tr("the answer %d"), 1);
    if (problem_reaches_limit(problem)) {
        visit(pass, (struct limit){.throws = throws}, tr("the answer %d"), throws);
    }
    visit(pass, (struct limit){.answer = WITHOUT_ROUTE}, tr("the answer %d"), -1);
}

static struct limit_pass visit_limits(struct limit_pass pass, const struct problem *problem)
{
    (problem->puzzle == THINICE_BONE ? visit_bone_limits : visit_curling_limits)(&pass, problem);
    return pass;
}

unsigned limits_reached_by(const struct problem *problem, const struct audited_case *tested)
{
    return visit_limits((struct limit_pass){.tested = tested}, problem).reached;
}

void write_unreached_limits(struct buffer *out, const struct audit *audit)
{
    visit_limits((struct limit_pass){.out = out, .reached = audit->results.limits_reached},
                 &audit->problem);
}

bool audit_reaches_limits(const struct audit *audit)
{
    return visit_limits((struct limit_pass){0}, &audit->problem).all ==
           audit->results.limits_reached;
}
