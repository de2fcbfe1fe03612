#include "tester/clues/unset.h"

#include "source/edit.h"

#include <stdio.h>

enum { DEEPEST_BLOCK = 64 };

static const char TYPE_WORDS[] = "int long short char bool unsigned signed register";

/* It includes no header, as that might take a name which the source uses, and gives getenv a name
 * of its own, as a second declaration might not match the library's. */
static const char CHOOSER[] = "#define THINICE_TEXT(x) #x\n"
                              "#define THINICE_LABEL(x) THINICE_TEXT(x)\n"
                              "char *thinice_getenv(const char *)\n"
                              "  __asm__(THINICE_LABEL(__USER_LABEL_PREFIX__) \"getenv\");\n"
                              "static int thinice_unset(int index) {\n"
                              "  static int chosen = -2;\n"
                              "  if (chosen == -2) {\n"
                              "    const char *digit = thinice_getenv(\"THINICE_UNSET\");\n"
                              "    for (chosen = digit ? 0 : -1; digit && *digit; digit++)\n"
                              "      chosen = 10 * chosen + *digit - '0';\n"
                              "  }\n"
                              "  return index == chosen ? 4099 : 0;\n"
                              "}\n";

int next_missing_return(const struct source *source, const char **messages)
{
    struct diagnostic warning;
    while (next_diagnostic(source, messages, &warning)) {
        if (warning.line && mentions(warning.text, SAYS_NO_RETURN)) {
            return warning.line;
        }
    }
    return 0;
}

static bool lacks_return(const struct source *source, int line)
{
    const char *messages = buffer_text(&source->messages);
    int warned;
    while ((warned = next_missing_return(source, &messages)) && warned != line) {
    }
    return warned;
}

static void add_value(struct text_edit *edit, struct unset_values *values, const char *name,
                      const char *place)
{
    if (values->count == MOST_UNSET_VALUES) {
        return;
    }
    char code[LONGEST_QUOTED_NAME];
    struct unset_value *value = &values->items[values->count];
    value->line = line_of(&edit->outline, place);
    snprintf(value->name, sizeof value->name, "%.*s", (int)word_length(name), name);
    snprintf(code, sizeof code, *name ? " = thinice_unset(%d)" : ";return thinice_unset(%d);",
             values->count++);
    edit_replace(edit, place, 0, code);
}

/* Sets the plain names in a declaration such as `int a, b = 1, c[4], *d;`. */
static void set_declared(struct text_edit *edit, struct unset_values *values, const char *at)
{
    while (is_one_of(at, TYPE_WORDS)) {
        at = skip_blanks(next_token(at));
    }
    for (;; at = skip_blanks(at + 1)) {
        char follower = *skip_blanks(next_token(at));
        if (is_word_letter(*at) && (follower == ',' || follower == ';')) {
            add_value(edit, values, at, next_token(at));
        }
        while (*at && !strchr(",;)}", *at)) {
            at = strchr("([{", *at) ? closing_bracket(at) : at;
            at += *at != '\0';
        }
        if (*at != ',') {
            return;
        }
    }
}

/* Whether this brace opens statements, and not members or values. */
static bool opens_code(const struct buffer *outline, const char *brace, bool in_code)
{
    const char *before = outline_before(outline, brace), *word = before;
    while (word && word > outline->bytes && is_word_letter(word[-1])) {
        word--;
    }
    return before &&
           (*before == ')' || (is_word_letter(*before) && is_one_of(word, "const else do")) ||
            (in_code && strchr(";{}:", *before)));
}

void set_unset_values(const struct source *source, struct buffer *text, struct unset_values *values)
{
    struct buffer body = {.failed = source->text.failed};
    struct text_edit edit;
    bool is_code[DEEPEST_BLOCK + 1] = {false};
    int depth = 0;
    buffer_add(&body, buffer_text(&source->text), source->text.size);
    const char *at = edit_begin(&edit, &body, LANGUAGE_CPP);
    for (values->count = 0; *at && depth < DEEPEST_BLOCK; at = next_token(at)) {
        if (*at == '{') {
            is_code[depth + 1] = opens_code(&edit.outline, at, is_code[depth]);
            depth++;
        } else if (*at == '}' && depth > 0) {
            depth--;
            if (is_code[depth + 1] && !is_code[depth] &&
                strstr(buffer_text(&source->messages), "return") &&
                lacks_return(source, line_of(&edit.outline, at))) {
                add_value(&edit, values, "", at);
            }
        } else if (is_code[depth] && is_one_of(at, TYPE_WORDS) &&
                   strchr(";{}", *outline_before(&edit.outline, at))) {
            set_declared(&edit, values, at);
        }
    }
    /* A header that comes first stays first, since only there can it be a precompiled one. */
    const char *first = skip_blanks(buffer_text(&edit.outline));
    int line = starts_with(first, "#include") ? line_of(&edit.outline, first) + 1 : 1;
    edit_end(&edit);
    const char *rest = line_start(&body, line);
    buffer_clear(text);
    buffer_add(text, buffer_text(&body), (size_t)(rest - buffer_text(&body)));
    buffer_printf(text, "%s#line %d\n%s", CHOOSER, line, rest);
    text->failed |= body.failed;
    buffer_release(&body);
}
