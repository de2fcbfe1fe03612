#include "problem/any/reduce.h"

#include "problem/matching.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define NO_WORD SIZE_MAX

enum {
    LINES_TO_A_LIST = 3, /* how far below its count a list may begin */
    WORDS_IN_A_HEADER = 4
};

struct input_word {
    size_t start, length, line;
};

struct input_line {
    size_t start, first_word, words;
};

struct reducer {
    struct buffer *text, edited;
    struct buffer words, lines; /* of those structs; one more line marks the end */
    size_t word_count, line_count;
    edit_judge *judge;
    void *context;
    bool has_stopped, has_improved;
};

struct span {
    size_t first, count;
};

struct edit {
    size_t word; /* a number to replace, or NO_WORD */
    long long value;
    struct span dropped_lines;
    struct span cut_lines, columns; /* these lines lose these words */
    bool cuts_letters;              /* or these letters of their one word */
};

static const struct input_word *word_at(const struct reducer *reducer, size_t index)
{
    return (const struct input_word *)(const void *)reducer->words.bytes + index;
}

static const struct input_line *line_at(const struct reducer *reducer, size_t index)
{
    return (const struct input_line *)(const void *)reducer->lines.bytes + index;
}

static void split(struct reducer *reducer)
{
    const char *text = buffer_text(reducer->text);
    size_t size = reducer->text->size;
    buffer_clear(&reducer->words);
    buffer_clear(&reducer->lines);
    reducer->word_count = reducer->line_count = 0;
    for (size_t at = 0; at < size; at++, reducer->line_count++) {
        struct input_line line = {at, reducer->word_count, 0};
        while (at < size && text[at] != '\n') {
            struct input_word word = {at, 0, reducer->line_count};
            while (at < size && !is_white(text[at])) {
                at++, word.length++;
            }
            if (word.length > 0) {
                buffer_add(&reducer->words, &word, sizeof word);
                line.words++, reducer->word_count++;
            } else {
                at++;
            }
        }
        buffer_add(&reducer->lines, &line, sizeof line);
    }
    const struct input_line end = {size, reducer->word_count, 0};
    buffer_add(&reducer->lines, &end, sizeof end);
    if (reducer->words.failed || reducer->lines.failed) {
        reducer->has_stopped = true;
        reducer->word_count = reducer->line_count = 0;
    }
}

/* False unless the word is an integer of at most 18 digits. */
static bool read_number(const struct reducer *reducer, size_t index, long long *value)
{
    const struct input_word *word = word_at(reducer, index);
    const char *start = reducer->text->bytes + word->start;
    size_t sign = *start == '-', digits = strspn(start + sign, "0123456789");
    bool is_number = digits > 0 && digits <= 18 && sign + digits == word->length;
    *value = is_number ? strtoll(start, NULL, 10) : 0;
    return is_number;
}

/* The word's value if it could be a count of something in this text, and else 0. */
static size_t count_at(const struct reducer *reducer, size_t index)
{
    long long value;
    return index < reducer->word_count && read_number(reducer, index, &value) && value > 0 &&
                   (unsigned long long)value <= reducer->text->size
               ? (size_t)value
               : 0;
}

static size_t width_of(const struct reducer *reducer, size_t index, bool in_letters)
{
    const struct input_line *line = line_at(reducer, index);
    return !in_letters        ? line->words
           : line->words == 1 ? word_at(reducer, line->first_word)->length
                              : 0;
}

/* ---- One edit -------------------------------------------------------------------------------- */

static bool holds(struct span span, size_t index)
{
    return index >= span.first && index - span.first < span.count;
}

static void write_edited_line(struct reducer *reducer, const struct edit *edit, size_t index)
{
    const struct input_line *line = line_at(reducer, index);
    struct buffer *out = &reducer->edited;
    bool is_cut = holds(edit->cut_lines, index);
    size_t start = out->size;
    for (size_t column = 0; column < line->words; column++) {
        const struct input_word *word = word_at(reducer, line->first_word + column);
        if (is_cut && !edit->cuts_letters && holds(edit->columns, column)) {
            continue;
        }
        buffer_add_text(out, out->size > start ? " " : "");
        if (line->first_word + column == edit->word) {
            buffer_printf(out, "%lld", edit->value);
            continue;
        }
        for (size_t letter = 0; letter < word->length; letter++) {
            if (!is_cut || !edit->cuts_letters || !holds(edit->columns, letter)) {
                buffer_add_char(out, reducer->text->bytes[word->start + letter]);
            }
        }
    }
    buffer_add_char(out, '\n');
}

static enum edit_outcome try_edit(struct reducer *reducer, struct edit edit)
{
    if (reducer->has_stopped) {
        return EDIT_STOP;
    }
    buffer_clear(&reducer->edited);
    for (size_t index = 0; index < reducer->line_count; index++) {
        const struct input_line *line = line_at(reducer, index);
        if (holds(edit.dropped_lines, index)) {
            continue;
        }
        if (holds(edit.cut_lines, index) ||
            holds((struct span){line->first_word, line->words}, edit.word)) {
            write_edited_line(reducer, &edit, index);
        } else {
            buffer_add(&reducer->edited, reducer->text->bytes + line->start,
                       line[1].start - line->start);
        }
    }
    enum edit_outcome outcome = reducer->edited.failed ? EDIT_STOP
                                : reducer->edited.size == 0
                                    ? EDIT_INVALID
                                    : reducer->judge(reducer->context, &reducer->edited);
    reducer->has_stopped = outcome == EDIT_STOP;
    if (outcome == EDIT_KEPT) {
        struct buffer former = *reducer->text;
        *reducer->text = reducer->edited;
        reducer->edited = former;
        reducer->has_improved = true;
        split(reducer);
    }
    return outcome;
}

/* ---- Lists ----------------------------------------------------------------------------------- */

/* Deletes stretches of a list, long ones first. `list` is the edit that deletes all of it but for
 * its counts, which are 1 where it has lines or columns. If the validator refuses the first few
 * edits, there is no such list. No line is emptied, as many validators overlook that. */
static void shorten_list(struct reducer *reducer, struct edit list, size_t length)
{
    int doubts = 0;
    for (size_t run = (length + 1) / 2; run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
        for (size_t first = 0;
             first + run <= length && (run < length || list.cut_lines.count == 0);) {
            struct edit edit = list;
            edit.value = (long long)(length - run);
            edit.columns = (struct span){list.columns.first + first, run};
            edit.dropped_lines =
                (struct span){list.dropped_lines.first + first, list.dropped_lines.count * run};
            enum edit_outcome outcome = try_edit(reducer, edit);
            doubts = outcome == EDIT_INVALID && doubts >= 0 ? doubts + 1 : -1;
            if (outcome == EDIT_STOP || doubts == 3) {
                return;
            }
            if (outcome == EDIT_KEPT) {
                length -= run;
                list.cut_lines.count -= list.cut_lines.count > 0 ? edit.dropped_lines.count : 0;
            } else {
                first += run;
            }
        }
    }
}

/* The count may announce the width of some lines below it, or both sides of a square. */
static void shorten_rows(struct reducer *reducer, size_t word, bool in_letters)
{
    size_t line = word_at(reducer, word)->line, first = line + 1, count = count_at(reducer, word);
    while (first < reducer->line_count && first < line + LINES_TO_A_LIST &&
           width_of(reducer, first, in_letters) != count) {
        first++;
    }
    size_t rows = 0;
    while (first + rows < reducer->line_count &&
           width_of(reducer, first + rows, in_letters) == count) {
        rows++;
    }
    struct edit list = {word, .cut_lines = {first, rows}, .cuts_letters = in_letters};
    if (rows > 0 && count > 0) {
        shorten_list(reducer, list, count);
    }
    if (rows > 1 && count > 0 && count_at(reducer, word) == count) {
        list.cut_lines.count = rows >= count ? count : 1;
        list.dropped_lines = (struct span){first, rows >= count};
        shorten_list(reducer, list, count);
    }
}

static void shorten_lists_of(struct reducer *reducer, size_t word)
{
    size_t line = word_at(reducer, word)->line, count = count_at(reducer, word);
    size_t column = word - line_at(reducer, line)->first_word;
    if (count == line_at(reducer, line)->words - column - 1) {
        shorten_list(reducer,
                     (struct edit){word, .cut_lines = {line, 1}, .columns = {column + 1, 0}},
                     count);
    }
    if (line_at(reducer, line)->words > WORDS_IN_A_HEADER) {
        return;
    }
    shorten_rows(reducer, word, false);
    shorten_rows(reducer, word, true);
    /* Its lines come next, or after one other, or last of all. */
    for (size_t place = 1; place <= LINES_TO_A_LIST; place++) {
        count = count_at(reducer, word);
        size_t first = place < LINES_TO_A_LIST ? line + place : reducer->line_count - count;
        /* A tree of so many vertices has one line fewer. */
        if (count > 0 && count <= reducer->line_count && first + count <= reducer->line_count + 1 &&
            (place < LINES_TO_A_LIST || first >= line + place)) {
            shorten_list(reducer, (struct edit){word, .dropped_lines = {first, 1}}, count);
        }
    }
}

/* ---- Whole cases ----------------------------------------------------------------------------- */

/* The lines of a case that begins here might be 1 to 3, or its header and as many as that says. */
static size_t guess_case_length(const struct reducer *reducer, size_t index, size_t guess)
{
    const struct input_line *line = line_at(reducer, index);
    if (guess >= line->words || line->words > WORDS_IN_A_HEADER) {
        return guess >= WORDS_IN_A_HEADER ? guess - WORDS_IN_A_HEADER + 1 : 0;
    }
    size_t count = count_at(reducer, line->first_word + guess);
    return count > 0 ? 1 + count : 0;
}

/* Tries to delete each case of a file that holds several, whether or not its first line counts
 * them. Once the validator accepts a deletion, the next case is known to begin where that ended. */
static void drop_cases(struct reducer *reducer, bool are_counted)
{
    for (size_t first = are_counted; first < reducer->line_count;) {
        size_t count = count_at(reducer, 0), length = 0;
        enum edit_outcome outcome = EDIT_INVALID;
        if (are_counted && (count < 2 || line_at(reducer, 0)->words != 1)) {
            return;
        }
        for (size_t guess = 0;
             guess < WORDS_IN_A_HEADER + LINES_TO_A_LIST && outcome == EDIT_INVALID; guess++) {
            length = guess_case_length(reducer, first, guess);
            if (length > 0 && first + length <= reducer->line_count) {
                outcome =
                    try_edit(reducer, (struct edit){are_counted ? 0 : NO_WORD, (long long)count - 1,
                                                    .dropped_lines = {first, length}});
            }
        }
        if (outcome == EDIT_INVALID || outcome == EDIT_STOP) {
            return;
        }
        first += outcome == EDIT_KEPT ? 0 : length;
    }
}

/* ---- The passes ------------------------------------------------------------------------------ */

static void shorten_uncounted_lists(struct reducer *reducer)
{
    for (size_t line = 0; line < reducer->line_count && !reducer->has_stopped; line++) {
        bool in_letters = line_at(reducer, line)->words == 1;
        size_t width = width_of(reducer, line, in_letters);
        long long value;
        if (in_letters
                ? width > 1 && !read_number(reducer, line_at(reducer, line)->first_word, &value)
                : width > WORDS_IN_A_HEADER) {
            shorten_list(reducer,
                         (struct edit){NO_WORD, .cut_lines = {line, 1}, .cuts_letters = in_letters},
                         width);
        }
    }
}

/* Tries 0 and 1, then bisects. A number that the validator refuses three times is left alone. */
static void lower_number(struct reducer *reducer, size_t word)
{
    long long value, low = 0;
    read_number(reducer, word, &value);
    long long sign = value < 0 ? -1 : 1, high = value * sign;
    for (int tries = 0, refusals = 0; low < high && refusals < 3; tries++) {
        long long middle = tries < 2 ? low : low + (high - low) / 2;
        enum edit_outcome outcome = try_edit(reducer, (struct edit){word, .value = sign * middle});
        refusals += outcome == EDIT_INVALID;
        high = outcome == EDIT_KEPT ? middle : high;
        low = outcome == EDIT_KEPT ? low : middle + 1;
        /* The last digits of a large number tell a reader nothing. */
        if (outcome == EDIT_STOP || high - low < high / 2 - 8) {
            return;
        }
    }
}

void reduce_text(struct buffer *text, edit_judge *judge, void *context)
{
    struct reducer reducer = {.text = text, .judge = judge, .context = context};
    split(&reducer);
    do {
        reducer.has_improved = false;
        shorten_list(&reducer, (struct edit){NO_WORD, .dropped_lines = {0, 1}}, reducer.line_count);
        drop_cases(&reducer, true);
        drop_cases(&reducer, false);
        for (size_t word = 0; word < reducer.word_count && !reducer.has_stopped; word++) {
            if (count_at(&reducer, word) > 0) {
                shorten_lists_of(&reducer, word);
            }
        }
        shorten_uncounted_lists(&reducer);
        for (size_t word = 0; word < reducer.word_count && !reducer.has_stopped; word++) {
            lower_number(&reducer, word);
        }
    } while (reducer.has_improved && !reducer.has_stopped);
    buffer_release(&reducer.edited);
    buffer_release(&reducer.words);
    buffer_release(&reducer.lines);
}
