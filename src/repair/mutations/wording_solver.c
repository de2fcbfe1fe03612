/* Solves for the texts and formats by backtracking. It walks along the probe's output and the
 * expected one together. A text or a format is chosen where it is first met, and holds from then
 * on, so one that fits a single case by chance fails on the next. */
#include "repair/mutations/rewording.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COST_OF_PRINT = 10, /* for the first change in one */
    COST_OF_PART = 2,   /* for each text or format */
    COST_OF_CODE = 3,   /* more, for a new statement, a separator or a dropped value */
    COST_OF_WRONG_CASE = 25,
    HIGHEST_COST = 160,
    LONGEST_NEW_TEXT = 48,
    LONGEST_SEPARATOR = 3,
    LONGEST_NUMBER = 64,
    MOST_STEPS = 1500000
};

static const char *const REAL_FORMATS[] = {".2f", ".1f", ".3f", ".0f", ".4f", ".5f", "f", ".8f"};
static const char *const WIDTHS[] = {"", "02", "03", "04", "2", "3", "4", "5", "6", "8"};

struct solver {
    const struct prints *prints;
    const struct transcripts *transcripts;
    const char *known_words;
    bool rough;
    long steps;
    int bound; /* only a cheaper solution is wanted */
    bool solved;
    bool chosen[MOST_PRINTS][2 * MOST_VALUES + 1]; /* texts and values, by turns */
    struct rewording now, *best;
};

/* How far the two outputs of a case have been matched. */
struct match_point {
    int transcript, wrong_cases, cost;
    const char *marked, *expected;
};

static void advance(struct solver *solver, struct match_point place);

/* Returns the rest of `expected` after the text; NULL if it does not begin so. Accepts NULL. */
static const char *match(const struct solver *solver, const char *expected, const char *text,
                         size_t size)
{
    bool free = solver->transcripts->ends_are_free;
    for (const char *end = text + size; expected && text < end; text++) {
        const char *next = expected + (free && *text == '\n' ? strspn(expected, " \t") : 0);
        if (*next == *text) {
            expected = next + 1;
        } else if (!free || !strchr(*next ? " \t" : " \t\n", *text) || (*next && *next != '\n')) {
            expected = NULL;
        }
    }
    return expected;
}

/* The probe prints reals with all their digits, and other values in the program's own format. */
static const char *match_value(const struct solver *solver, const char *expected,
                               const struct printed_value *own, const struct printed_value *value,
                               const char *text, size_t size)
{
    char shown[LONGEST_NUMBER], *end;
    const char *format = value->format, *point = strchr(format, '.');
    double number = strtod(text, &end);
    bool numeric = size > 0 && end == text + size && !strpbrk(format, "cs");
    bool real = strchr(format, 'f'), reformatted = real || strcmp(format, own->format) != 0;
    if (!value->code) {
        return expected;
    }
    if (reformatted && (!numeric || (!real && memchr(text, '.', size)))) {
        return NULL;
    }
    if (solver->rough && numeric) {
        const char *digits = expected + strspn(expected, " ");
        number = isdigit((unsigned char)digits[*digits == '-']) ? strtod(digits, NULL) : number;
    }
    if (reformatted || (solver->rough && numeric && !memchr(text, '.', size))) {
        int width = (int)strtol(format, NULL, 10);
        int places = !real ? 0 : point ? (int)strtol(point + 1, NULL, 10) : 6;
        snprintf(shown, sizeof shown, format[0] == '0' ? "%0*.*f" : "%*.*f", width, places, number);
        return match(solver, expected, shown, strlen(shown));
    }
    return match(solver, expected, text, size);
}

static bool is_alphabetic(char letter)
{
    return isalpha((unsigned char)letter) || (unsigned char)letter >= 0x80;
}

const char *find_word(const char *text, const char *word, size_t size, bool any_case)
{
    for (const char *at = text; *at; at++) {
        size_t same = 0;
        while (same < size && (any_case ? (at[same] | 32) == (word[same] | 32) && at[same]
                                        : at[same] == word[same])) {
            same++;
        }
        if (same == size && !is_alphabetic(at[size]) && (at == text || !is_alphabetic(at[-1]))) {
            return at;
        }
    }
    return NULL;
}

/* A word that another print has already is missing because the wrong branch ran. */
static bool may_add_word(const struct solver *solver, const char *word, size_t size)
{
    int cases = 0;
    for (int index = 0; index < solver->prints->count; index++) {
        if (find_word(solver->prints->items[index].wording.texts[0], word, size, false) &&
            solver->prints->items[index].wording.value_count == 0) {
            return false;
        }
    }
    for (int index = 0; index < solver->transcripts->count; index++) {
        const struct transcript *one = &solver->transcripts->items[index];
        cases += find_word(buffer_text(&one->expected), word, size, false) &&
                 !find_word(buffer_text(&one->input), word, size, true);
    }
    return cases >= 2 || find_word(solver->known_words, word, size, false);
}

/* How much of the expected output may become a text. An answer must never be written into the
 * program, so the text ends before a new digit or a word that is not a fixed part of the output. */
static size_t longest_text(const struct solver *solver, const char *old, const char *expected)
{
    size_t size = 0;
    while (expected[size] &&
           (!isdigit((unsigned char)expected[size]) || strchr(old, expected[size]))) {
        size_t word = 0;
        while (is_alphabetic(expected[size + word])) {
            word++;
        }
        if (size + word >= LONGEST_NEW_TEXT ||
            (word > 0 && !find_word(old, expected + size, word, true) &&
             !may_add_word(solver, expected + size, word))) {
            break;
        }
        size += word > 0 ? word : 1;
    }
    return size;
}

static void try_change(struct solver *solver, struct match_point place, int print, int cost)
{
    bool first = solver->now.changes[print]++ == 0;
    place.cost += cost + COST_OF_PART + (first ? COST_OF_PRINT : 0) +
                  (solver->prints->items[print].is_added ? COST_OF_CODE : 0);
    advance(solver, place);
    solver->now.changes[print]--;
}

static void choose_text(struct solver *solver, struct match_point place, int print, int part)
{
    const struct print *own = &solver->prints->items[print];
    struct wording *wording = &solver->now.wordings[print];
    const char *old = own->wording.texts[part];
    char *text = wording->texts[part];
    advance(solver, place);
    size_t longest = longest_text(solver, old, place.expected);
    for (size_t size = 0; size <= longest; size++) {
        if (size > 0 && is_alphabetic(place.expected[size - 1]) &&
            is_alphabetic(place.expected[size])) {
            continue;
        }
        snprintf(text, LONGEST_TEXT, "%.*s", (int)size, place.expected);
        if (strcmp(text, old) != 0) {
            try_change(solver, place, print, !old[0] && part == 0);
        }
        if (part < wording->value_count || !own->more_rounds[0]) {
            continue;
        }
        /* In a loop's last round the separator does not show, so the old text suggests it. */
        const char *rest = place.marked[3] == MORE_MARK                 ? place.expected + size
                           : strncmp(old, text, size) == 0 && old[size] ? old + size
                                                                        : " ";
        for (size_t count = 1; count <= LONGEST_SEPARATOR && count <= strspn(rest, " \t\n,;");
             count++) {
            snprintf(wording->separator, LONGEST_TEXT, "%.*s", (int)count, rest);
            try_change(solver, place, print, COST_OF_CODE);
        }
        wording->separator[0] = '\0';
    }
    memcpy(text, old, LONGEST_TEXT);
}

static void choose_format(struct solver *solver, struct match_point place, int print, int part)
{
    const struct printed_value *own = &solver->prints->items[print].wording.values[part];
    struct printed_value *value = &solver->now.wordings[print].values[part];
    const char *letters = own->format + strspn(own->format, "-+0123456789.");
    advance(solver, place);
    for (size_t index = 0; own->is_real && index < COUNT_OF(REAL_FORMATS); index++) {
        snprintf(value->format, LONGEST_FORMAT, "%s", REAL_FORMATS[index]);
        try_change(solver, place, print, 0);
    }
    for (size_t index = !letters[0]; !strpbrk(letters, "fegcs") && index < COUNT_OF(WIDTHS);
         index++) {
        snprintf(value->format, LONGEST_FORMAT, "%s%.4s", WIDTHS[index],
                 letters[0] ? letters : "d");
        if (strcmp(value->format, own->format) != 0) {
            /* " %d" is likelier than "%2d", which agrees with it on one digit. */
            try_change(solver, place, print, WIDTHS[index][0] > '0' ? COST_OF_CODE : 0);
        }
    }
    *value = *own;
    value->code = NULL;
    try_change(solver, place, print, COST_OF_CODE);
    *value = *own;
}

static void begin_case(struct solver *solver, struct match_point place)
{
    if (place.transcript == solver->transcripts->count) {
        if (place.cost < solver->bound) {
            *solver->best = solver->now;
            solver->bound = place.cost;
            solver->solved = true;
        }
        return;
    }
    const struct transcript *next = &solver->transcripts->items[place.transcript++];
    place.marked = buffer_text(&next->marked);
    place.expected = buffer_text(&next->expected);
    advance(solver, place);
    if (solver->rough && 3 * ++place.wrong_cases <= 2 * solver->transcripts->count) {
        place.cost += COST_OF_WRONG_CASE;
        begin_case(solver, place);
    }
}

/* Chooses the text at this mark or else the value after it. False if both are chosen already. */
static bool choose(struct solver *solver, struct match_point place, int print, int part)
{
    bool *chosen = &solver->chosen[print][2 * (size_t)part], ran = solver->now.ran[print];
    bool is_value = chosen[0];
    if (is_value && (part == solver->now.wordings[print].value_count || chosen[1])) {
        return false;
    }
    chosen[is_value] = solver->now.ran[print] = true;
    (is_value ? choose_format : choose_text)(solver, place, print, part);
    chosen[is_value] = false;
    solver->now.ran[print] = ran;
    return true;
}

static void advance(struct solver *solver, struct match_point place)
{
    static const char MARKS[] = {TEXT_MARK, '\0'};
    while (place.cost < solver->bound && solver->steps++ < MOST_STEPS) {
        size_t unmarked = strcspn(place.marked, MARKS);
        place.expected = match(solver, place.expected, place.marked, unmarked);
        place.marked += unmarked;
        if (!place.expected) {
            return;
        }
        if (!place.marked[0]) {
            if (!place.expected[solver->transcripts->ends_are_free ? strspn(place.expected, " \t\n")
                                                                   : 0]) {
                begin_case(solver, place);
            }
            return;
        }
        int print = place.marked[1] - '0', part = print < 0 ? -1 : place.marked[2] - '0';
        if (part < 0 || print >= solver->prints->count ||
            part > solver->now.wordings[print].value_count) {
            return;
        }
        const struct wording *wording = &solver->now.wordings[print];
        const char *text = wording->texts[part];
        const char *rest = match(solver, place.expected, text, strlen(text));
        if ((!rest && solver->chosen[print][2 * (size_t)part]) ||
            choose(solver, place, print, part)) {
            return;
        }
        place.marked += 3;
        if (part < wording->value_count) {
            size_t size = strcspn(place.marked, MARKS);
            rest = match_value(solver, rest, &solver->prints->items[print].wording.values[part],
                               &wording->values[part], place.marked, size);
            place.marked += size;
        } else if (place.marked[0] == MORE_MARK) {
            rest = match(solver, rest, wording->separator, strlen(wording->separator));
            place.marked++;
        }
        place.expected = rest;
    }
}

/* The bound on the cost grows by stages, so that a small change is not lost among large ones. */
enum fit solve_wordings(const struct prints *prints, const struct transcripts *transcripts,
                        const char *known_words, struct rewording *best)
{
    struct solver *solver = calloc(1, sizeof *solver);
    if (!solver) {
        return FIT_NONE;
    }
    solver->prints = prints;
    solver->transcripts = transcripts;
    solver->known_words = known_words;
    solver->best = best;
    for (int index = 0; index < prints->count; index++) {
        solver->now.wordings[index] = prints->items[index].wording;
    }
    for (int pass = 0; pass < 2 && !solver->solved; pass++) {
        solver->rough = pass == 1;
        solver->steps = 0;
        for (int bound = 2 * COST_OF_PRINT; bound <= HIGHEST_COST && !solver->solved; bound *= 2) {
            solver->bound = bound;
            begin_case(solver, (struct match_point){0});
        }
    }
    enum fit fit = !solver->solved ? FIT_NONE : solver->rough ? FIT_ROUGH : FIT_EXACT;
    free(solver);
    return fit;
}
