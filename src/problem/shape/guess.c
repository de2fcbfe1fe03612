/* Guesses a shape from a sample input. A case is taken to be a header of a few integers and then up
 * to three parts whose sizes the header gives. Every such layout is tried, the plainest first, and
 * the first that accounts for the whole sample is written out with the values seen in it. */
#include "messages/messages.h"
#include "problem/shape/shape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"

enum { MOST_HEADER = 4, MOST_PARTS = 3, MOST_COLUMNS = 6 };

static const char NAMES[MOST_HEADER] = {'n', 'm', 'k', 'q'};

/* What has been seen at one place of the layout. */
struct seen_values {
    int64_t least, most;
    size_t longest;
    bool has_text;
    int uses[128]; /* of each character */
};

/* A part's lines and the items on each are either one, or counted by a value of the header. */
enum part_kind { PART_GRID, PART_MATRIX, PART_LIST, PART_WORD, PART_ROWS, PART_LINE, PART_KINDS };

struct sample_part {
    enum part_kind kind;
    int rows, width; /* indices in the header */
    int columns;     /* where no value counts them; 0 until a line is seen */
    struct seen_values values[MOST_COLUMNS];
};

enum framing { FRAMING_ONE_CASE, FRAMING_LAST_LINE, FRAMING_COUNT, FRAMING_END_OF_FILE, FRAMINGS };

struct sample_layout {
    enum framing framing;
    struct sample_part header, parts[MOST_PARTS];
    int part_count, cases;
    const char *at;
    bool records; /* the values seen, which is slow enough to be left until a layout fits */
};

static bool has_rows(enum part_kind kind)
{
    return kind == PART_GRID || kind == PART_MATRIX || kind == PART_ROWS;
}

static bool has_width(enum part_kind kind)
{
    return kind != PART_ROWS && kind != PART_LINE;
}

static bool is_text(enum part_kind kind)
{
    return kind == PART_GRID || kind == PART_WORD;
}

static void record_word(struct seen_values *seen, const char *word, size_t length, int64_t value)
{
    seen->least = seen->longest == 0 || value < seen->least ? value : seen->least;
    seen->most = value > seen->most ? value : seen->most;
    seen->longest = length > seen->longest ? length : seen->longest;
    for (size_t i = 0; i < length; i++) {
        seen->uses[(unsigned char)word[i]]++;
    }
}

/* Reads a line of the part. Stores its first few numbers, or -1 for words that are none. */
static bool match_line(struct sample_layout *layout, struct sample_part *part, int64_t width,
                       int64_t numbers[MOST_COLUMNS])
{
    const char *at = layout->at + strspn(layout->at, BLANKS "\n");
    int count = 0;
    for (; *at != '\0' && *at != '\n'; count++) {
        char *end = NULL;
        size_t length = strcspn(at, BLANKS "\n");
        int64_t value = strtoll(at, &end, 10);
        bool is_number = end == at + length && value > INT64_MIN && value < INT64_MAX;
        if (is_text(part->kind)     ? (int64_t)length != width
            : has_width(part->kind) ? !is_number
                                    : count == MOST_COLUMNS) {
            return false;
        }
        if (count < MOST_COLUMNS) {
            numbers[count] = is_number ? value : -1;
        }
        if (layout->records) {
            struct seen_values *seen = &part->values[has_width(part->kind) ? 0 : count];
            seen->has_text |= !is_number;
            record_word(seen, at, length, value);
        }
        at += length + strspn(at + length, BLANKS);
    }
    layout->at = at;
    part->columns = part->columns == 0 ? count : part->columns;
    return count > 0 && count == (is_text(part->kind)     ? 1
                                  : has_width(part->kind) ? width
                                                          : part->columns);
}

static bool match_case(struct sample_layout *layout)
{
    int64_t header[MOST_COLUMNS] = {0}, unused[MOST_COLUMNS];
    if (!match_line(layout, &layout->header, 0, header)) {
        return false;
    }
    for (struct sample_part *part = layout->parts; part < layout->parts + layout->part_count;
         part++) {
        int64_t rows = has_rows(part->kind) ? header[part->rows] : 1;
        if (part->rows >= layout->header.columns || part->width >= layout->header.columns ||
            rows < 0) {
            return false;
        }
        for (; rows > 0; rows--) {
            if (!match_line(layout, part, header[part->width], unused)) {
                return false;
            }
        }
    }
    layout->cases++;
    return true;
}

static bool is_at_end(const char *text)
{
    return text[strspn(text, BLANKS "\n")] == '\0';
}

/* A last line such as "0 0" or "-1". */
static bool is_at_terminator(const char *text)
{
    text += strspn(text, BLANKS "\n");
    return (*text == '0' && is_at_end(text + strspn(text, "0" BLANKS))) ||
           (*text == '-' && is_at_end(text + strspn(text, "-1" BLANKS)));
}

static bool match_sample(struct sample_layout *layout, const char *sample)
{
    struct sample_part first = {.kind = PART_LINE, .columns = 1};
    int64_t count[MOST_COLUMNS] = {1};
    layout->at = sample;
    layout->cases = layout->header.columns = 0;
    for (int i = 0; i < layout->part_count; i++) {
        layout->parts[i].columns = 0;
    }
    if (layout->framing == FRAMING_COUNT && !match_line(layout, &first, 0, count)) {
        return false;
    }
    bool has_last_line = layout->framing == FRAMING_LAST_LINE;
    while (!(has_last_line ? is_at_terminator(layout->at) : is_at_end(layout->at))) {
        if (!match_case(layout)) {
            return false;
        }
    }
    bool is_counted = layout->framing == FRAMING_ONE_CASE || layout->framing == FRAMING_COUNT;
    return is_counted ? layout->cases == count[0] : layout->cases > 0;
}

/* Tries every choice for the parts from `index` on. */
static bool find_parts(struct sample_layout *layout, int index, const char *sample)
{
    if (index == layout->part_count) {
        return match_sample(layout, sample);
    }
    struct sample_part *part = &layout->parts[index];
    for (int choice = 0; choice < PART_KINDS * MOST_HEADER * MOST_HEADER; choice++) {
        part->kind = (enum part_kind)(choice / MOST_HEADER / MOST_HEADER);
        part->rows = choice / MOST_HEADER % MOST_HEADER;
        part->width = choice % MOST_HEADER;
        bool is_square = has_rows(part->kind) && has_width(part->kind) && part->rows == part->width;
        if ((has_rows(part->kind) || part->rows == 0) &&
            (has_width(part->kind) || part->width == 0) && !(is_square && part->rows > 0) &&
            find_parts(layout, index + 1, sample)) {
            return true;
        }
    }
    return false;
}

/* The characters that were seen so many times (if `is_equal`), or any other number of times. */
static void write_characters(struct buffer *out, const struct seen_values *seen, int uses,
                             bool is_equal)
{
    char quote = seen->uses['"'] > 0 ? '\'' : '"';
    buffer_add_char(out, quote);
    for (int letter = '!'; letter <= '~'; letter++) {
        int seen_uses = seen->uses[letter];
        if (seen_uses > 0 && letter != quote && (seen_uses == uses) == is_equal) {
            buffer_add_char(out, (char)letter);
        }
    }
    buffer_add_char(out, quote);
}

static void write_values(struct buffer *out, const struct seen_values *seen)
{
    if (seen->has_text) {
        buffer_printf(out, "word(1..%zu, ", seen->longest);
        write_characters(out, seen, 0, false);
        buffer_add_char(out, ')');
    } else {
        buffer_printf(out, "%" PRId64 "..%" PRId64, seen->least < 1 ? seen->least : 1,
                      seen->most > 1 ? seen->most : 1);
    }
}

/* The letters of a grid that were seen once in each case are taken to stand once in every grid. */
static int uses_of_once(const struct seen_values *seen, int cases)
{
    int once = 0, others = 0;
    for (int letter = '!'; letter <= '~'; letter++) {
        once += seen->uses[letter] == cases;
        others += seen->uses[letter] > 0 && seen->uses[letter] != cases;
    }
    return once > 0 && others > 0 ? cases : 0;
}

static void write_part(struct buffer *out, const struct sample_part *part, int cases, int indent)
{
    char rows = NAMES[part->rows], width = NAMES[part->width];
    bool repeats = has_rows(part->kind) && part->kind != PART_GRID;
    if (repeats) {
        buffer_printf(out, "%*srepeat %c\n", indent, "", rows);
    }
    buffer_printf(out, "%*s", indent + 2 * repeats, "");
    int once = part->kind == PART_GRID ? uses_of_once(part->values, cases) : 0;
    if (part->kind == PART_GRID) {
        buffer_printf(out, "grid(%c, %c, ", rows, width);
    } else if (has_width(part->kind)) {
        buffer_printf(out, "%s(%c, ", part->kind == PART_WORD ? "word" : "ints", width);
    }
    if (is_text(part->kind)) {
        write_characters(out, part->values, once, false);
    }
    if (once > 0) {
        buffer_add_text(out, ", ");
        write_characters(out, part->values, once, true);
    }
    for (int i = 0; !is_text(part->kind) && i < (has_width(part->kind) ? 1 : part->columns); i++) {
        buffer_add(out, " ", i > 0);
        write_values(out, &part->values[i]);
    }
    buffer_add_text(out, has_width(part->kind) ? ")\n" : "\n");
    if (repeats) {
        buffer_printf(out, "%*send\n", indent, "");
    }
}

static void write_layout(struct buffer *out, const struct sample_layout *layout)
{
    int indent = layout->framing == FRAMING_ONE_CASE ? 0 : 2;
    if (indent > 0) {
        buffer_add_text(out,
                        layout->framing == FRAMING_COUNT ? "t=1..3\nrepeat t\n" : "repeat 1..3\n");
    }
    for (int i = 0; i < layout->header.columns; i++) {
        buffer_printf(out, "%*s", i == 0 ? indent : 1, "");
        if (i < MOST_HEADER && !layout->header.values[i].has_text) {
            buffer_printf(out, "%c=", NAMES[i]);
        }
        write_values(out, &layout->header.values[i]);
    }
    buffer_add_char(out, '\n');
    for (int i = 0; i < layout->part_count; i++) {
        write_part(out, &layout->parts[i], layout->cases, indent);
    }
    buffer_add_text(out, indent > 0 ? "end\n" : "");
    if (layout->framing == FRAMING_LAST_LINE) {
        const char *last = layout->at + strspn(layout->at, BLANKS "\n");
        buffer_printf(out, "%.*s\n", (int)strcspn(last, "\r\n"), last);
    }
}

bool shape_guess(struct buffer *out, const struct buffer *sample)
{
    for (size_t i = 0; i < sample->size; i++) {
        unsigned char letter = (unsigned char)sample->bytes[i];
        if (letter > '~' || (letter < ' ' && letter != '\t' && letter != '\r' && letter != '\n')) {
            return false;
        }
    }
    /* Cases that run to the end of the file fit many samples by chance, so that framing waits until
     * the others have been tried with one part more. */
    struct sample_layout layout = {.header.kind = PART_LINE};
    for (int choice = 0; choice < FRAMINGS * (MOST_PARTS + 2); choice++) {
        layout.framing = (enum framing)(choice % FRAMINGS);
        layout.part_count = choice / FRAMINGS - (layout.framing == FRAMING_END_OF_FILE);
        if (layout.part_count >= 0 && layout.part_count <= MOST_PARTS &&
            find_parts(&layout, 0, buffer_text(sample))) {
            layout.records = true;
            match_sample(&layout, buffer_text(sample));
            buffer_add_text(out, tr("# This is a guess from one sample. Before you use it, check "
                                    "each line against the statement,\n# and put in the limits "
                                    "that it gives.\n"));
            write_layout(out, &layout);
            return true;
        }
    }
    return false;
}
