/* One compilation of C or C++, by any compiler from gcc 4.9 on. A flag may have alternatives, after
 * bars: a compiler refuses one that it does not know at once, and is then given the next. */
#include "run/language.h"

#include "run/languages/languages.h"
#include "source/c_repairs.h"
#include "source/diagnostics.h"
#include "text/state/decoder.h"

/* Keeps the optimiser and the system's hardening from punishing what old compilers let pass. The
 * judges' `char` is signed. A -Wno- flag that a compiler does not know is harmless. */
static const char COMMON_FLAGS[] =
    "-DONLINE_JUDGE -fwrapv -fsigned-char -fno-strict-aliasing -fno-stack-protector -fpermissive "
    "-fno-delete-null-pointer-checks -U_FORTIFY_SOURCE -Wreturn-type -Wno-error=return-type "
    "-Wno-return-mismatch -Wno-unknown-warning-option -Wno-unused-result -Wformat";
static const char C_FLAGS[] =
    "-x c -fcommon -fgnu89-inline -Wno-implicit-function-declaration -Wno-implicit-int "
    "-Wno-int-conversion -Wno-incompatible-pointer-types";
static const char CPP_FLAGS[] =
    "-x c++ -Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal";

/* Newer compilers trap a function that ends without its `return` even when not optimising. */
static const char PLAIN_CPP_FLAGS[] = "-fno-unreachable-traps|-fno-strict-return";

/* Older sanitizers die now and then where a newer kernel places the program at random. */
static const char SANITIZER_FLAGS[] = "-g1 -fsanitize=address -fsanitize=bounds-strict|"
                                      "-fsanitize=bounds -fsanitize-recover=all -no-pie";

/* Windows gives a program 1 or 2 MiB of stack unless it is linked for more. */
#define STACK_BYTES "16777216"
static const char WINDOWS_FLAGS[] = "-static -Wl,--stack," STACK_BYTES;

/* Visual Studio's linker spells that differently, and has no separate library for mathematics. */
static const char CLANG_MSVC_FLAGS[] = "-D_CRT_SECURE_NO_WARNINGS -Wl,-STACK:" STACK_BYTES;

static const char *const STANDARDS[][2] = {
    {"gnu11", "-std=gnu11|-std=gnu99"},
    {"gnu++98", "-std=gnu++98"},
    {"gnu++17", "-std=gnu++17|-std=gnu++14|-std=gnu++11|-std=gnu++0x"},
    {"gnu++20", "-std=gnu++20|-std=gnu++2a"}};

static bool uses_visual_studio(const struct build *build)
{
    const char *tool = build->tools.items[0], *name = tool + strlen(tool);
    while (name > tool && !strchr("/\\", name[-1])) {
        name--;
    }
    return is_one_of(name, "cl CL");
}

static void add_flags(struct string_list *command, const char *flags,
                      const struct string_list *refused)
{
    struct buffer flag = {0};
    for (bool chosen = false; *flags;) {
        size_t length = strcspn(flags, "| ");
        buffer_clear(&flag);
        buffer_add(&flag, flags, length);
        command->failed |= flag.failed;
        if (!chosen && !string_list_contains(refused, buffer_text(&flag))) {
            string_list_add(command, "%s", buffer_text(&flag));
            chosen = true;
        }
        chosen &= flags[length] == '|';
        flags += length + (flags[length] != '\0');
    }
    buffer_release(&flag);
}

static void add_each(struct string_list *command, const char *flag, const struct string_list *paths)
{
    for (size_t index = 0; index < paths->count; index++) {
        string_list_add(command, "%s%s", flag, paths->items[index]);
    }
}

static void add_dialect_flags(struct string_list *command, enum language language,
                              const char *standard, const struct string_list *refused)
{
    add_flags(command, COMMON_FLAGS, refused);
    add_flags(command, language == LANGUAGE_C ? C_FLAGS : CPP_FLAGS, refused);
    for (size_t index = 0; index < COUNT_OF(STANDARDS); index++) {
        bool wanted = strcmp(STANDARDS[index][0], standard) == 0;
        add_flags(command, wanted ? STANDARDS[index][1] : "", refused);
    }
}

void native_judge_flags(enum language language, const char *standard, struct string_list *flags)
{
    add_dialect_flags(flags, language, standard, &(struct string_list){0});
    string_list_add(flags, "-O2");
}

/* Loading the C++ library takes longer than a small case does, and many judges link statically too.
 * Threads crash in a static program before glibc 2.34. */
static bool links_statically(const struct build *build, const struct compilation *compilation)
{
    return build->starts_often && compilation->optimises && build->compiled_as == LANGUAGE_CPP &&
           !build->host->is_windows && !mentions(buffer_text(compilation->text), "thread|async");
}

static void add_gnu_words(const struct build *build, const struct compilation *compilation,
                          struct string_list *command)
{
    const struct string_list *refused = &build->refused_flags[compilation->kind];
    bool c = build->compiled_as == LANGUAGE_C;
    add_dialect_flags(command, build->compiled_as, build->dialect, refused);
    add_flags(command, compilation->optimises ? "-O2" : "-O0", refused);
    add_flags(command, compilation->optimises || c ? "" : PLAIN_CPP_FLAGS, refused);
    add_flags(command, compilation->kind == BUILD_OPTIMISED ? "" : "-w", refused);
    add_flags(command, compilation->kind == BUILD_SCHEMATA ? "-ferror-limit=0" : "", refused);
    add_flags(command,
              build->targets_msvc                  ? CLANG_MSVC_FLAGS
              : build->host->is_windows            ? WINDOWS_FLAGS
              : compilation->kind == BUILD_CHECKED ? SANITIZER_FLAGS
                                                   : "",
              refused);
    add_flags(command, links_statically(build, compilation) ? "-static" : "", refused);
    add_each(command, "-iquote", &build->header_folders);
    add_flags(command, build->prelude.size > 0 ? "-include " PRELUDE_FILE : "", refused);
    string_list_add(command, "%s", compilation->file);
    add_each(command, "", &build->other_sources);
    string_list_split(command, build->targets_msvc ? "" : "-lm");
    string_list_split(command, build->host->is_windows ? "-o program.exe" : "-o program");
}

static void add_visual_studio_words(const struct build *build,
                                    const struct compilation *compilation,
                                    struct string_list *command)
{
    string_list_split(command, "-nologo -DONLINE_JUDGE -D_CRT_SECURE_NO_WARNINGS -EHsc -bigobj");
    string_list_split(command, build->compiled_as == LANGUAGE_C ? "-TC" : "-TP");
    string_list_split(command, strcmp(build->dialect, "gnu++17") == 0   ? "-std:c++17"
                               : strcmp(build->dialect, "gnu++20") == 0 ? "-std:c++latest"
                                                                        : "");
    string_list_split(command, compilation->optimises ? "-O2" : "-Od");
    string_list_split(command,
                      is_utf8(compilation->text->bytes, compilation->text->size) ? "-utf-8" : "");
    add_each(command, "-I", &build->header_folders);
    string_list_split(command, build->prelude.size > 0 ? "-I. -FI" PRELUDE_FILE : "");
    string_list_add(command, "%s", compilation->file);
    add_each(command, "", &build->other_sources);
    string_list_split(command, "-Feprogram.exe -link -STACK:" STACK_BYTES);
}

static bool is_refused(const struct source *source, const char *flag, const char *messages)
{
    if (starts_with(flag, "-fsanitize") && mentions(messages, "libasan|-lasan|-lubsan|clang_rt")) {
        return true;
    }
    const char *value = starts_with(flag, "-fsanitize=") ? strchr(flag, '=') + 1 : flag;
    struct diagnostic error;
    while (*flag == '-' && next_diagnostic(source, &messages, &error)) {
        const char *named = strstr(error.text, value);
        if (error.severity == SEVERITY_ERROR && error.line == 0 && named &&
            mentions(error.text, "unrecognized|unknown argument|invalid value|unsupported") &&
            strchr("'\"", named[strlen(value)])) {
            return true;
        }
    }
    return false;
}

/* Returns whether any flag is newly refused. */
static bool note_refusals(struct build *build, const struct compilation *compilation,
                          const char *messages)
{
    struct string_list *refused = &build->refused_flags[compilation->kind];
    size_t before = refused->count;
    for (size_t index = 1; index < compilation->command->count; index++) {
        const char *flag = compilation->command->items[index];
        bool cannot_link = strcmp(flag, "-static") == 0 && links_statically(build, compilation) &&
                           mentions(messages, "ld returned|linker command failed");
        if (!string_list_contains(refused, flag) &&
            (cannot_link || is_refused(&build->source, flag, messages))) {
            string_list_add(refused, "%s", flag);
        }
    }
    return refused->count > before;
}

enum compile_result compile_native(struct build *build, enum build_kind kind,
                                   const struct buffer *text, double seconds,
                                   struct buffer *messages)
{
    struct string_list command = {0};
    struct buffer copy = {.failed = text->failed};
    buffer_add(&copy, buffer_text(text), text->size);
    remove_pauses(&copy);
    if (build->lacks_catch_all) {
        remove_catch_all_header(&copy);
    }
    const struct compilation compilation = {
        .kind = kind,
        .command = &command,
        .file = buffer_text(&build->source.copy),
        .text = &copy,
        .prelude = &build->prelude,
        .seconds = seconds,
        .language = build->compiled_as,
        .standard = build->dialect,
        .optimises = (kind == BUILD_CANDIDATE ? build->ordinary : kind) == BUILD_OPTIMISED};
    enum compile_result result;
    do {
        string_list_release(&command);
        string_list_add(&command, "%s", build->tools.items[0]);
        (uses_visual_studio(build) ? add_visual_studio_words : add_gnu_words)(build, &compilation,
                                                                              &command);
        result = build_compile(build, &compilation, messages);
    } while (result == COMPILE_REFUSED &&
             note_refusals(build, &compilation, buffer_text(messages)));
    if (result == COMPILE_DONE) {
        build_add_path(build, kind, build->host->is_windows ? "/program.exe" : "/program",
                       &build->commands[kind]);
    }
    string_list_release(&command);
    buffer_release(&copy);
    return result;
}
