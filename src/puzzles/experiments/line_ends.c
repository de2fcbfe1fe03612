/* A program that takes line ends for cells is right once they are left out of its input. */
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "text/write.h"

enum { ASKED = 60 };

/* The line ends that a layout keeps. A board's last is always kept. */
struct kept_ends {
    bool after_header, between_rows;
};

static void write_case_without_ends(struct buffer *out, const thinice_board *board,
                                    struct kept_ends kept)
{
    struct buffer exact = {0};
    write_case(&exact, board);
    bool in_header = true;
    for (size_t at = 0; at < exact.size; at++) {
        char letter = exact.bytes[at];
        bool keeps_end = in_header ? kept.after_header : kept.between_rows || at + 1 == exact.size;
        if (letter == '\n' ? keeps_end : letter != ' ' || in_header) {
            buffer_add_char(out, letter);
        }
        in_header &= letter != '\n';
    }
    out->failed |= exact.failed;
    buffer_release(&exact);
}

static bool passes_without_ends(struct lab *lab, struct batch batch, struct kept_ends kept)
{
    struct buffer text = {0};
    for (size_t index = 0; index < batch.count; index++) {
        write_case_without_ends(&text, &batch.boards[index], kept);
    }
    write_terminator(&text, lab->problem->puzzle);
    struct cases cases = {0};
    cases_add_boards(&cases, batch);
    enum run_end end = judge_try_text(lab->judge, cases, &text, judge_short_limit(lab->judge));
    cases_release(&cases);
    buffer_release(&text);
    return end == RUN_OK;
}

bool explain_line_ends(struct lab *lab)
{
    /* Curling's header would run into its cells, so only the first will do there. */
    static const struct kept_ends LAYOUTS[] = {{true, false}, {false, false}, {false, true}};
    size_t layouts = lab->problem->puzzle == THINICE_BONE ? COUNT_OF(LAYOUTS) : 1;
    struct batch batch = batch_slice(lab->probes, 0, ASKED);
    if (lab_try_briefly(lab, batch) == RUN_OK) {
        return false;
    }
    for (size_t layout = 0; layout < layouts; layout++) {
        /* A program that is left to chance, or is merely slow, might pass once. */
        if (passes_without_ends(lab, batch, LAYOUTS[layout]) &&
            lab_try_briefly(lab, batch) != RUN_OK &&
            passes_without_ends(lab, batch, LAYOUTS[layout])) {
            lab_name(lab, MISTAKE_NEWLINE_AS_CELL,
                     tr("as it is right on %d probes once line ends are left out of them"), ASKED);
            return true;
        }
    }
    return false;
}
