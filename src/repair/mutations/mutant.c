#include "repair/mutations/mutant.h"

#include "core/bits.h"

#include <string.h>

struct layout {
    const struct mutation_list *list;
    const char *source, *end;
    const char *newline; /* the file's own */
    struct splices *splices;
};

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n' && at[-1] != '\r') {
        at--;
    }
    return at;
}

static const char *end_of_line(const char *at, const char *end)
{
    while (at < end && !line_end_size(at)) {
        at++;
    }
    return at;
}

static const char *next_line(const char *at, const char *end)
{
    at = end_of_line(at, end);
    return at < end ? at + line_end_size(at) : at;
}

static const char *end_of(struct phrase phrase)
{
    return phrase.first->text + phrase_size(phrase);
}

static PRINTF_LIKE(4, 5) void splice(struct layout *layout, const char *from, const char *to,
                                     const char *format, ...)
{
    struct splices *splices = layout->splices;
    struct splice added = {(size_t)(from - layout->source), (size_t)(to - layout->source),
                           splices->texts.size, 0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&splices->texts, format, arguments);
    va_end(arguments);
    added.size = splices->texts.size - added.text;
    int place = splices->count++;
    for (; place > 0 && (splices->items[place - 1].from > added.from ||
                         (splices->items[place - 1].from == added.from &&
                          splices->items[place - 1].to > added.to));
         place--) {
        splices->items[place] = splices->items[place - 1];
    }
    splices->items[place] = added;
}

/* How many blanks stand before the statement on its line; -1 if anything else does. */
static int indentation(const struct layout *layout, const struct node *statement)
{
    const char *first = statement->first->text, *line = start_of_line(layout->source, first);
    return line + strspn(line, " \t") == first ? (int)(first - line) : -1;
}

static bool ends_its_line(const struct layout *layout, const struct node *statement)
{
    const char *rest = end_of(phrase_of(statement));
    rest += strspn(rest, " \t");
    return rest == end_of_line(rest, layout->end) || *rest == '#' || strncmp(rest, "//", 2) == 0;
}

static bool is_bare_body(const struct node *statement)
{
    return statement->parent->kind == NODE_IF || statement->parent->kind == NODE_LOOP;
}

static void lay_out_deletion(struct layout *layout, const struct node *statement)
{
    const char *from = statement->first->text, *to = end_of(phrase_of(statement));
    int indent = indentation(layout, statement);
    bool whole_lines = indent >= 0 && ends_its_line(layout, statement);
    if (layout->list->tree->traits->indents_blocks &&
        (!whole_lines || count_children(statement->parent) == 1)) {
        splice(layout, from, to, "pass");
    } else if (is_bare_body(statement)) {
        splice(layout, from, to, "{}");
    } else if (whole_lines) {
        splice(layout, from - indent, next_line(to, layout->end), "%s", "");
    } else {
        splice(layout, from, to + (*to == ' '), "%s", "");
    }
}

static void lay_out_addition(struct layout *layout, const struct node *statement, bool before,
                             const char *text)
{
    const char *from = statement->first->text, *to = end_of(phrase_of(statement));
    bool indents = layout->list->tree->traits->indents_blocks;
    int indent = indentation(layout, statement);
    const char *line = indent < 0 ? from : from - indent, *after = next_line(to, layout->end);
    if (!indents && is_bare_body(statement)) {
        splice(layout, from, from, "{ %s%s", before ? text : "", before ? " " : "");
        splice(layout, to, to, "%s%s }", before ? "" : " ", before ? "" : text);
    } else if (before && indent >= 0) {
        splice(layout, line, line, "%.*s%s%s", indent, line, text, layout->newline);
    } else if (before) {
        splice(layout, from, from, "%s%s ", text, indents ? ";" : "");
    } else if (indent >= 0 && ends_its_line(layout, statement)) {
        bool unfinished = after == end_of_line(to, layout->end);
        splice(layout, after, after, "%s%.*s%s%s", unfinished ? layout->newline : "", indent, line,
               text, layout->newline);
    } else {
        splice(layout, to, to, "%s %s", indents ? ";" : "", text);
    }
}

void mutant_splices(const struct mutation_list *list, struct mutant mutant, struct splices *splices)
{
    const char *source = buffer_text(list->tree->source), *end = source + list->tree->source->size;
    const char *first_end = end_of_line(source, end);
    const char *newline = line_end_size(first_end) == 2 ? "\r\n" : *first_end == '\r' ? "\r" : "\n";
    struct layout layout = {list, source, end, newline, splices};
    splices->count = 0;
    buffer_clear(&splices->texts);
    for (int index = 0; index < mutant.count; index++) {
        const struct mutation *mutation = &list->items[mutant.mutations[index]];
        for (const struct patch *patch = mutation->patches;
             patch < mutation->patches + mutation->patch_count; patch++) {
            const char *text = patch_text(list, patch), *to = end_of(patch->phrase);
            if (patch->kind == PATCH_REPLACE) {
                splice(&layout, patch->phrase.first->text, to + (!*text && *to == ' '), "%s", text);
            } else if (patch->kind == PATCH_DELETE) {
                lay_out_deletion(&layout, patch->node);
            } else {
                lay_out_addition(&layout, patch->node, patch->kind == PATCH_BEFORE, text);
            }
        }
    }
}

static int count_lines(const char *at, const char *end)
{
    int count = 0;
    for (; at < end; at = next_line(at, end)) {
        count++;
    }
    return count;
}

/* Splices that share a line form a hunk. It counts for its lines before or after the change,
 * whichever are more. */
int mutant_apply(const struct mutation_list *list, struct mutant mutant, struct buffer *out)
{
    const char *text = buffer_text(list->tree->source), *end = text + list->tree->source->size;
    const char *copied = text;
    struct splices splices = {0};
    int changed = 0;
    mutant_splices(list, mutant, &splices);
    buffer_clear(out);
    for (int next = 0; next < splices.count && !splices.texts.failed && !out->failed;) {
        const char *first = start_of_line(text, text + splices.items[next].from), *last;
        size_t start = out->size + (size_t)(first - copied);
        do {
            const struct splice *item = &splices.items[next++];
            const char *from = text + item->from, *to = text + item->to;
            const char *added = buffer_text(&splices.texts) + item->text;
            buffer_add(out, copied, from > copied ? (size_t)(from - copied) : 0);
            buffer_add(out, added, item->size);
            copied = to > copied ? to : copied;
            bool whole_lines = start_of_line(text, copied) == copied &&
                               (item->size == 0 || line_end_size(added + item->size - 1));
            last = whole_lines ? copied : next_line(copied, end);
        } while (next < splices.count && text + splices.items[next].from < last);
        buffer_add(out, copied, (size_t)(last - copied));
        copied = last;
        int after =
            out->failed ? 0 : count_lines(buffer_text(out) + start, buffer_text(out) + out->size);
        changed += max_int(count_lines(first, last), after);
    }
    buffer_add(out, copied, (size_t)(end - copied));
    out->failed |= splices.texts.failed;
    buffer_release(&splices.texts);
    return changed;
}
