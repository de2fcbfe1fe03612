#include "judge/source/source.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum language language_of(const char *path)
{
    static const struct {
        const char *ending;
        enum language language;
    } ENDINGS[] = {{".c", LANGUAGE_C},      {".cpp", LANGUAGE_CPP}, {".cc", LANGUAGE_CPP},
                   {".cxx", LANGUAGE_CPP},  {".c++", LANGUAGE_CPP}, {".py", LANGUAGE_PYTHON},
                   {".java", LANGUAGE_JAVA}};
    const char *ending = strrchr(path, '.');
    for (size_t index = 0; ending && index < COUNT_OF(ENDINGS); index++) {
        if (strcasecmp(ending, ENDINGS[index].ending) == 0) {
            return ENDINGS[index].language;
        }
    }
    return LANGUAGE_COMMAND;
}

/* ---- Outlines -------------------------------------------------------------------------------- */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t length_through(const char *text, size_t from, const char *closer)
{
    const char *end = strstr(text + from, closer);
    return end ? (size_t)(end - text) + strlen(closer) : strlen(text);
}

/* The length of the comment, string or character that begins here, or 0. */
static size_t inert_length(const char *text, enum language language)
{
    bool python = language == LANGUAGE_PYTHON;
    if (starts_with(text, python ? "#" : "//")) {
        return strcspn(text, "\n");
    }
    if (!python && starts_with(text, "/*")) {
        return length_through(text, 2, "*/");
    }
    if (python && (starts_with(text, "\"\"\"") || starts_with(text, "'''"))) {
        return length_through(text, 3, *text == '"' ? "\"\"\"" : "'''");
    }
    if (*text != '"' && *text != '\'') {
        return 0;
    }
    size_t length = 1;
    while (text[length] && text[length] != *text && text[length] != '\n') {
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    }
    return length + (text[length] == *text);
}

void source_outline(struct buffer *outline, const struct buffer *text, enum language language)
{
    buffer_clear(outline);
    for (size_t at = 0; at < text->size;) {
        size_t inert = inert_length(text->bytes + at, language);
        if (inert == 0) {
            buffer_add_char(outline, text->bytes[at++]);
        }
        for (; inert > 0; inert--) {
            buffer_add_char(outline, text->bytes[at++] == '\n' ? '\n' : ' ');
        }
    }
}

static bool is_word_letter(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

size_t word_length(const char *text)
{
    size_t length = 0;
    while (is_word_letter(text[length])) {
        length++;
    }
    return length;
}

const char *outline_find(const struct buffer *outline, const char *from, const char *word)
{
    for (const char *at = from; (at = strstr(at, word)); at++) {
        if ((at == outline->bytes || !is_word_letter(at[-1])) && word_length(at) == strlen(word)) {
            return at;
        }
    }
    return NULL;
}

const char *outline_find_pair(const struct buffer *outline, const char *first, const char *second)
{
    for (const char *at = buffer_text(outline); (at = outline_find(outline, at, first)); at++) {
        const char *next = at + strlen(first);
        next += strspn(next, " \t\r\n");
        if (word_length(next) == strlen(second) && starts_with(next, second)) {
            return at;
        }
    }
    return NULL;
}

int line_of(const struct buffer *text, const char *place)
{
    int line = 1;
    for (const char *at = buffer_text(text); at < place; at++) {
        line += *at == '\n';
    }
    return line;
}

/* ---- Repairs --------------------------------------------------------------------------------- */

static void replace_text(struct buffer *text, struct buffer *replacement)
{
    replacement->failed |= text->failed;
    buffer_release(text);
    *text = *replacement;
}

/* The ASCII that a character was before a word processor or an input method had it, or 0. */
static char plain_form(unsigned code)
{
    if (code >= 0xff01 && code <= 0xff5e) {
        return (char)(code - 0xff01 + '!');
    }
    switch (code) {
    case 0x2018:
    case 0x2019:
    case 0x2032:
        return '\'';
    case 0x201c:
    case 0x201d:
    case 0x2033:
        return '"';
    case 0x2013:
    case 0x2212:
        return '-';
    default:
        return code == 0xa0 || code == 0x3000 || code == 0xfeff ||
                       (code >= 0x2002 && code <= 0x200b)
                   ? ' '
                   : 0;
    }
}

/* Decodes a character of two or three bytes of UTF-8, and returns how many; else 0. */
static size_t decode(const char *text, unsigned *code)
{
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = (bytes[0] & 0xe0) == 0xc0 ? 2 : (bytes[0] & 0xf0) == 0xe0 ? 3 : 0;
    *code = bytes[0] & (length == 2 ? 0x1fU : 0x0fU);
    for (size_t index = 1; index < length; index++) {
        if ((bytes[index] & 0xc0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (bytes[index] & 0x3fU);
    }
    return length;
}

/* Whatever is neither ASCII nor a stand-in for it can only be in a comment, and becomes '?'. */
static void repair_utf16(struct buffer *text, struct buffer *repairs)
{
    bool little = starts_with(buffer_text(text), "\xff\xfe");
    if (!little && !starts_with(buffer_text(text), "\xfe\xff")) {
        return;
    }
    struct buffer plain = {0};
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    for (size_t at = 2; at + 1 < text->size; at += 2) {
        unsigned code = (unsigned)bytes[at + little] << 8 | bytes[at + !little];
        int letter = code < 0x80 ? (int)code : plain_form(code);
        buffer_add_char(&plain, (char)(letter ? letter : '?'));
    }
    replace_text(text, &plain);
    buffer_add_text(repairs, "The file is saved as UTF-16; save it as UTF-8. ");
}

static void repair_characters(struct buffer *text, enum language language, struct buffer *repairs)
{
    struct buffer plain = {0};
    int quote_line = 0, other_line = 0;
    bool marked = starts_with(buffer_text(text), "\xef\xbb\xbf");
    if (marked && language == LANGUAGE_JAVA) {
        buffer_add_text(repairs, "The file begins with a byte order mark, which javac refuses. ");
    }
    for (size_t at = marked ? 3 : 0; at < text->size;) {
        const char *here = text->bytes + at;
        unsigned code;
        size_t length = decode(here, &code);
        char letter = plain_form(length ? code : 0);
        if (letter) {
            int *first = letter == '"' || letter == '\'' ? &quote_line : &other_line;
            *first = *first ? *first : line_of(text, here);
            buffer_add_char(&plain, letter);
        } else {
            length = inert_length(here, language);
            length += length == 0;
            buffer_add(&plain, here, length);
        }
        at += length;
    }
    replace_text(text, &plain);
    if (quote_line) {
        buffer_printf(repairs,
                      "Curly quotes, first on line %d, must be straight ones: code pasted "
                      "from a web page often has them. ",
                      quote_line);
    }
    if (other_line) {
        buffer_printf(repairs,
                      "Full-width punctuation or special spaces, first on line %d, must be "
                      "plain ASCII. ",
                      other_line);
    }
}

static void repair_main(struct buffer *text, struct buffer *repairs)
{
    struct buffer outline = {0};
    source_outline(&outline, text, LANGUAGE_CPP);
    const char *found = outline_find_pair(&outline, "void", "main");
    if (found) {
        static const char INT[] = {'i', 'n', 't', ' '};
        memcpy(text->bytes + (found - outline.bytes), INT, sizeof INT);
        buffer_printf(repairs, "`void main` on line %d must be `int main` in C++. ",
                      line_of(&outline, found));
    }
    buffer_release(&outline);
}

static void repair_includes(struct buffer *text, struct buffer *repairs)
{
    static const char *const HEADERS[] = {"stdafx.h", "pch.h", "conio.h", "windows.h", "tchar.h"};
    for (size_t at = 0; at < text->size; at += strcspn(text->bytes + at, "\n") + 1) {
        char *line = text->bytes + at + strspn(text->bytes + at, " \t");
        const char *name = line + strcspn(line, "<\"\n");
        for (size_t index = 0; index < COUNT_OF(HEADERS); index++) {
            if (*line == '#' && (*name == '<' || *name == '"') &&
                strncasecmp(name + 1, HEADERS[index], strlen(HEADERS[index])) == 0) {
                buffer_printf(repairs, "Line %d includes %s, which only Windows compilers have. ",
                              line_of(text, line), HEADERS[index]);
                memset(line, ' ',
                       (size_t)(name - line) + strlen(HEADERS[index]) + 1 +
                           (name[strlen(HEADERS[index]) + 1] != '\0'));
            }
        }
    }
}

bool source_repair(struct buffer *text, enum language language, struct buffer *repairs)
{
    size_t before = repairs->size;
    repair_utf16(text, repairs);
    repair_characters(text, language, repairs);
    if (language == LANGUAGE_CPP) {
        repair_main(text, repairs);
    }
    if (language == LANGUAGE_C || language == LANGUAGE_CPP) {
        repair_includes(text, repairs);
    }
    return repairs->size > before;
}

void source_rename(struct buffer *text, const char *word)
{
    struct buffer outline = {0}, renamed = {0};
    source_outline(&outline, text, LANGUAGE_CPP);
    const char *start = buffer_text(&outline);
    size_t copied = 0;
    for (const char *at = start; (at = outline_find(&outline, at, word)); at++) {
        size_t end = (size_t)(at - start) + strlen(word);
        bool header =
            at > start && at[-1] == '<' && (start[end] == '>' || starts_with(start + end, ".h>"));
        bool member_call = at > start && (at[-1] == '.' || at[-1] == '>') && start[end] == '(';
        bool qualified = at > start && at[-1] == ':';
        if (!header && !member_call && !qualified) {
            buffer_add(&renamed, text->bytes + copied, end - copied);
            buffer_add_char(&renamed, '_');
            copied = end;
        }
    }
    buffer_add(&renamed, buffer_text(text) + copied, text->size - copied);
    replace_text(text, &renamed);
    buffer_release(&outline);
}
