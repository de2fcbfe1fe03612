#include "grade/submission.h"

#include "messages/messages.h"
#include "source/outline.h"
#include "source/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- Names ----------------------------------------------------------------------------------- */

enum match { MATCH_WHOLE, MATCH_END, MATCH_ANYWHERE, MATCH_WORD };

static bool same_letters(const char *text, const char *lower_case, size_t length)
{
    size_t at = 0;
    while (at < length && tolower((unsigned char)text[at]) == (unsigned char)lower_case[at]) {
        at++;
    }
    return at == length;
}

static bool matches_at(const char *name, const char *at, size_t length, enum match match)
{
    switch (match) {
    case MATCH_WHOLE:
        return at == name && at[length] == '\0';
    case MATCH_END:
        return at[length] == '\0';
    case MATCH_WORD:
        return (at == name || !isalpha((unsigned char)at[-1])) &&
               !isalpha((unsigned char)at[length]);
    case MATCH_ANYWHERE:
        break;
    }
    return true;
}

/* The words are in lower case, with single blanks between them; the name's case does not count. */
static bool name_has(const char *name, enum match match, const char *words)
{
    for (const char *word = words; *word; word += *word == ' ') {
        size_t length = strcspn(word, " ");
        for (const char *at = name; *at; at++) {
            if (same_letters(at, word, length) && matches_at(name, at, length, match)) {
                return true;
            }
        }
        word += length;
    }
    return false;
}

enum handed_kind kind_by_name(const char *name)
{
    if (language_of(name) != LANGUAGE_COMMAND) {
        return HANDED_SOURCE;
    }
    if (name_has(name, MATCH_END, ".h .hpp .hh .hxx")) {
        return HANDED_HEADER;
    }
    return name_has(name, MATCH_END, ".zip .rar .7z .tar .gz .tgz .bz2 .xz .zst .jar")
               ? HANDED_ARCHIVE
               : HANDED_OTHER;
}

bool is_clutter(const char *name)
{
    return name_has(name, MATCH_WHOLE,
                    "__macosx __pycache__ cmakefiles node_modules site-packages thumbs.db "
                    "desktop.ini .ds_store .git .svn .idea .vs .vscode .venv .ipynb_checkpoints") ||
           strncmp(name, "._", 2) == 0 || strncmp(name, "~$", 2) == 0;
}

/* ---- Merits ---------------------------------------------------------------------------------- */

/* The weakest first. Each outweighs all before it together. */
enum merit {
    MERIT_USUAL_NAME,
    MERIT_CALLED_FINAL,
    MERIT_NO_DRAFT,
    MERIT_NAMES_PUZZLE,
    MERIT_PRINTS_ANSWERS,
    MERIT_READS_INPUT,
    MERIT_IS_PROGRAM,
    MERIT_COUNT
};

/* Why a source beat the next best. */
static const char *const REASONS[MERIT_COUNT] = {
    [MERIT_USUAL_NAME] = TR_LATER("its name is a usual one for a solution"),
    [MERIT_CALLED_FINAL] = TR_LATER("its name says that it is the final one"),
    [MERIT_NO_DRAFT] = TR_LATER("the next best is named like a draft, a copy or a test"),
    [MERIT_NAMES_PUZZLE] = TR_LATER("it is named for this puzzle"),
    [MERIT_PRINTS_ANSWERS] = TR_LATER("it spells out this puzzle's answers"),
    [MERIT_READS_INPUT] = TR_LATER("no other program among them reads input"),
    [MERIT_IS_PROGRAM] = TR_LATER("no other is a whole program")};

unsigned source_merits(const char *name, const struct buffer *text, thinice_puzzle puzzle)
{
    struct buffer plain = {0}, outline = {0};
    text_decode(NULL, &plain, buffer_text(text), text->size);
    enum language language = language_of(name);
    source_outline(&outline, &plain, language);
    bool bone = puzzle == THINICE_BONE;
    bool says_yes = name_has(buffer_text(&plain), MATCH_ANYWHERE, "\"yes 'yes");
    bool reads =
        outline_count(&outline, "scanf scanf_s fscanf cin getchar gets fgets fread getline read "
                                "input raw_input stdin Scanner BufferedReader InputStreamReader");
    const bool merits[MERIT_COUNT] = {
        [MERIT_USUAL_NAME] = name_has(name, MATCH_WORD, "main solution answer"),
        [MERIT_CALLED_FINAL] = name_has(name, MATCH_ANYWHERE, "final 最终 终版 提交"),
        [MERIT_NO_DRAFT] = !name_has(name, MATCH_WORD,
                                     "old bak backup copy draft tmp temp test tests gen generator "
                                     "brute wrong") &&
                           !name_has(name, MATCH_ANYWHERE, "副本 备份 旧 草稿 测试 对拍 暴力"),
        [MERIT_NAMES_PUZZLE] =
            name_has(name, MATCH_ANYWHERE,
                     bone ? "bone tempter 1010 2110 骨头 迷宫" : "curling 3009 1144 冰壶"),
        [MERIT_PRINTS_ANSWERS] = bone ? says_yes : !says_yes && strstr(buffer_text(&plain), "-1"),
        [MERIT_READS_INPUT] = reads,
        [MERIT_IS_PROGRAM] =
            traits_of(language)->is_interpreted ? reads : outline_count(&outline, "main _tmain")};
    unsigned bits = 0;
    for (unsigned merit = 0; merit < MERIT_COUNT; merit++) {
        bits |= (unsigned)merits[merit] << merit;
    }
    buffer_release(&plain);
    buffer_release(&outline);
    return bits;
}

/* ---- Choosing -------------------------------------------------------------------------------- */

void submission_add(struct submission *submission, struct handed_file file)
{
    if (submission->count == submission->capacity) {
        size_t capacity = 2 * submission->capacity + 4;
        struct handed_file *files = realloc(submission->files, capacity * sizeof *files);
        if (!files) {
            submission->strings.failed = true;
            return;
        }
        submission->files = files;
        submission->capacity = capacity;
    }
    submission->files[submission->count++] = file;
}

void submission_release(struct submission *submission)
{
    free(submission->files);
    string_list_release(&submission->strings);
    *submission = (struct submission){0};
}

size_t submission_name_files(struct buffer *out, const struct submission *submission,
                             enum handed_kind kind, const struct handed_file *except)
{
    enum { MOST_NAMED = 8 };
    size_t count = 0;
    for (size_t i = 0; i < submission->count; i++) {
        const struct handed_file *file = &submission->files[i];
        if (file->kind == kind && file != except && count++ < MOST_NAMED) {
            buffer_printf(out, "%s%s", count > 1 ? ", " : "", file->shown);
        }
    }
    if (count > MOST_NAMED) {
        buffer_printf(out, ", ... (+%zu)", count - MOST_NAMED);
    }
    return count;
}

static int depth_of(const struct handed_file *file)
{
    int depth = 0;
    for (const char *at = file->shown; *at; at++) {
        depth += *at == '/';
    }
    return depth;
}

static const struct handed_file *best_source(const struct submission *submission,
                                             const struct handed_file *except)
{
    const struct handed_file *best = NULL;
    for (size_t i = 0; i < submission->count; i++) {
        const struct handed_file *file = &submission->files[i];
        if (file->kind == HANDED_SOURCE && file != except &&
            (!best || file->merits > best->merits ||
             (file->merits == best->merits && depth_of(file) < depth_of(best)))) {
            best = file;
        }
    }
    return best;
}

static const char *reason_for(const struct handed_file *best, const struct handed_file *next)
{
    for (int merit = MERIT_COUNT - 1; merit >= 0; merit--) {
        if ((best->merits ^ next->merits) >> merit & 1) {
            return tr(REASONS[merit]);
        }
    }
    return depth_of(best) < depth_of(next)
               ? tr("it lies nearest the top of the folder")
               : tr("nothing else tells them apart, and it comes first by name");
}

const struct handed_file *submission_choose(const struct submission *submission,
                                            struct buffer *notes)
{
    static const char *const PASSED_OVER[HANDED_KIND_COUNT] = {
        [HANDED_SOURCE] = TR_LATER("Other sources, not graded: "),
        [HANDED_HEADER] = TR_LATER("Headers with no source: "),
        [HANDED_ARCHIVE] = TR_LATER("Archives, not opened: "),
        [HANDED_OTHER] = TR_LATER("Files that are not sources: "),
        [HANDED_LINK] = TR_LATER("Links, not followed: "),
        [HANDED_UNREADABLE] = TR_LATER("Unreadable, too large or too deep: ")};
    const struct handed_file *best = best_source(submission, NULL);
    const struct handed_file *next = best_source(submission, best);
    if (next) {
        buffer_printf(notes, tr("Chose %s, as %s.\n"), best->shown, reason_for(best, next));
    } else if (submission->count == 0) {
        buffer_add_text(notes, tr("The folder holds nothing to grade.\n"));
    }
    struct buffer names = {0};
    for (enum handed_kind kind = 0; kind < HANDED_KIND_COUNT; kind++) {
        bool expected = best && (kind == HANDED_HEADER || kind == HANDED_OTHER);
        buffer_clear(&names);
        if (!expected && submission_name_files(&names, submission, kind, best) > 0) {
            buffer_printf(notes, "%s%s\n", tr(PASSED_OVER[kind]), buffer_text(&names));
            notes->failed |= names.failed;
        }
    }
    buffer_release(&names);
    return best;
}
