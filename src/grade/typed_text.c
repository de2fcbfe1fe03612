#include "grade/typed_text.h"

#include "grade/names.h"
#include "source/pasted.h"
#include "text/write.h"

#include <ctype.h>

/* ---- HTML ------------------------------------------------------------------------------------ */

#define BLOCK_TAGS "br|p|div|pre|li|tr|hr|blockquote|h2|h3|h4|h5|h6"
#define HIDDEN_TAGS "head|title|script|style|h1" /* Canvas puts the student's name in an h1 */
#define OTHER_TAGS                                                                                 \
    "!DOCTYPE|html|body|meta|link|code|span|font|b|i|u|em|strong|a|img|tt|sub|sup|ul|ol|table|"    \
    "tbody|td|th"

struct tag {
    const char *name, *end;
    size_t size;
    bool closes;
};

/* Only known names count, so that a "<stdio.h>" which nobody escaped stays in the text. */
static bool read_tag(const char *at, struct tag *tag)
{
    tag->closes = at[1] == '/';
    tag->name = at + 1 + tag->closes;
    tag->size = strcspn(tag->name, " \t\r\n/<>");
    const char *next = skip_blanks(tag->name + tag->size);
    tag->end = next + strcspn(next, "<>");
    return *tag->end == '>' &&
           (next == tag->end || *next == '/' || isalpha((unsigned char)*next)) &&
           is_named(tag->name, tag->size, BLOCK_TAGS "|" HIDDEN_TAGS "|" OTHER_TAGS);
}

/* Adds one character, and returns where the next begins. Editors indent with hard blanks. */
static const char *add_character(struct buffer *out, const char *at)
{
    static const char HARD_BLANK[] = "\xc2\xa0";
    int32_t character = ' ';
    size_t length = starts_with(at, HARD_BLANK) ? strlen(HARD_BLANK) : read_escape(at, &character);
    if (length == 0) {
        buffer_add_char(out, *at);
        return at + 1;
    }
    write_utf8(out, character);
    return at + length;
}

void write_page_text(struct buffer *out, const char *html, bool only_preformatted)
{
    struct buffer unshown = {0};
    int hidden = 0, preformatted = 0;
    for (const char *at = html; *at;) {
        bool shown = hidden <= 0 && (preformatted > 0 || !only_preformatted);
        struct tag tag;
        if (*at != '<' || !read_tag(at, &tag)) {
            at = add_character(shown ? out : &unshown, at);
            continue;
        }
        int step = tag.closes ? -1 : 1;
        hidden += is_named(tag.name, tag.size, HIDDEN_TAGS) ? step : 0;
        preformatted += is_named(tag.name, tag.size, "pre") ? step : 0;
        at = tag.end + 1;
        if (is_named(tag.name, tag.size, BLOCK_TAGS)) {
            bool in_line = out->size > 0 && out->bytes[out->size - 1] != '\n';
            buffer_add_text(out,
                            shown && (in_line || is_named(tag.name, tag.size, "br")) ? "\n" : "");
            at += strspn(at, "\r\n");
        }
    }
    buffer_release(&unshown);
}

/* ---- The program in a text ------------------------------------------------------------------- */

static bool looks_like_code(const char *line)
{
    line = skip_spaces(line);
    /* Several names may be assigned at once, as in "n, m = ...". */
    const char *after_word = skip_spaces(line + word_length(line)), *after_names = after_word;
    while (*after_names == ',') {
        after_names = skip_spaces(after_names + 1);
        after_names = skip_spaces(after_names + word_length(after_names));
    }
    return *line == '#' || starts_with(line, "/*") || starts_with(line, "//") ||
           (after_word > line &&
            (*after_word == '(' || *after_word == '[' || *after_names == '=')) ||
           is_one_of(line,
                     "import from def try while for package using typedef const static public "
                     "class struct int char bool void long");
}

/* Adds the lines from the first that looks like code. With braces, they end at the last one. */
static void add_code_lines(struct buffer *program, const char *text, bool has_braces)
{
    while (*text && !looks_like_code(text)) {
        text = next_line_start(text);
    }
    const char *end = has_braces ? strrchr(text, '}') : strstr(text, "\n```");
    size_t size = end ? (size_t)(end + 1 - text) : strlen(text);
    buffer_add(program, text, size + (has_braces && text[size] == ';'));
    buffer_add_char(program, '\n');
}

/* Prose may hold an apostrophe or a word of another language, so the language is told from the
 * lines that are left. */
enum language find_typed_program(struct buffer *program, const struct buffer *text)
{
    struct buffer outline = {0};
    enum language found = LANGUAGE_COMMAND;
    for (int has_braces = 1; has_braces >= 0 && found == LANGUAGE_COMMAND; has_braces--) {
        buffer_clear(program);
        add_code_lines(program, buffer_text(text), has_braces);
        enum language language = language_of_text(program);
        if (language == LANGUAGE_COMMAND || traits_of(language)->indents_blocks == has_braces) {
            continue;
        }
        source_outline(&outline, program, language);
        bool is_whole =
            has_braces ? outline_has(&outline, "main", "(") && strchr(buffer_text(&outline), '{')
                       : outline_has(&outline, "input", "(") ||
                             outline_count(&outline, "stdin raw_input") > 0 ||
                             outline_has(&outline, "open", "(");
        found = is_whole ? language : found;
    }
    buffer_release(&outline);
    return found;
}
