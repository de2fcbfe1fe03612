#include "source/c_repairs.h"

#include "messages/messages.h"
#include "source/diagnostics.h"
#include "source/edit.h"

#include <ctype.h>

enum { MOST_RENAMED = 32 };

bool repair_main(struct source *source, const char *messages)
{
    if (!errors_mention(source, messages, SAYS_MAIN_TYPE)) {
        return false;
    }
    struct text_edit edit;
    const char *start = edit_begin(&edit, &source->text, LANGUAGE_CPP);
    const char *name = outline_find(&edit.outline, start, "main");
    const char *before = name ? outline_before(&edit.outline, name) : NULL;
    if (before && before - start >= 3 && is_one_of(before - 3, "void")) {
        edit_replace(&edit, before - 3, strlen("void"), "int");
    } else if (name && (!before || strchr(";}>", *before))) {
        edit_replace(&edit, name, 0, "int ");
    }
    int line = edit_end(&edit);
    if (line) {
        source_add_repair(source, tr("`void main` or bare `main` on line %d must be `int main`."),
                          line);
    }
    return line;
}

/* ---- Headers --------------------------------------------------------------------------------- */

const char ABSENT_HEADERS[] = "stdafx.h pch.h conio.h windows.h tchar.h io.h process.h direct.h "
                              "dos.h mem.h alloc.h crtdbg.h intrin.h winsock.h winsock2.h";
const char PRE_STANDARD_HEADERS[] = "iostream.h fstream.h iomanip.h algorithm.h vector.h "
                                    "queue.h stack.h map.h set.h cstdio.h cstring.h cmath.h "
                                    "cstdlib.h";

/* Stores what an #include of this header should be. False if that is not known. */
static bool mend_header(const char *header, struct buffer *directive)
{
    struct buffer name = {0};
    for (const char *at = header; *at; at++) {
        if (*at != ' ') {
            buffer_add_char(&name, (char)(*at == '\\' ? '/' : tolower((unsigned char)*at)));
        }
    }
    const char *plain = buffer_text(&name);
    bool absent = !*plain || is_in_words(plain, name.size, ABSENT_HEADERS);
    if (is_in_words(plain, name.size, PRE_STANDARD_HEADERS)) {
        buffer_printf(directive, "#include <%.*s>", (int)strcspn(plain, "."), plain);
    } else if (!absent && strcmp(plain, header) != 0) {
        buffer_printf(directive, "#include <%s>", plain);
    }
    buffer_release(&name);
    return absent || directive->size > 0;
}

static void repair_include(struct source *source, struct text_edit *edit, const char *line,
                           const char *operand, const char *messages)
{
    struct buffer header = {0}, directive = {0};
    const char *name = skip_spaces(edit_original(edit, operand));
    bool bracketed = *name == '<' || *name == '"';
    buffer_add(&header, name + bracketed, bracketed ? strcspn(name + 1, ">\"\r\n") : 0);
    const char *text = buffer_text(&header);
    /* A header in quotes may be the user's own, so it is respelt only if the compiler missed it. */
    bool suspect = *name == '<' || !is_word_letter(*name);
    if (suspect && mend_header(text, &directive) &&
        (*name == '<' || directive.size == 0 || strstr(messages, text))) {
        int number = line_of(&edit->outline, line);
        const char *end = bracketed ? name + 1 + header.size : name;
        end += bracketed && (*end == '>' || *end == '"');
        edit_replace(edit, line, (size_t)(end - edit_original(edit, line)),
                     buffer_text(&directive));
        if (directive.size > 0) {
            source_add_repair(source, tr("Line %d must be `%s`."), number, directive.bytes);
        } else if (header.size > 0) {
            source_add_repair(source, tr("Line %d includes %s, which only Windows compilers have."),
                              number, text);
        } else {
            source_add_repair(source, tr("The #include on line %d has lost its header."), number);
        }
    }
    buffer_release(&header);
    buffer_release(&directive);
}

bool repair_includes(struct source *source, const char *messages)
{
    if (!errors_mention(source, messages, SAYS_NO_HEADER)) {
        return false;
    }
    struct text_edit edit;
    for (const char *line = edit_begin(&edit, &source->text, LANGUAGE_CPP); *line;
         line = next_line_start(line)) {
        const char *hash = skip_spaces(line);
        if (*hash == '#' && is_one_of(skip_spaces(hash + 1), "include")) {
            repair_include(source, &edit, hash, next_token(skip_spaces(hash + 1)), messages);
        }
    }
    return edit_end(&edit);
}

void remove_catch_all_header(struct buffer *text)
{
    struct text_edit edit;
    const char *start = edit_begin(&edit, text, LANGUAGE_COMMAND);
    for (const char *at = start; (at = strstr(at, "bits/stdc++.h")); at++) {
        const char *line = line_start(&edit.outline, line_of(&edit.outline, at));
        if (*skip_spaces(line) == '#') {
            edit_replace(&edit, line, (size_t)(at - line) + strlen("bits/stdc++.h>"), "");
        }
    }
    edit_end(&edit);
}

/* ---- Names ----------------------------------------------------------------------------------- */

/* Puts an underscore after the word wherever it is the program's own name for something. */
static bool rename_word(struct buffer *text, const char *word)
{
    struct text_edit edit;
    const char *start = edit_begin(&edit, text, LANGUAGE_CPP);
    for (const char *at = start; (at = outline_find(&edit.outline, at, word)); at++) {
        const char *end = at + strlen(word);
        int before = at > start ? at[-1] : ' ', earlier = at > start + 1 ? at[-2] : ' ';
        bool header = before == '<' && (*end == '>' || starts_with(end, ".h>"));
        bool member_call = (before == '.' || (before == '>' && earlier == '-')) && *end == '(';
        if (!header && !member_call && !(before == ':' && earlier == ':')) {
            edit_replace(&edit, end, 0, "_");
        }
    }
    return edit_end(&edit);
}

/* Whether the notes that follow an error point into a header, or the error lies in one. */
static bool involves_header(const struct source *source, const struct diagnostic *error,
                            const char *rest)
{
    struct diagnostic note;
    bool involved = error->line == 0;
    while (!involved && next_diagnostic(source, &rest, &note) && note.severity == SEVERITY_NOTE) {
        involved = note.line == 0;
    }
    return involved;
}

bool repair_taken_names(struct source *source, const char *messages, struct string_list *renamed)
{
    size_t before = source->repairs.size;
    struct diagnostic error;
    char name[LONGEST_QUOTED_NAME];
    while (next_diagnostic(source, &messages, &error) && renamed->count < MOST_RENAMED) {
        quoted_name(error.text, name);
        if (error.severity == SEVERITY_ERROR && mentions(error.text, SAYS_NAME_TAKEN) && *name &&
            !string_list_contains(renamed, name) && involves_header(source, &error, messages) &&
            rename_word(&source->text, string_list_add(renamed, "%s", name))) {
            source_add_repair(
                source, tr("The name `%s` is also the standard library's; call it something else."),
                name);
        }
    }
    return source->repairs.size > before;
}

/* ---- Loops ----------------------------------------------------------------------------------- */

/* The opening brace of the function that holds `place`, or NULL. A function's body is taken to be
 * the outermost block that follows a parenthesis. */
static const char *function_round(const struct buffer *outline, const char *place)
{
    for (const char *at = buffer_text(outline); (at = strchr(at, '{')) && at < place; at++) {
        const char *before = outline_before(outline, at);
        if (before && *before == ')') {
            const char *close = closing_bracket(at);
            if (close >= place) {
                return at;
            }
            at = close;
        }
    }
    return NULL;
}

/* The `int` of the next "for (int NAME = ...;" before `end` that declares nothing else, or NULL. */
static const char *next_loop_type(const struct buffer *outline, const char *from, const char *end,
                                  const char *name)
{
    for (const char *at = from; (at = outline_find(outline, at, "for")) && at < end; at++) {
        const char *type = skip_blanks(next_token(skip_blanks(next_token(at))));
        if (is_one_of(type, "int") && is_one_of(skip_blanks(next_token(type)), name) &&
            type[strcspn(type, ",;")] == ';') {
            return type;
        }
    }
    return NULL;
}

/* Declares the variable once, at the top of the function, as its author believed it to be. */
static bool hoist_loop_variable(struct buffer *text, const char *name, int line)
{
    struct text_edit edit;
    edit_begin(&edit, text, LANGUAGE_CPP);
    const char *line_end = next_line_start(line_start(&edit.outline, line));
    const char *use = outline_find(&edit.outline, line_start(&edit.outline, line), name);
    const char *body = use ? function_round(&edit.outline, use) : NULL;
    const char *type = body ? next_loop_type(&edit.outline, body, line_end, name) : NULL;
    if (type) {
        struct buffer declaration = {0};
        buffer_printf(&declaration, " int %s;", name);
        edit_replace(&edit, body + 1, 0, buffer_text(&declaration));
        buffer_release(&declaration);
        for (const char *end = closing_bracket(body); type;
             type = next_loop_type(&edit.outline, type, end, name)) {
            edit_replace(&edit, type, strlen("int"), "");
        }
    }
    return edit_end(&edit);
}

bool repair_loop_variables(struct source *source, const char *messages)
{
    size_t before = source->repairs.size;
    struct diagnostic error;
    char name[LONGEST_QUOTED_NAME];
    while (next_diagnostic(source, &messages, &error)) {
        quoted_name(error.text, name);
        if (error.severity == SEVERITY_ERROR && error.line && *name &&
            mentions(error.text, SAYS_UNDECLARED) &&
            hoist_loop_variable(&source->text, name, error.line)) {
            source_add_repair(source,
                              tr("Line %d uses `%s` after the loop that declares it, which only "
                                 "Visual C++ 6 allows."),
                              error.line, name);
        }
    }
    return source->repairs.size > before;
}

/* ---- Pauses ---------------------------------------------------------------------------------- */

int remove_pauses(struct buffer *text)
{
    struct text_edit edit;
    const char *start = edit_begin(&edit, text, LANGUAGE_CPP);
    for (const char *at = start; (at = outline_find(&edit.outline, at, "system")); at++) {
        const char *open = skip_blanks(next_token(at));
        const char *command = *open == '(' ? skip_blanks(edit_original(&edit, open + 1)) : "";
        if (*command == '"' && is_one_of(skip_spaces(command + 1), "pause PAUSE Pause")) {
            const char *call = at - start >= 5 && starts_with(at - 5, "std::") ? at - 5 : at;
            edit_replace(&edit, call, (size_t)(closing_bracket(open) + 1 - call), "0");
        }
    }
    return edit_end(&edit);
}
