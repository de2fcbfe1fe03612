#include "repair/search/revision.h"

#include "repair/search/copies.h"

/* One slip is likelier than two, but a slip that was pasted is still one. */
enum { COST_OF_ANOTHER_SLIP = 10, COST_OF_A_COPY = 1 };

void revision_release(struct revision *revision)
{
    buffer_release(&revision->text);
    buffer_release(&revision->origins);
    *revision = (struct revision){0};
}

void revision_begin(struct revision *revision, const struct buffer *text)
{
    buffer_add_buffer(&revision->text, text);
    int lines = line_of(text, buffer_text(text) + text->size);
    for (int line = 1; line <= lines; line++) {
        buffer_add(&revision->origins, &line, sizeof line);
    }
    revision->text.failed |= revision->origins.failed;
}

int users_line(const struct revision *revision, int line)
{
    const int *origins = (const void *)revision->origins.bytes;
    int count = (int)(revision->origins.size / sizeof *origins);
    return count == 0 || line < 1 ? 0 : origins[(line < count ? line : count) - 1];
}

static bool repeats_earlier(const struct mutation_list *list, struct mutant mutant, int index)
{
    bool repeats = false;
    for (int earlier = 0; earlier < index; earlier++) {
        repeats |= are_copies(list, &list->items[mutant.mutations[earlier]],
                              &list->items[mutant.mutations[index]]);
    }
    return repeats;
}

int mutant_cost(const struct mutation_list *list, struct mutant mutant)
{
    int cost = 0;
    for (int index = 0; index < mutant.count; index++) {
        cost += repeats_earlier(list, mutant, index)
                    ? COST_OF_A_COPY
                    : list->items[mutant.mutations[index]].cost + COST_OF_ANOTHER_SLIP;
    }
    return cost;
}

/* ---- The next revision ----------------------------------------------------------------------- */

/* A line takes its origin from the place in the old text at which its first byte is written. */
static void trace_origins(struct revision *out, const struct revision *from,
                          const struct splices *splices)
{
    int line = 1;
    bool at_start = true;
    size_t at = 0;
    for (int index = 0; index <= splices->count; index++) {
        const struct splice *next = index < splices->count ? &splices->items[index] : NULL;
        size_t kept = next ? next->from : from->text.size;
        for (size_t added = 0; at < kept || (next && added < next->size);) {
            bool is_old = at < kept;
            int origin = users_line(from, line);
            buffer_add(&out->origins, &origin, at_start ? sizeof origin : 0);
            at_start = (is_old ? from->text.bytes[at++]
                               : splices->texts.bytes[next->text + added++]) == '\n';
            line += is_old && at_start;
        }
        while (next && at < next->to) {
            line += from->text.bytes[at++] == '\n';
        }
    }
}

/* Whether the text adds a comparison with a number above 1, as a special case for one input does.
 */
static bool adds_test_of_number(const struct mutation_list *list, const struct patch *patch)
{
    const char *text = patch_text(list, patch);
    if (!strpbrk(text, "<>") && !strstr(text, "==") && !strstr(text, "!=")) {
        return false;
    }
    for (const char *at = text; *at; at = next_token(at)) {
        bool is_new = *at >= '0' && *at <= '9' && !is_one_of(at, "0 1");
        for (const struct token *old = patch->phrase.first;
             patch->kind == PATCH_REPLACE && old < patch->phrase.end; old++) {
            is_new &= (size_t)old->size != word_length(at) ||
                      memcmp(old->text, at, (size_t)old->size) != 0;
        }
        if (is_new) {
            return true;
        }
    }
    return false;
}

static void add_change(struct revision *out, const struct revision *from,
                       const struct mutation_list *list, struct mutant mutant, int index)
{
    const struct mutation *mutation = &list->items[mutant.mutations[index]];
    const struct patch *first = mutation->patches, *last = first + mutation->patch_count - 1;
    if (out->change_count == MOST_CHANGES) {
        out->changed_lines = MOST_CHANGED_LINES + 1;
        return;
    }
    out->changes[out->change_count++] = (struct change){
        .line = users_line(from, patch_line(first)),
        .last_line = users_line(from, patch_line(last)),
        .kind = first->kind,
        .purpose = mutation->purpose,
        .moves_statement = mutation->patch_count == 2 && first->kind == PATCH_DELETE,
        .is_copy = repeats_earlier(list, mutant, index)};
    /* A rewording tests no input, though it may hold a << and a number of decimals. */
    bool rewords = mutation->op == OP_REWORD || mutation->op == OP_REWORD_IN_PART;
    out->guesses += (mutation->cost > COST_RARE && mutation->purpose != PURPOSE_ENLARGE) ||
                    (!rewords && adds_test_of_number(list, first));
}

/* Where a program lacks the header for a function, a mutation calls GNU C's built-in one, so that
 * the schemata need no header. Not every compiler has those, so a revision gets the header. */
static void name_library_function(struct revision *out, const struct revision *from,
                                  const char *builtin, const char *header)
{
    enum { PREFIX_SIZE = sizeof "__builtin_" - 1 };
    const char *rest = buffer_text(&out->text), *first_end = rest + strcspn(rest, "\r\n");
    if (!strstr(rest, builtin) || strstr(buffer_text(&from->text), builtin)) {
        return;
    }
    struct buffer text = {0}, origins = {0};
    buffer_printf(&text, "#include <%s>%s", header, *first_end == '\r' ? "\r\n" : "\n");
    for (const char *found; (found = strstr(rest, builtin)); rest = found + PREFIX_SIZE) {
        buffer_add(&text, rest, (size_t)(found - rest));
    }
    buffer_add_text(&text, rest);
    buffer_add(&origins, &(int){1}, sizeof(int));
    buffer_add_buffer(&origins, &out->origins);
    text.failed |= out->text.failed;
    buffer_release(&out->text);
    buffer_release(&out->origins);
    out->text = text;
    out->origins = origins;
    out->changed_lines++;
}

void revise(struct revision *out, const struct revision *from, const struct mutation_list *list,
            struct mutant mutant)
{
    struct splices splices = {0};
    struct buffer text = out->text, origins = out->origins;
    *out = *from;
    out->text = text;
    out->origins = origins;
    buffer_clear(&out->origins);
    out->changed_lines += mutant_apply(list, mutant, &out->text);
    out->cost += mutant_cost(list, mutant);
    mutant_splices(list, mutant, &splices);
    if (!splices.texts.failed) {
        trace_origins(out, from, &splices);
    }
    for (int index = 0; index < mutant.count; index++) {
        add_change(out, from, list, mutant, index);
    }
    name_library_function(out, from, "__builtin_memset", "string.h");
    name_library_function(out, from, "__builtin_abs", "stdlib.h");
    out->text.failed |= out->origins.failed || splices.texts.failed;
    buffer_release(&splices.texts);
}

/* A statement that is added after a line takes the next line for its origin. */
static bool touches(const struct change *change, int line)
{
    bool may_add_after = change->kind == PATCH_AFTER || change->last_line != change->line;
    return line == change->line || line == change->last_line ||
           (may_add_after && (line == change->line + 1 || line == change->last_line + 1));
}

bool revise_back(struct revision *out, const struct revision *from, const struct buffer *original,
                 int dropped)
{
    const struct change *undone = &from->changes[dropped];
    const char *at = buffer_text(&from->text);
    bool is_apart = true;
    for (int index = 0; index < from->change_count; index++) {
        out->changes[out->change_count] = from->changes[index];
        out->change_count += index != dropped;
    }
    int line = 1, origin = 1;
    for (const char *own = buffer_text(original); *own || *at;
         own = next_line_start(own), origin++) {
        bool restores = touches(undone, origin);
        for (int index = 0; restores && index < out->change_count; index++) {
            is_apart &= !touches(&out->changes[index], origin);
        }
        buffer_add(&out->text, own, restores ? (size_t)(next_line_start(own) - own) : 0);
        buffer_add(&out->origins, &origin, restores ? sizeof origin : 0);
        for (; *at && users_line(from, line) <= origin; at = next_line_start(at), line++) {
            buffer_add(&out->text, at, restores ? 0 : (size_t)(next_line_start(at) - at));
            buffer_add(&out->origins, &origin, restores ? 0 : sizeof origin);
        }
    }
    return is_apart && !out->text.failed && !out->origins.failed;
}

/* ---- Back to the user's own text ------------------------------------------------------------- */

/* Stores a line, without the underscore that a repair put after a name of the library's. */
static void take_line(struct buffer *out, const char *line, const struct source *source)
{
    struct buffer word = {0};
    buffer_clear(out);
    for (const char *at = line, *end = next_line_start(line); at < end; at = next_token(at)) {
        size_t size = (size_t)(next_token(at) - at);
        buffer_clear(&word);
        buffer_add(&word, at, size);
        bool renamed =
            size > 1 && at[size - 1] == '_' &&
            outline_find(&source->text, buffer_text(&source->text), buffer_text(&word)) &&
            !outline_find(&source->written, buffer_text(&source->written), buffer_text(&word));
        buffer_add(out, at, size - renamed);
    }
    out->failed |= word.failed;
    buffer_release(&word);
}

static size_t common_start(const struct buffer *a, const struct buffer *b)
{
    size_t size = 0;
    while (size < a->size && size < b->size && a->bytes[size] == b->bytes[size]) {
        size++;
    }
    return size;
}

static size_t common_end(const struct buffer *a, const struct buffer *b, size_t skipped)
{
    size_t size = 0;
    while (size + skipped < a->size && size + skipped < b->size &&
           a->bytes[a->size - 1 - size] == b->bytes[b->size - 1 - size]) {
        size++;
    }
    return size;
}

/* Makes in `written` the change that leads from `repaired` to `mended`. If a repair touches that
 * very part, the two cannot be told apart, and the mended line stands. */
static void merge_line(struct buffer *out, const struct buffer *written,
                       const struct buffer *repaired, const struct buffer *mended)
{
    size_t start = common_start(repaired, mended), end = common_end(repaired, mended, start);
    size_t through_change = repaired->size - end, from_change = repaired->size - start;
    if (start == repaired->size && start == mended->size) {
        buffer_add_buffer(out, written);
    } else if (common_start(written, repaired) >= through_change) {
        buffer_add(out, buffer_text(mended), mended->size - end);
        buffer_add_text(out, buffer_text(written) + through_change);
    } else if (common_end(written, repaired, 0) >= from_change) {
        buffer_add(out, buffer_text(written), written->size - from_change);
        buffer_add_text(out, buffer_text(mended) + start);
    } else {
        buffer_add_buffer(out, mended);
    }
}

void revision_as_written(const struct revision *revision, const struct source *source,
                         struct buffer *out)
{
    struct buffer written = {0}, repaired = {0}, mended = {0};
    int line = 1;
    buffer_clear(out);
    for (const char *at = buffer_text(&revision->text); *at; at = next_line_start(at), line++) {
        int origin = users_line(revision, line);
        bool is_added = *next_line_start(at) && users_line(revision, line + 1) == origin;
        take_line(&written, line_start(&source->written, origin), source);
        take_line(&repaired, line_start(&source->text, origin), source);
        take_line(&mended, at, source);
        merge_line(out, is_added ? &repaired : &written, &repaired, &mended);
        out->failed |= written.failed || repaired.failed || mended.failed;
    }
    out->failed |= revision->text.failed;
    buffer_release(&written);
    buffer_release(&repaired);
    buffer_release(&mended);
}
