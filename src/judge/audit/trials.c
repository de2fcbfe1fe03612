/* Running the models of each mistake and weakness against the files. */
#include "core/bits.h"
#include "judge/audit/state.h"
#include "judge/mistakes/effort.h"

static void announce(const struct audit *audit, const char *id, const struct audited_file *file)
{
    if (audit->progress) {
        audit->progress(audit->context, id, buffer_text(&file->name));
    }
}

static void record_catch(struct finding *finding, const struct audited_file *file,
                         size_t case_number)
{
    if (finding->caught++ == 0) {
        finding->file = file;
        finding->case_number = case_number;
    }
    finding->more_files = finding->more_files || finding->file != file;
}

/* ---- Wrong answers --------------------------------------------------------------------------- */

/* Stale state first shows just after a case that was answered rightly, so a pair will do. */
static int run_case(const struct model *model, const struct audited_file *file, size_t index,
                    long node_cap, long *nodes)
{
    const struct audited_case *tested = &file->cases[index];
    thinice_board boards[2];
    int answers[2];
    size_t count = 0;
    if (model->mistake == MISTAKE_STALE_STATE && index > 0 && case_counts(tested - 1)) {
        boards[count++] = tested[-1].board;
    }
    boards[count++] = tested->board;
    *nodes += model_run(model, boards, count, node_cap, answers);
    return answers[count - 1];
}

/* The number of the first case that is answered wrongly within the time limit, or 0. Running out
 * of time does not count as being caught: the same mistake in a quicker program would pass. */
static size_t first_wrong_case(const struct model *model, const struct audited_file *file,
                               long node_cap)
{
    long nodes = 0;
    for (size_t index = 0; index < file->count && nodes < EFFORT_TIME_LIMIT; index++) {
        if (case_counts(&file->cases[index])) {
            long left = EFFORT_TIME_LIMIT - nodes;
            int answer = run_case(model, file, index, left < node_cap ? left : node_cap, &nodes);
            if (answer != file->cases[index].answer && answer != ANSWER_MISSING) {
                return index + 1;
            }
        }
    }
    return 0;
}

static bool find_wrong_answer(const struct audit *audit, const struct model *model, long node_cap,
                              struct finding *finding)
{
    for (size_t at = 0; at < audit->file_count; at++) {
        const struct audited_file *file = &audit->files[at];
        announce(audit, mistake_entry(model->mistake)->id, file);
        size_t case_number = first_wrong_case(model, file, node_cap);
        if (case_number > 0) {
            record_catch(finding, file, case_number);
            return true;
        }
    }
    return false;
}

/* A quick case usually shows the mistake, so the slow ones wait for a second pass. */
static struct finding try_wrong_answers(const struct audit *audit, enum mistake mistake)
{
    enum { QUICK_NODES = 20000 };
    struct finding finding = {.forms = model_variant_count(audit->puzzle, mistake)};
    for (int variant = 0; variant < finding.forms; variant++) {
        struct model model = model_variant(audit->puzzle, mistake, variant);
        if (!find_wrong_answer(audit, &model, QUICK_NODES, &finding)) {
            find_wrong_answer(audit, &model, EFFORT_TIME_LIMIT, &finding);
        }
    }
    return finding;
}

/* ---- Slowness -------------------------------------------------------------------------------- */

typedef bool case_filter(const struct audited_case *tested);

/* The nodes that the model takes on the chosen cases, or something past `most`. */
static long file_cost(const struct model *model, const struct audited_file *file,
                      case_filter *chosen, long most)
{
    long nodes = 0;
    for (size_t index = 0; index < file->count && nodes <= most; index++) {
        const struct audited_case *tested = &file->cases[index];
        if (case_counts(tested) && chosen(tested)) {
            nodes += model_run(model, &tested->board, 1, most - nodes + 1, NULL);
        }
    }
    return nodes;
}

static bool is_yes(const struct audited_case *tested)
{
    return tested->answer == ANSWER_YES;
}

static bool is_no(const struct audited_case *tested)
{
    return tested->answer == ANSWER_NO;
}

/* A search that finds nothing costs the same in any order of directions, so only the YES cases
 * are tried in each. */
static bool slow_in_every_order(struct model model, const struct audited_file *file)
{
    long spare = EFFORT_TIME_LIMIT - file_cost(&model, file, is_no, EFFORT_TIME_LIMIT);
    for (int order = 0; order < MODEL_ORDERS && spare >= 0; order++) {
        model.order = model_order(order);
        if (file_cost(&model, file, is_yes, spare) <= spare) {
            return false;
        }
    }
    return true;
}

static bool needs_parity_cut(const struct audit *audit, const struct audited_file *file)
{
    return slow_in_every_order(model_variant(audit->puzzle, MISTAKE_NO_PARITY_CUT, 0), file);
}

static bool outlasts_open_cells(const struct audited_case *tested)
{
    const thinice_board *board = &tested->board;
    return board->puzzle == THINICE_BONE &&
           board->steps >= board->rows * board->columns - count_bits(board->packed);
}

static bool fits_open_cells(const struct audited_case *tested)
{
    return !outlasts_open_cells(tested);
}

static bool needs_cell_count_cut(const struct audit *audit, const struct audited_file *file)
{
    struct model model = model_textbook(AS_PROBLEM(audit->puzzle), 0);
    return file_cost(&model, file, outlasts_open_cells, EFFORT_TIME_LIMIT) > EFFORT_TIME_LIMIT;
}

static bool strains_textbook(const struct audit *audit, const struct audited_file *file)
{
    struct model model = model_textbook(AS_PROBLEM(audit->puzzle), 0);
    return file_cost(&model, file, fits_open_cells, EFFORT_STRAIN) > EFFORT_STRAIN;
}

typedef bool file_trial(const struct audit *audit, const struct audited_file *file);

static struct finding try_each_file(const struct audit *audit, const char *id, file_trial *catches)
{
    struct finding finding = {.forms = 1};
    for (size_t at = 0; at < audit->file_count && finding.caught == 0; at++) {
        announce(audit, id, &audit->files[at]);
        if (catches(audit, &audit->files[at])) {
            record_catch(&finding, &audit->files[at], 0);
        }
    }
    return finding;
}

/* ---- The whole audit ------------------------------------------------------------------------- */

static struct finding try_untidy_input(const struct audit *audit)
{
    struct finding finding = {.forms = UNTIDY_COUNT};
    for (int way = 0; way < UNTIDY_COUNT; way++) {
        for (size_t at = 0; at < audit->file_count; at++) {
            if (audit->files[at].untidy[way]) {
                record_catch(&finding, &audit->files[at], 0);
                break;
            }
        }
    }
    return finding;
}

void audit_run(struct audit *audit, audit_progress *progress, void *context)
{
    audit->progress = progress;
    audit->context = context;
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistake_applies(mistake, audit->puzzle)) {
            audit->mistakes[mistake] =
                mistake == MISTAKE_NO_PARITY_CUT
                    ? try_each_file(audit, mistake_entry(mistake)->id, needs_parity_cut)
                    : try_wrong_answers(audit, mistake);
        }
    }
    audit->warnings[WARNING_FRAGILE_INPUT] = try_untidy_input(audit);
    if (audit->puzzle == THINICE_BONE) {
        audit->warnings[WARNING_NO_CELL_COUNT_CUT] = try_each_file(
            audit, warning_entry(WARNING_NO_CELL_COUNT_CUT)->id, needs_cell_count_cut);
    }
    audit->warnings[WARNING_SLOW_ON_HARD_BOARDS] =
        try_each_file(audit, warning_entry(WARNING_SLOW_ON_HARD_BOARDS)->id, strains_textbook);
}

bool audit_passed(const struct audit *audit)
{
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (audit->mistakes[mistake].caught < audit->mistakes[mistake].forms) {
            return false;
        }
    }
    return audit->invalid_files.size == 0 && audit->wrong_answers.size == 0;
}
