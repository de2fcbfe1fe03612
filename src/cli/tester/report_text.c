/* The report on one program, for its author. */
#include "cli/tester/present.h"

#include "draw/draw.h"
#include "text/write.h"

#include <signal.h>
#include <string.h>

enum {
    INDENT = 4,
    SHOWN_INPUT_LINES = 45,
    SHOWN_SLOW_LINES = 7, /* one of the boards that parity decides; the rest are like it */
    SHOWN_OUTPUT_LINES = 6,
    SHOWN_MESSAGE_LINES = 20,
    SHOWN_WARNINGS = 5,
    LONGEST_LINE = 200,
    DRAWING_WORK = 20000000
};

void add_verdict_colour(struct buffer *out, enum verdict verdict, const char *text, bool colour)
{
    const char *start = verdict == VERDICT_AC ? "\033[1;32m" : "\033[1;31m";
    buffer_printf(out, "%s%s%s", colour ? start : "", text, colour ? "\033[0m" : "");
}

void add_truth(struct buffer *out, thinice_puzzle puzzle, int truth)
{
    write_answer(out, puzzle, truth > 0 ? THINICE_SOLVED : THINICE_IMPOSSIBLE, truth);
}

void add_warning_text(struct buffer *out, enum warning warning, const struct weakness *weakness)
{
    const struct warning_entry *entry = warning_entry(warning);
    buffer_printf(out, "Your program %s. %s %s", entry->behaviour, buffer_text(&weakness->detail),
                  entry->hint);
}

static void add_escaped(struct buffer *out, const char *text)
{
    write_printable(out, text, strlen(text));
}

static void add_line(struct buffer *out, const char *line, size_t size, int indent)
{
    size -= size > 0 && line[size - 1] == '\r';
    buffer_printf(out, "%*s", indent, "");
    write_printable(out, line, size < LONGEST_LINE ? size : LONGEST_LINE);
    buffer_add_text(out, size > LONGEST_LINE ? "...\n" : "\n");
}

static void add_lines(struct buffer *out, const struct buffer *text, size_t most, int indent)
{
    size_t lines = 0;
    for (size_t at = 0; at < text->size; lines++) {
        const char *newline = memchr(text->bytes + at, '\n', text->size - at);
        size_t size = newline ? (size_t)(newline - text->bytes) - at : text->size - at;
        if (lines < most) {
            add_line(out, text->bytes + at, size, indent);
        }
        at += size + 1;
    }
    if (lines > most) {
        buffer_printf(out, "%*s... and %zu more line%s\n", indent, "", lines - most,
                      PLURAL(lines - most));
    }
}

static void add_warnings(struct buffer *out, const struct findings *findings)
{
    struct buffer text = {0};
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (findings->weaknesses[warning].found) {
            buffer_clear(&text);
            add_warning_text(&text, warning, &findings->weaknesses[warning]);
            buffer_printf(out, "Warning (%s): ", warning_entry(warning)->id);
            add_escaped(out, buffer_text(&text));
            buffer_add_text(out, "\n\n");
        }
    }
    buffer_release(&text);
}

static void add_pass(struct buffer *out, const struct grade *grade,
                     const struct presentation *style)
{
    const struct findings *findings = &grade->findings;
    add_verdict_colour(out, VERDICT_AC, "Passed", style->colour);
    buffer_printf(out, ": %zu case%s in %zu file%s, the slowest in %.2f s of the %g s allowed.\n",
                  findings->cases_tried, PLURAL(findings->cases_tried), findings->files_tried,
                  PLURAL(findings->files_tried), findings->seconds, grade->time_limit);
    if (style->exam->given_count > 0) {
        buffer_add_text(out, "Only the cases of --input were tried.\n");
    } else if (style->exam->plan->puzzle == THINICE_BONE) {
        buffer_add_text(
            out,
            "They cover every size, the fullest and emptiest boards, the shortest and longest\n"
            "routes, and every known mistake.\n");
    } else {
        buffer_add_text(
            out, "They cover every size, the fullest and emptiest boards, the longest slides,\n"
                 "optima of 9, 10 and 11 throws, and every known mistake.\n");
    }
    buffer_add_text(out,
                    "That is no promise of acceptance: a judge has its own data and compiler.\n");
}

static void add_compile_error(struct buffer *out, const struct program *program, bool colour)
{
    add_verdict_colour(out, VERDICT_CE, "Compile error", colour);
    buffer_add_text(out, ":\n");
    add_lines(out, &program->messages, SHOWN_MESSAGE_LINES, INDENT);
    if (program->repairs.size > 0) {
        buffer_add_text(out, "That is after these repairs, made in a copy: ");
        add_line(out, program->repairs.bytes, program->repairs.size - 1, 0);
    }
}

static void add_picture(struct buffer *out, const thinice_board *board, bool colour)
{
    const struct scene_limits limits = {JUDGE_CURLING_MAX_THROWS, DRAWING_WORK, NULL};
    const struct text_style style = {.colour = colour, .indent = INDENT};
    struct scene scene = {0};
    thinice_solver *solver = board_fits_judge(board) ? thinice_solver_new() : NULL;
    thinice_status status = solver ? scene_solve(&scene, board, solver, &limits) : THINICE_UNKNOWN;
    if (status == THINICE_SOLVED || status == THINICE_IMPOSSIBLE) {
        buffer_add_char(out, '\n');
        draw_text(out, &scene, &style);
        buffer_add_char(out, '\n');
    }
    scene_release(&scene);
    thinice_solver_free(solver);
}

static void add_wrong_answer(struct buffer *out, const struct trial *failure, bool colour)
{
    size_t index = failure->first_wrong, size = 0;
    const char *line = trial_line(failure, index, &size);
    const char *word = line + strspn(line, " \t");
    if (failure->count > 1) {
        buffer_printf(out, "For case %zu you print ", index + 1);
    } else {
        buffer_add_text(out, "You print ");
    }
    write_printable(out, word, strcspn(word, " \t\r\n"));
    buffer_add_text(out, "; the answer is ");
    add_truth(out, failure->boards[0].puzzle, failure->truths[index]);
    buffer_add_text(out, ".\n");
    add_picture(out, &failure->boards[index], colour);
}

static void add_bad_form(struct buffer *out, const struct trial *failure)
{
    if (failure->lines == 0) {
        buffer_add_text(out, "You print nothing. A judge gives the input on standard input, and "
                             "reads standard output.\n");
        return;
    }
    buffer_add_text(
        out,
        failure->fault == FAULT_FLOOD
            ? "You print without end. Does reading stop at the terminator, and keep its place?\n"
            : "You print:\n");
    add_lines(out, &failure->run.output, SHOWN_OUTPUT_LINES, INDENT);
    buffer_add_text(out, "The judge expects a line for each case, and nothing else:\n");
    struct buffer expected = {0};
    for (size_t index = 0; index < failure->count; index++) {
        add_truth(&expected, failure->boards[0].puzzle, failure->truths[index]);
        buffer_add_char(&expected, '\n');
    }
    add_lines(out, &expected, SHOWN_OUTPUT_LINES, INDENT);
    buffer_release(&expected);
}

static void add_what_happened(struct buffer *out, const struct grade *grade, bool colour)
{
    const struct trial *failure = &grade->findings.failure;
    switch (failure->fault) {
    case FAULT_ANSWER:
        add_wrong_answer(out, failure, colour);
        break;
    case FAULT_CRASH:
        if (failure->run.signal) {
            buffer_printf(out, "Your program is killed by signal %d (%s).\n", failure->run.signal,
                          strsignal(failure->run.signal));
        } else {
            buffer_printf(out, "Your program exits with code %d.\n", failure->run.exit_code);
        }
        break;
    case FAULT_TIME:
        buffer_printf(out, "Your program is still running after %g s.\n", grade->time_limit);
        break;
    case FAULT_MEMORY:
        buffer_printf(out, "Your program needs more than %d MiB.\n",
                      (int)(grade->memory_bytes >> 20));
        break;
    default:
        add_bad_form(out, failure);
    }
}

static void add_explanation(struct buffer *out, const struct grade *grade)
{
    const struct explanation *explanation = &grade->findings.explanation;
    if (explanation->mistake != MISTAKE_NONE) {
        const struct mistake_entry *entry = mistake_entry(explanation->mistake);
        buffer_printf(out, "Your program behaves like one that %s (%s), %s.\nHint: %s\n",
                      entry->behaviour, entry->id, buffer_text(&explanation->evidence),
                      entry->hint);
    } else if (grade->findings.failure.fault == FAULT_ANSWER) {
        buffer_add_text(out, "No known mistake matches.\n");
    }
}

static void add_compiler_warnings(struct buffer *out, const struct buffer *messages)
{
    int shown = 0;
    for (const char *line = buffer_text(messages); *line && shown < SHOWN_WARNINGS;) {
        size_t length = strcspn(line, "\n");
        if (memmem(line, length, ": warning: ", strlen(": warning: "))) {
            buffer_add_text(out, shown++ == 0 ? "The compiler warns:\n" : "");
            add_line(out, line, length, INDENT);
        }
        line += length + (line[length] != '\0');
    }
}

static void add_failure(struct buffer *out, const struct grade *grade,
                        const struct presentation *style)
{
    static const char *const TITLES[] = {[VERDICT_WA] = "Wrong answer",
                                         [VERDICT_RE] = "Runtime error",
                                         [VERDICT_TLE] = "Time limit exceeded",
                                         [VERDICT_MLE] = "Memory limit exceeded"};
    const struct findings *findings = &grade->findings;
    add_verdict_colour(out, findings->verdict, TITLES[findings->verdict], style->colour);
    if (findings->failed_file) {
        buffer_add_text(out, " on ");
        add_escaped(out, findings->failed_file);
    }
    buffer_printf(out, ", %son this input%s:\n", findings->failed_file ? "and " : "",
                  style->offers_saving ? " (add --save FILE to keep it)" : "");
    bool alike = findings->explanation.mistake == MISTAKE_NO_PARITY_CUT;
    add_lines(out, &findings->failure.input, alike ? SHOWN_SLOW_LINES : SHOWN_INPUT_LINES, INDENT);
    add_what_happened(out, grade, style->colour);
    add_explanation(out, grade);
}

void present_grade(struct buffer *out, const struct grade *grade, const struct presentation *style)
{
    const struct program *program = &grade->program;
    enum verdict verdict = grade->findings.verdict;
    add_warnings(out, &grade->findings);
    if (verdict == VERDICT_CE) {
        add_compile_error(out, program, style->colour);
        return;
    }
    if (verdict == VERDICT_AC) {
        add_pass(out, grade, style);
    } else {
        add_failure(out, grade, style);
    }
    for (const char *note = buffer_text(&program->notes); *note; note += strcspn(note, "\n") + 1) {
        buffer_add_text(out, "Note: ");
        add_line(out, note, strcspn(note, "\n"), 0);
    }
    add_lines(out, &grade->clues.text, SHOWN_MESSAGE_LINES, 0);
    if (verdict != VERDICT_AC) {
        add_compiler_warnings(out, &program->messages);
    }
}
