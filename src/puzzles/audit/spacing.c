#include "puzzles/audit/spacing.h"

#include "core/random.h"

static void end_line(struct spacing *spacing)
{
    spacing->pending |= (unsigned)spacing->after_return << UNTIDY_CRLF;
    if (!spacing->line_has_word) {
        spacing->pending |= 1U << UNTIDY_BLANK_LINES;
    } else if (spacing->after_blank) {
        spacing->pending |= 1U << UNTIDY_TRAILING_BLANKS;
    }
    spacing->line_has_word = spacing->after_blank = false;
}

static void add_letter(struct spacing *spacing, unsigned char letter)
{
    enum { BEGINS_WORD = 256 };
    bool begins = !spacing->line_has_word || spacing->after_blank || spacing->after_return;
    spacing->words_hash = random_mix(spacing->words_hash + letter + (begins ? BEGINS_WORD : 0));
    spacing->untidy |= spacing->pending;
    spacing->line_has_word = true;
    spacing->after_blank = false;
}

void spacing_add(struct spacing *spacing, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size; at++) {
        if (bytes[at] == '\n') {
            end_line(spacing);
        } else if (bytes[at] == ' ' || bytes[at] == '\t') {
            spacing->after_blank = true;
        } else if (bytes[at] != '\r') {
            add_letter(spacing, (unsigned char)bytes[at]);
        }
        spacing->after_return = bytes[at] == '\r';
    }
}
