#include "puzzles/guess.h"

#include "run/languages/languages.h"
#include "source/diagnostics.h"

enum { CASES = 3 };

/* An output scores points if it uses the puzzle's words, has a line for each case, or is right. */
enum { SPEAKS = 2, KEEPS_PLACE = 1, ALL_RIGHT = 4 };

/* Square boards, so that a swapped header does no harm. A program for the other puzzle may wait for
 * ever for its terminator, and so gets little time. */
static const struct sample {
    thinice_puzzle puzzle;
    const char *input, *output, *words;
} SAMPLES[] = {{THINICE_BONE, "2 2 1\nSD\n..\n2 2 1\nS.\n.D\n3 3 2\nS.D\n...\nX..\n0 0 0\n",
                "YES NO YES", "YES NO Yes No yes no"},
               {THINICE_CURLING, "2 2\n2 3\n0 0\n2 2\n2 0\n0 3\n3 3\n2 0 1\n0 0 0\n0 3 0\n0 0\n",
                "1 -1 2", "1 2 11"}};

/* Shares of the time limit. */
static const double PATIENCE = 0.1, PATIENCE_WITH_SLOW_START = 0.5;

static int score_output(const struct sample *sample, const struct run *run)
{
    struct buffer joined = {0};
    int lines = 0;
    bool speaks = false;
    for (const char *at = buffer_text(&run->output); *at; at = next_token(at)) {
        speaks |= is_one_of(at, sample->words);
    }
    for (const char *at = skip_blanks(buffer_text(&run->output)); *at && lines <= CASES;
         at = skip_blanks(next_line_start(at))) {
        buffer_printf(&joined, "%s%.*s", lines++ > 0 ? " " : "", (int)strcspn(at, " \r\n"), at);
    }
    int score = SPEAKS * speaks + KEEPS_PLACE * (lines == CASES && run->end == RUN_OK) +
                ALL_RIGHT * (strcmp(buffer_text(&joined), sample->output) == 0);
    buffer_release(&joined);
    return score;
}

static int score_sample(const struct runner *runner, const struct sample *sample,
                        thinice_status *status)
{
    struct buffer input = {0};
    struct run run = {0};
    buffer_add_text(&input, sample->input);
    bool starts_slowly = runner->slow_start || runner->build->host->is_windows;
    if (*status == THINICE_OK) {
        *status = runner_run(
            runner, &input,
            runner->time_limit * (starts_slowly ? PATIENCE_WITH_SLOW_START : PATIENCE), &run);
    }
    int score = score_output(sample, &run);
    run_release(&run);
    buffer_release(&input);
    return score;
}

static thinice_puzzle guess_from_text(const struct source *source)
{
    const char *text = buffer_text(&source->text);
    if (mentions(text, "\"YES|'YES") && mentions(text, "'S'|'D'|'X'|\"S\"|\"D\"|\"X\"")) {
        return THINICE_BONE;
    }
    bool has_ends =
        mentions(text, "== 2|==2|== '2|=='2|(2)") && mentions(text, "== 3|==3|== '3|=='3");
    return has_ends && mentions(text, "-1") ? THINICE_CURLING : THINICE_ANY_PUZZLE;
}

struct puzzle_guess guess_puzzle(struct build *build, struct run_limits limits)
{
    bool plain = build->can_fall_off && ensure_build(build, BUILD_PLAIN);
    const struct runner runner = runner_for(build, plain ? BUILD_PLAIN : BUILD_OPTIMISED, limits);
    thinice_status status = THINICE_OK;
    int bone = score_sample(&runner, &SAMPLES[0], &status);
    int curling = bone >= ALL_RIGHT ? 0 : score_sample(&runner, &SAMPLES[1], &status);
    /* Any program may print a 1, but only one for bone has cause to say YES or NO. */
    if (bone >= SPEAKS && (curling < ALL_RIGHT || bone >= ALL_RIGHT)) {
        return (struct puzzle_guess){THINICE_BONE, TASK_FROM_ANSWERS, status};
    }
    if (curling >= SPEAKS + KEEPS_PLACE) {
        return (struct puzzle_guess){THINICE_CURLING, TASK_FROM_ANSWERS, status};
    }
    return (struct puzzle_guess){guess_from_text(&build->source), TASK_FROM_TEXT, status};
}
