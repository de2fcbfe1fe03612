#include "cli/problem/settings.h"

#include "source/outline.h"

#include <ctype.h>
#include <stdlib.h>

enum { LARGEST_AMOUNT = 1 << 16 };

struct amount_unit {
    const char *start; /* of its name, in lower case */
    double worth;
};

/* Adds the words up to the end of the line, or to a comment. */
static void add_words(struct buffer *words, const char *at)
{
    static const char BETWEEN[] = " \t\r,[]{}\"'", ENDS[] = " \t\r,[]{}\"'\n";
    for (at += strspn(at, BETWEEN); *at && *at != '\n' && *at != '#'; at += strspn(at, BETWEEN)) {
        size_t length = strcspn(at, ENDS);
        if (length > 1 || !strchr("-|>", *at)) {
            buffer_printf(words, "%s%.*s", words->size > 0 ? " " : "", (int)length, at);
        }
        at += length;
    }
}

/* What follows the colon, if the key stands here; else NULL. */
static const char *past_key(const char *at, const char *key)
{
    if (!starts_with(at, key)) {
        return NULL;
    }
    at += strlen(key);
    at += strspn(at, "\"' ");
    return *at == ':' ? at + 1 : NULL;
}

const char *setting_words(struct string_list *owner, const struct buffer *text, const char *key)
{
    for (const char *line = buffer_text(text); *line; line = next_line_start(line)) {
        const char *value = past_key(line + (*line == '"'), key);
        if (value) {
            struct buffer words = {0};
            add_words(&words, value);
            for (line = next_line_start(line); *line && strchr(" \t\r\n-#", *line);
                 line = next_line_start(line)) {
                add_words(&words, line);
            }
            const char *kept = string_list_add(owner, "%s", buffer_text(&words));
            owner->failed |= words.failed;
            buffer_release(&words);
            return kept;
        }
    }
    return NULL;
}

bool has_word(const char *words, const char *word)
{
    return words && is_in_words(word, strlen(word), words);
}

static double read_amount(const char *value, const struct amount_unit *units, double bare)
{
    char *end, name[3] = "";
    double number = strtod(value + strspn(value, " \t\"'"), &end);
    end += strspn(end, " ");
    for (size_t at = 0; at < sizeof name - 1 && end[at]; at++) {
        name[at] = (char)tolower((unsigned char)end[at]);
    }
    while (units->start && !starts_with(name, units->start)) {
        units++;
    }
    return number * (units->start ? units->worth : bare);
}

static double largest_amount(const struct buffer *text, const char *key,
                             const struct amount_unit *units, double bare)
{
    double largest = 0;
    const char *start = buffer_text(text);
    for (const char *at = start; *at; at += *at == '#' ? strcspn(at, "\n") : 1) {
        const char *value = at == start || !is_word_letter(at[-1]) ? past_key(at, key) : NULL;
        double amount = value ? read_amount(value, units, bare) : 0;
        largest = amount > largest ? amount : largest;
    }
    return largest < LARGEST_AMOUNT ? largest : LARGEST_AMOUNT;
}

double setting_seconds(const struct buffer *text, const char *key, double bare)
{
    static const struct amount_unit UNITS[] = {{"ms", 0.001}, {"s", 1}, {0}};
    return largest_amount(text, key, UNITS, bare);
}

double setting_mib(const struct buffer *text, const char *key, double bare)
{
    static const struct amount_unit UNITS[] = {{"k", 1.0 / 1024}, {"m", 1}, {"g", 1024}, {0}};
    return largest_amount(text, key, UNITS, bare);
}

bool read_icpc_matching(const char *flags, struct output_matching *matching)
{
    *matching = (struct output_matching){.unit = MATCH_WORDS, .ignores_case = true};
    for (const char *at = flags ? flags : ""; *at; at = skip_blanks(at)) {
        const char *flag = at;
        at += strcspn(at, " ");
        bool absolute = is_one_of(flag, "float_tolerance float_absolute_tolerance");
        bool relative = is_one_of(flag, "float_tolerance float_relative_tolerance");
        if (absolute || relative) {
            char *end;
            double tolerance = strtod(at, &end);
            if (end == at || !(tolerance >= 0)) {
                return false;
            }
            at = end;
            matching->has_tolerance = true;
            matching->absolute = absolute ? tolerance : matching->absolute;
            matching->relative = relative ? tolerance : matching->relative;
        } else if (is_one_of(flag, "case_sensitive")) {
            matching->ignores_case = false;
        } else if (is_one_of(flag, "space_change_sensitive")) {
            matching->blanks_matter = true;
        } else {
            return false;
        }
    }
    return true;
}
