/* Compiles C and C++ as leniently as old judges do. The source is tried as written, and each
 * further attempt is chosen by what the compiler objected to, as attempts are slow. */
#include "run/language.h"

#include "messages/messages.h"
#include "run/languages/trial.h"
#include "source/c_repairs.h"
#include "source/diagnostics.h"
#include "source/pasted.h"
#include "source/supplies.h"

enum dialect { DIALECT_C, DIALECT_CPP17, DIALECT_CPP98, DIALECT_CPP20, DIALECT_COUNT };

static const struct {
    enum language language;
    const char *standard;
    const char *called_for_by; /* phrases in the errors of the first attempts; NULL for any */
} DIALECTS[DIALECT_COUNT] = {
    [DIALECT_C] = {LANGUAGE_C, "gnu11", NULL},
    [DIALECT_CPP17] = {LANGUAGE_CPP, "gnu++17", NULL},
    [DIALECT_CPP98] =
        {LANGUAGE_CPP, "gnu++98",
         "ambiguous|unqualified-id|C++11|C++17|literal|'auto'|no match|not viable|"
         "invalid operands|deleted|static assertion|discards qualifiers|"
         "cannot bind|cannot convert|no viable|random_shuffle|auto_ptr|C2872:|C2664:|C2678:"},
    [DIALECT_CPP20] = {LANGUAGE_CPP, "gnu++20",
                       "++20|++2a|not a member|no member|not been declared|'<=>'|no match|"
                       "undeclared identifier 'ranges'|C2039:|C2653:|C7525:"}};

struct native_attempt {
    struct build *build;
    enum dialect dialect;
    bool tried[DIALECT_COUNT];
    struct buffer messages;
    struct string_list renamed;
    struct string_list sound, broken; /* the compilers that have been given a trivial program */
};

static const char *compilers_for(enum language language)
{
    return language == LANGUAGE_C ? "gcc clang cc cl" : "g++ clang++ c++ cl";
}

static void say_no_compiler(struct build *build)
{
    bool c = build->compiled_as == LANGUAGE_C;
    if (build->host->is_windows) {
        buffer_printf(&build->missing, "%s",
                      tr("no C or C++ compiler was found on PATH, or where Dev-C++, Code::Blocks, "
                         "MSYS2 and Visual Studio put theirs. Compile it in your editor and test "
                         "the .exe instead, as in 'thinice main.exe'; or use \"Check my program\" "
                         "in the playground"));
    } else {
        buffer_printf(&build->missing,
                      tr("%s is not installed, or not on PATH; install a compiler (on Debian: apt "
                         "install %s), give a program that is already built, or use \"Check my "
                         "program\" in the playground"),
                      c ? "gcc" : "g++", c ? "gcc" : "g++");
    }
}

/* Adds the best compiler for the language that is not known to be broken. */
static bool find_compiler(const struct native_attempt *attempt, enum language language,
                          struct string_list *tools)
{
    struct string_list names = {0};
    bool found = false;
    string_list_split(&names, compilers_for(language));
    for (size_t index = 0; index < names.count && !found; index++) {
        string_list_release(tools);
        found = build_find_tool(attempt->build, names.items[index], tools) &&
                !string_list_contains(&attempt->broken, tools->items[0]);
    }
    string_list_release(&names);
    return found;
}

/* Returns false if there is no compiler for it. */
static bool take_dialect(struct native_attempt *attempt, enum dialect dialect)
{
    struct build *build = attempt->build;
    struct string_list tools = {0};
    attempt->tried[dialect] = true;
    if (!find_compiler(attempt, DIALECTS[dialect].language, &tools)) {
        string_list_release(&tools);
        return false;
    }
    if (DIALECTS[dialect].language != build->compiled_as) {
        build->lacks_catch_all = false;
        buffer_clear(&build->prelude);
        buffer_clear(&build->source.notes);
    }
    string_list_release(&build->tools);
    build->tools = tools;
    build->targets_msvc &= strstr(tools.items[0], "clang") != NULL;
    build->compiled_as = DIALECTS[dialect].language;
    build->dialect = DIALECTS[dialect].standard;
    attempt->dialect = dialect;
    return true;
}

static bool looks_like_cpp(const struct source *source)
{
    struct buffer outline = {0};
    source_outline(&outline, &source->text, LANGUAGE_CPP);
    bool found = outline_count(&outline, "std iostream cstdio cstring cstdlib cmath stdc cin cout");
    buffer_release(&outline);
    return found;
}

static bool take_next_dialect(struct native_attempt *attempt)
{
    const struct source *source = &attempt->build->source;
    for (enum dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        const char *phrases = DIALECTS[dialect].called_for_by;
        bool promising = dialect == DIALECT_C
                             ? !looks_like_cpp(source)
                             : !phrases || mentions(buffer_text(&source->messages), phrases);
        if (!attempt->tried[dialect] && promising && take_dialect(attempt, dialect)) {
            return true;
        }
    }
    return false;
}

/* A name that only newer C++ has taken needs no repair, just the older dialect; but a source that
 * needs both that name and the newer dialect must have it renamed. */
static bool mend_taken_names(struct native_attempt *attempt)
{
    struct source *source = &attempt->build->source;
    const char *messages = buffer_text(&attempt->messages);
    if (attempt->dialect == DIALECT_CPP17 && !attempt->tried[DIALECT_CPP98] &&
        errors_mention(source, messages, SAYS_AMBIGUOUS)) {
        return take_dialect(attempt, DIALECT_CPP98);
    }
    if (attempt->dialect == DIALECT_CPP98 &&
        repair_taken_names(source, buffer_text(&source->messages), &attempt->renamed)) {
        return take_dialect(attempt, DIALECT_CPP17);
    }
    return repair_taken_names(source, messages, &attempt->renamed);
}

/* Changes something for the next attempt. False if there is nothing left to try. */
static bool adapt(struct native_attempt *attempt)
{
    struct build *build = attempt->build;
    struct source *source = &build->source;
    const char *messages = buffer_text(&attempt->messages);
    if (!build->lacks_catch_all && build->compiled_as == LANGUAGE_CPP &&
        supply_standard_headers(source, messages, &build->prelude)) {
        build->lacks_catch_all = true;
        return true;
    }
    if (repair_pasted(source) || repair_includes(source, messages)) {
        return true;
    }
    if (attempt->dialect == DIALECT_C && !attempt->tried[DIALECT_CPP17] && looks_like_cpp(source)) {
        return take_dialect(attempt, DIALECT_CPP17);
    }
    bool cpp = build->compiled_as == LANGUAGE_CPP;
    bool changed = cpp && repair_main(source, messages);
    changed |= cpp && repair_loop_variables(source, messages);
    changed |= attempt->dialect != DIALECT_CPP98 &&
               supply_missing_names(source, build->compiled_as, messages, &build->prelude);
    return changed || mend_taken_names(attempt) || take_next_dialect(attempt);
}

struct compile_job {
    struct build *build;
    enum build_kind kind;
    struct buffer *messages;
    enum compile_result result;
};

static void *run_compile_job(void *argument)
{
    struct compile_job *job = argument;
    job->result = compile_native(job->build, job->kind, &job->build->source.text, COMPILE_SECONDS,
                                 job->messages);
    return NULL;
}

/* bits/stdc++.h takes seconds to compile, and most failures call for the plain build too. So a
 * spare core makes that meanwhile. */
static enum compile_result compile_attempt(struct native_attempt *attempt)
{
    struct build *build = attempt->build;
    struct buffer unread = {0};
    struct compile_job optimised = {build, BUILD_OPTIMISED, &attempt->messages, COMPILE_REFUSED};
    struct compile_job plain = {build, BUILD_PLAIN, &unread, COMPILE_REFUSED};
    if (build->host->run_both && strstr(buffer_text(&build->source.text), "stdc++.h")) {
        build->host->run_both(run_compile_job, &optimised, &plain);
    } else {
        run_compile_job(&optimised);
    }
    buffer_release(&unread);
    return optimised.result;
}

/* On Windows a clang may be made for MinGW or for Visual Studio, and only a trial tells which. */
static bool compiler_works(struct build *build, struct buffer *complaint)
{
    static const char TRIVIAL[] = "#include <stdio.h>\nint main(void) { return 0; }\n";
    const char *file = build->compiled_as == LANGUAGE_C ? "empty.c" : "empty.cpp";
    if (tools_pass_trial(build, compile_native, file, TRIVIAL, complaint)) {
        return true;
    }
    if (!build->host->is_windows || !strstr(build->tools.items[0], "clang")) {
        return false;
    }
    build->targets_msvc = !build->targets_msvc;
    return tools_pass_trial(build, compile_native, file, TRIVIAL, complaint);
}

/* A failure counts against the source only if the compiler can build a trivial program. One that
 * cannot gives way to the next. If none is left for the source's own language, that is our failure.
 */
static enum compile_result compile_fairly(struct native_attempt *attempt)
{
    struct build *build = attempt->build;
    struct buffer complaint = {0};
    enum compile_result result = compile_attempt(attempt);
    while (result != COMPILE_DONE && build->doubts_tools && !attempt->sound.failed &&
           !string_list_contains(&attempt->sound, build->tools.items[0])) {
        bool targeted_msvc = build->targets_msvc;
        if (compiler_works(build, &complaint)) {
            string_list_add(&attempt->sound, "%s", build->tools.items[0]);
            result = build->targets_msvc == targeted_msvc ? result : compile_attempt(attempt);
            continue;
        }
        build->targets_msvc = false;
        string_list_add(&attempt->broken, "%s", build->tools.items[0]);
        if (!attempt->broken.failed && take_dialect(attempt, attempt->dialect)) {
            result = compile_attempt(attempt);
            continue;
        }
        bool is_needed =
            build->compiled_as == build->source.language || looks_like_cpp(&build->source);
        buffer_add_text(&build->missing, is_needed ? buffer_text(&complaint) : "");
        result = is_needed ? COMPILE_ABANDONED : COMPILE_REFUSED;
        break;
    }
    buffer_release(&complaint);
    return result;
}

/* The copy keeps as much of the file's name as is safe on a command line and can be found in
 * messages. */
static void name_copy(struct source *source)
{
    const char *name = source->name + strlen(source->name);
    while (name > source->name && !strchr("/\\", name[-1])) {
        name--;
    }
    for (const char *at = name; *at && at < name + LONGEST_QUOTED_NAME; at++) {
        bool safe = is_word_letter(*at) || (at > name && strchr(".+-", *at));
        buffer_add_char(&source->copy, (char)(safe ? *at : '_'));
    }
}

/* An optimiser takes a missing `return` in C++ for code that is never reached. */

static void find_pause(struct build *build)
{
    struct buffer text = {0};
    buffer_add(&text, buffer_text(&build->source.text), build->source.text.size);
    build->pause_line = remove_pauses(&text);
    buffer_release(&text);
}

/* Such a remark begins with the name of a part of the compiler, as "cc1plus.exe: warning" does. */
static bool is_about_our_flags(const char *line)
{
    const char *rest = line + word_length(line);
    rest += strspn(rest, "+");
    rest += starts_with(rest, ".exe") ? strlen(".exe") : 0;
    return is_one_of(line, "cc1 cc1plus clang") &&
           (starts_with(rest, ": warning") || starts_with(rest, ": note"));
}

/* What the compiler says of our flags is no concern of the author's. */
static void keep_messages(struct source *source, const char *messages)
{
    buffer_clear(&source->messages);
    for (const char *line = messages; *line; line = next_line_start(line)) {
        bool is_heading =
            starts_with(line, "At global scope:") || starts_with(line, "At top level:");
        if (!is_about_our_flags(is_heading ? next_line_start(line) : line)) {
            buffer_add(&source->messages, line, (size_t)(next_line_start(line) - line));
        }
    }
}

/* C++ that includes only C's headers looks like C. It shows itself when the C++ compiler gets
 * further into it than the C compiler did, or as far and with fewer errors. */
static bool fares_better(const struct native_attempt *attempt)
{
    const struct source *source = &attempt->build->source;
    struct error_count before = count_errors(source, buffer_text(&source->messages));
    struct error_count now = count_errors(source, buffer_text(&attempt->messages));
    return before.first_line > 0 &&
           (now.first_line > before.first_line ||
            (now.first_line == before.first_line && now.count < before.count));
}

/* Leaves in the source the errors of its own dialect, as its author will recognise those. */
static bool try_attempts(struct native_attempt *attempt)
{
    struct source *source = &attempt->build->source;
    enum dialect shown = attempt->dialect;
    size_t shown_repairs = 0;
    enum compile_result result = COMPILE_REFUSED;
    for (int round = 0; round < MOST_ATTEMPTS && result == COMPILE_REFUSED; round++) {
        if (round > 0 && !adapt(attempt)) {
            break;
        }
        result = compile_fairly(attempt);
        if (attempt->dialect == DIALECT_CPP17 &&
            (looks_like_cpp(source) || fares_better(attempt))) {
            shown = DIALECT_CPP17;
        }
        if (result != COMPILE_REFUSED || attempt->dialect == shown) {
            shown_repairs = source->repairs.size;
            keep_messages(source, buffer_text(&attempt->messages));
        }
    }
    buffer_truncate(&source->repairs, shown_repairs);
    return result == COMPILE_DONE;
}

bool build_native(struct build *build)
{
    struct native_attempt attempt = {.build = build};
    name_copy(&build->source);
    build->exits_freely = true;
    if (!take_dialect(&attempt, build->compiled_as == LANGUAGE_C ? DIALECT_C : DIALECT_CPP17)) {
        say_no_compiler(build);
        return false;
    }
    bool built = try_attempts(&attempt);
    if (built) {
        build->can_fall_off = build->compiled_as == LANGUAGE_CPP &&
                              strstr(buffer_text(&build->source.messages), "return-type");
        find_pause(build);
    }
    buffer_release(&attempt.messages);
    string_list_release(&attempt.renamed);
    string_list_release(&attempt.sound);
    string_list_release(&attempt.broken);
    return built;
}
