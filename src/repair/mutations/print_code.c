/* Writes a wording as the code that prints it. */
#include "repair/mutations/prints.h"

#include <string.h>

struct print_writer {
    struct buffer *out;
    const struct tree *tree;
    const struct print *print;
    struct wording wording; /* without its dropped values */
    bool has_formats;
};

/* Adds the inside of a string literal. The letters of `doubled` stand for themselves only so. */
static void add_escaped(struct buffer *out, const char *text, const char *doubled)
{
    for (; *text; text++) {
        const char *escaped = *text == '\'' ? NULL : strchr(ESCAPED_LETTERS, *text);
        if (escaped) {
            static const char NAMES[] = ESCAPE_NAMES;
            buffer_printf(out, "\\%c", NAMES[strcspn(ESCAPED_LETTERS, (char[]){*text, 0})]);
        } else if ((unsigned char)*text < ' ') {
            buffer_printf(out, "\\%03o", (unsigned)*text);
        } else {
            buffer_add(out, (char[]){*text, *text}, strchr(doubled, *text) ? 2 : 1);
        }
    }
}

static void add_quoted(struct buffer *out, const char *before, const char *text)
{
    buffer_printf(out, "%s\"", before);
    add_escaped(out, text, "");
    buffer_add_char(out, '"');
}

static void add_separator(const struct print_writer *writer, const char *before)
{
    const char *test = writer->print->more_rounds;
    buffer_add_text(writer->out, before);
    if (writer->print->style == STYLE_PYTHON) {
        add_quoted(writer->out, "", writer->wording.separator);
        buffer_printf(writer->out, " if %s else \"\"", test);
    } else {
        buffer_add_text(writer->out, test);
        add_quoted(writer->out, " ? ", writer->wording.separator);
        buffer_add_text(writer->out, " : \"\"");
    }
}

/* Takes the line end off the last text, for a call that prints one itself. */
static bool take_line_end(struct wording *wording)
{
    char *last = wording->texts[wording->value_count];
    size_t size = strlen(last);
    bool ends_line = size > 0 && last[size - 1] == '\n' && !wording->separator[0];
    last[size - ends_line] = '\0';
    return ends_line;
}

static void add_arguments(const struct print_writer *writer, const char *before_first)
{
    for (int index = 0; index < writer->wording.value_count; index++) {
        const struct printed_value *value = &writer->wording.values[index];
        buffer_printf(writer->out, "%s%.*s", index ? ", " : before_first, value->size, value->code);
    }
}

static void write_printf(const struct print_writer *writer)
{
    const struct wording *wording = &writer->wording;
    if (writer->print->stream.first) {
        buffer_printf(writer->out, "%.*s.", PHRASE_TEXT(writer->print->stream));
    }
    buffer_add_text(writer->out, "printf(\"");
    for (int index = 0; index <= wording->value_count; index++) {
        add_escaped(writer->out, wording->texts[index], "%");
        if (index < wording->value_count) {
            const char *format = wording->values[index].format;
            buffer_printf(writer->out, "%%%s", format[0] ? format : "s");
        }
    }
    buffer_add_text(writer->out, wording->separator[0] ? "%s\"" : "\"");
    add_arguments(writer, ", ");
    if (wording->separator[0]) {
        add_separator(writer, ", ");
    }
    buffer_add_char(writer->out, ')');
}

/* A stream's format is set by manipulators, of which those with arguments need <iomanip>. */
static void add_manipulators(const struct print_writer *writer, const char *format)
{
    const char *space = writer->print->stream.end - writer->print->stream.first > 1 ? "std::" : "";
    int digits = (int)strspn(format + 1, "0123456789");
    if (format[0] == '.') {
        buffer_printf(writer->out, " << %sfixed << %ssetprecision(%.*s)", space, space, digits,
                      format + 1);
    } else if (format[0] == '0') {
        buffer_printf(writer->out, " << %ssetfill('0') << %ssetw(%c)", space, space, format[1]);
    } else if (format[0] >= '1' && format[0] <= '9') {
        buffer_printf(writer->out, " << %ssetw(%c)", space, format[0]);
    }
}

/* Adds the texts and values with `joint` between them, and `before_first` before them. */
static void add_chain(const struct print_writer *writer, const char *before_first,
                      const char *joint)
{
    const struct wording *wording = &writer->wording;
    const char *before = before_first;
    bool adds = writer->print->style == STYLE_JAVA;
    for (int index = 0; index <= wording->value_count; index++) {
        /* In Java, two numbers with no text before them would be added up. */
        if (wording->texts[index][0] ||
            (adds && index == 1 && index < wording->value_count && !wording->texts[0][0])) {
            add_quoted(writer->out, before, wording->texts[index]);
            before = joint;
        }
        if (index < wording->value_count) {
            const struct printed_value *value = &wording->values[index];
            bool loose = adds && value->code[0] != '(' &&
                         strcspn(value->code, "+-?<>=&|^") < (size_t)value->size;
            add_manipulators(writer, value->format);
            buffer_printf(writer->out, "%s%s%.*s%s", before, loose ? "(" : "", value->size,
                          value->code, loose ? ")" : "");
            before = joint;
        }
    }
    if (wording->separator[0]) {
        buffer_add_text(writer->out, before);
        add_separator(writer, "(");
        buffer_add_char(writer->out, ')');
    }
}

static void write_python_print(struct print_writer *writer)
{
    struct wording *wording = &writer->wording;
    bool ends_line = take_line_end(wording), plain = !writer->has_formats, quotes = false;
    for (int index = 0; index <= wording->value_count; index++) {
        const struct printed_value *value = &wording->values[index % MOST_VALUES];
        plain &=
            strcmp(wording->texts[index], index && index < wording->value_count ? " " : "") == 0;
        quotes |=
            index < wording->value_count && strcspn(value->code, "\"\\\n:!{") < (size_t)value->size;
    }
    buffer_add_text(writer->out, "print(");
    if (plain) {
        add_arguments(writer, "");
    } else {
        buffer_add_text(writer->out, quotes || wording->value_count == 0 ? "\"" : "f\"");
        for (int index = 0; index <= wording->value_count; index++) {
            add_escaped(writer->out, wording->texts[index], wording->value_count ? "{}" : "");
            if (index < wording->value_count) {
                const struct printed_value *value = &wording->values[index];
                bool bare = strlen(value->format) <= !value->is_real;
                buffer_printf(writer->out, "{%.*s%s%s}", quotes ? 0 : value->size, value->code,
                              bare ? "" : ":", bare ? "" : value->format);
            }
        }
        buffer_add_char(writer->out, '"');
        if (quotes) {
            add_arguments(writer, ".format(");
            buffer_add_char(writer->out, ')');
        }
    }
    const char *end = plain && wording->value_count == 0 ? "end=" : ", end=";
    if (wording->separator[0]) {
        add_separator(writer, end);
    } else if (!ends_line) {
        add_quoted(writer->out, end, "");
    }
    buffer_add_char(writer->out, ')');
}

static void leave_out_dropped(struct print_writer *writer, const struct wording *whole)
{
    struct wording *kept = &writer->wording;
    memcpy(kept->separator, whole->separator, sizeof kept->separator);
    for (int index = 0; index <= whole->value_count; index++) {
        char *text = kept->texts[kept->value_count];
        strncat(text, whole->texts[index], LONGEST_TEXT - 1 - strlen(text));
        if (index < whole->value_count && whole->values[index].code) {
            writer->has_formats |= whole->values[index].format[0] != '\0';
            kept->values[kept->value_count++] = whole->values[index];
        }
    }
}

void write_wording(struct buffer *out, const struct tree *tree, const struct print *print,
                   const struct wording *wording)
{
    struct print_writer writer = {.out = out, .tree = tree, .print = print};
    leave_out_dropped(&writer, wording);
    if (print->style == STYLE_PYTHON) {
        write_python_print(&writer);
    } else if (print->style == STYLE_STREAM) {
        const struct token *endl = node_mentions(print->statement, "endl");
        bool ends_line = endl && take_line_end(&writer.wording);
        buffer_printf(out, "%.*s", PHRASE_TEXT(print->stream));
        add_chain(&writer, " << ", " << ");
        if (ends_line) {
            buffer_add_text(out, token_is(endl - 1, "::") ? " << std::endl" : " << endl");
        }
    } else if (print->style == STYLE_JAVA && !writer.has_formats) {
        buffer_printf(out, "%.*s.print%s(", PHRASE_TEXT(print->stream),
                      take_line_end(&writer.wording) ? "ln" : "");
        add_chain(&writer, "", " + ");
        buffer_add_char(out, ')');
    } else {
        write_printf(&writer);
    }
}
