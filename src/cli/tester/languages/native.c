/* Compiles C and C++ as leniently as old judges do. The source is tried as written, and each
 * further attempt is chosen by what the compiler objected to, as attempts are slow. */
#include "cli/tester/program.h"

#include "cli/command.h"
#include "os/interrupt.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ATTEMPTS = 10, LONGEST_NAME = 32 };
enum { IN_C = 1 << LANGUAGE_C, IN_CPP = 1 << LANGUAGE_CPP, IN_BOTH = IN_C | IN_CPP };

#define PRELUDE "thinice-prelude.h"
#define PLAIN_OBJECT "plain.o"

/* Older sanitizers die now and then where a newer kernel places the program at random. */
#ifdef __linux__
#define FIXED_ADDRESSES " -no-pie"
#else
#define FIXED_ADDRESSES ""
#endif

/* Keeps the optimiser and the system's hardening from punishing what old compilers let pass. */
static const char COMMON_FLAGS[] =
    "-DONLINE_JUDGE -fwrapv -fno-strict-aliasing -fno-stack-protector "
    "-fno-delete-null-pointer-checks -U_FORTIFY_SOURCE -Wall "
    "-Wno-unused -Wno-unused-result -Wno-sign-compare "
    "-Wno-unknown-pragmas -Wno-misleading-indentation "
    "-Wno-char-subscripts";
static const char C_FLAGS[] =
    "-x c -fcommon -fgnu89-inline -Wno-error=implicit-function-declaration "
    "-Wno-error=implicit-int -Wno-error=int-conversion "
    "-Wno-error=incompatible-pointer-types -Wno-error=return-type";
static const char CPP_FLAGS[] = "-x c++ -fpermissive -Wno-narrowing -Wno-register";

/* What other compilers' headers bring along. All of bits/stdc++.h would be simpler, but it breaks
 * programs that call something `map`. */
static const struct supply {
    const char *names, *text;
    int languages;
} SUPPLIES[] = {
    {"scanf printf puts getchar putchar fgets sscanf freopen stdin stdout EOF NULL",
     "#include <stdio.h>", IN_BOTH},
    {"memset memcpy memcmp strlen strcpy strcmp strchr", "#include <string.h>", IN_BOTH},
    {"abs labs exit system malloc calloc free atoi qsort", "#include <stdlib.h>", IN_BOTH},
    {"fabs sqrt pow floor ceil", "#include <math.h>", IN_BOTH},
    {"INT_MAX INT_MIN LONG_MAX LLONG_MAX UINT_MAX", "#include <limits.h>", IN_BOTH},
    {"isdigit isalpha isspace toupper tolower", "#include <ctype.h>", IN_BOTH},
    {"int8_t uint8_t int32_t uint32_t int64_t uint64_t", "#include <stdint.h>", IN_BOTH},
    {"assert", "#include <assert.h>", IN_BOTH},
    {"__int64", "#define __int64 long long", IN_BOTH},
    {"scanf_s", "#include <stdio.h>\n#define scanf_s scanf", IN_BOTH},
    {"printf_s", "#include <stdio.h>\n#define printf_s printf", IN_BOTH},
    {"getch _getch", "#define getch() 0\n#define _getch() 0", IN_BOTH},
    {"_tmain _TCHAR", "#define _tmain main\n#define _TCHAR char", IN_BOTH},
    {"bool true false", "#ifndef __cplusplus\n#include <stdbool.h>\n#endif", IN_C},
    {"min max",
     "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))", IN_C},
    {"gets", "extern \"C\" char *gets(char *);", IN_CPP},
    {"min max swap sort fill fill_n reverse find", "#include <algorithm>", IN_CPP},
    {"string getline", "#include <string>", IN_CPP},
    {"vector", "#include <vector>", IN_CPP},
    {"queue priority_queue", "#include <queue>", IN_CPP},
    {"numeric_limits", "#include <limits>", IN_CPP},
};

/* The dialects in the order in which they are tried. Judges take C++ in a file called .c. */
static const struct dialect {
    enum language language;
    const char *standard;
} DIALECTS[] = {{LANGUAGE_C, "gnu11"},
                {LANGUAGE_CPP, "gnu++17"},
                {LANGUAGE_CPP, "gnu++98"},
                {LANGUAGE_CPP, "gnu++20"}};

struct attempt {
    struct program *program;
    size_t dialect;
    bool supplied[COUNT_OF(SUPPLIES)];
    struct buffer prelude, messages;
    struct string_list renamed;
};

/* The compiler's command for this attempt, with no optimisation, input or output. */
static bool choose_compiler(const struct attempt *attempt, struct string_list *command)
{
    struct program *program = attempt->program;
    const struct dialect *dialect = &DIALECTS[attempt->dialect];
    bool c = dialect->language == LANGUAGE_C;
    string_list_release(command);
    if (!program_find_tool(program, command, c ? "gcc clang cc" : "g++ clang++ c++",
                           c ? "a C compiler (on Debian: apt install gcc)"
                             : "a C++ compiler (on Debian: apt install g++)")) {
        return false;
    }
    string_list_split(command, COMMON_FLAGS);
    string_list_split(command, c ? C_FLAGS : CPP_FLAGS);
    string_list_add(command, "-std=%s", dialect->standard);
    const char *path = add_absolute_path(&program->paths, program->name);
    const char *slash = strrchr(path, '/');
    string_list_add(command, "-iquote%.*s/", slash ? (int)(slash - path) : 0, path);
    if (attempt->prelude.size > 0) {
        string_list_split(command, "-include " PRELUDE);
    }
    return true;
}

/* Runs the chosen compiler on `input`, to make a file called `output`. */
static bool compile(struct program *program, const char *flags, const char *input,
                    const char *output, struct buffer *messages)
{
    struct string_list command = {.failed = program->compiler.failed};
    for (size_t index = 0; index < program->compiler.count; index++) {
        string_list_add(&command, "%s", program->compiler.items[index]);
    }
    string_list_split(&command, flags);
    string_list_add(&command, "%s", input);
    string_list_split(&command, "-lm -o");
    string_list_add(&command, "%s", output);
    bool compiled = program_compile(program, &command, messages);
    string_list_release(&command);
    return compiled;
}

static bool compile_plain_object(struct program *program, bool may_fall_off)
{
    /* Newer compilers trap a function that ends without its `return` even when not optimising.
     * Each has its own flag against that, and refuses the other's at once. */
    static const char *const FLAGS[] = {"-c -O0 -g1 -w -fno-unreachable-traps",
                                        "-c -O0 -g1 -w -fno-strict-return", "-c -O0 -g1 -w"};
    struct buffer messages = {0};
    for (size_t index = may_fall_off ? 0 : COUNT_OF(FLAGS) - 1;
         index < COUNT_OF(FLAGS) && !program->has_plain_object; index++) {
        program->has_plain_object =
            compile(program, FLAGS[index], program->copy, PLAIN_OBJECT, &messages);
    }
    buffer_release(&messages);
    return program->has_plain_object;
}

static bool falls_off(const struct program *program)
{
    return strstr(buffer_text(&program->messages), "return-type");
}

static void *compile_plain_object_aside(void *program)
{
    compile_plain_object(program, true);
    return NULL;
}

/* bits/stdc++.h takes seconds to compile, and most failures call for the plain object too. So a
 * spare core makes that meanwhile, for a twin of the program that only borrows from it. */
static bool compile_optimised(struct program *program, struct buffer *messages)
{
    struct program twin = *program;
    pthread_t helper;
    bool helped = program->has_spare_core && strstr(buffer_text(&program->text), "stdc++.h") &&
                  pthread_create(&helper, NULL, compile_plain_object_aside, &twin) == 0;
    bool built = compile(program, "-O2", program->copy, "optimised", messages);
    if (helped) {
        pthread_join(helper, NULL);
        program->has_plain_object = built && twin.has_plain_object;
    }
    return built;
}

static void name_executable(const struct program *program, const char *name,
                            struct string_list *command)
{
    string_list_release(command);
    string_list_add(command, "%s/%s", program->folder, name);
}

bool rebuild_native(struct program *program, enum native_build build, struct string_list *command)
{
    static const char *const NAMES[] = {
        [BUILD_PLAIN] = "plain", [BUILD_TRACED] = "traced", [BUILD_SANITIZED] = "sanitized"};
    static const char *const FLAGS[] = {
        [BUILD_PLAIN] = "-x none",
        [BUILD_TRACED] = "-x none -fsanitize=address" FIXED_ADDRESSES,
        [BUILD_SANITIZED] =
            "-O0 -g1 -w -fsanitize=address,bounds -fsanitize-recover=all" FIXED_ADDRESSES};
    struct buffer messages = {0};
    bool from_source = build == BUILD_SANITIZED;
    bool built = (from_source || compile_plain_object(program, falls_off(program))) &&
                 compile(program, FLAGS[build], from_source ? program->copy : PLAIN_OBJECT,
                         NAMES[build], &messages);
    if (built) {
        name_executable(program, NAMES[build], command);
    }
    buffer_release(&messages);
    return built;
}

/* Stores the first name in quotes on the next line that holds one of the phrases, and returns where
 * to go on from; NULL at the end. */
static const char *next_complaint(const char *from, const char *const *phrases,
                                  char name[LONGEST_NAME])
{
    while (*from) {
        const char *line = from;
        size_t length = strcspn(line, "\n");
        from += length + (line[length] != '\0');
        for (const char *const *phrase = phrases; *phrase; phrase++) {
            const char *quote = line + strcspn(line, "'`\n");
            if (!memmem(line, length, *phrase, strlen(*phrase)) || quote == line + length) {
                continue;
            }
            /* A declaration may be quoted whole, as in 'int y1 [10]' or 'char map[8][8]'. */
            const char *end = quote + 1 + strcspn(quote + 1, "'[(\n"), *start;
            end -= end[-1] == ' ';
            for (start = end; word_length(start - 1) > 0; start--) {
            }
            snprintf(name, LONGEST_NAME, "%.*s", (int)(end - start), start);
            return from;
        }
    }
    return NULL;
}

static bool supply_missing_names(struct attempt *attempt)
{
    static const char *const PHRASES[] = {"not declared",         "undeclared",
                                          "not name a type",      "not a member of",
                                          "unknown type",         "undefined reference",
                                          "no member named",      "no template named",
                                          "no matching function", NULL};
    size_t before = attempt->prelude.size;
    char name[LONGEST_NAME];
    for (const char *at = buffer_text(&attempt->messages);
         (at = next_complaint(at, PHRASES, name));) {
        for (size_t index = 0; index < COUNT_OF(SUPPLIES); index++) {
            const struct supply *supply = &SUPPLIES[index];
            struct string_list names = {0};
            string_list_split(&names, supply->names);
            if (!attempt->supplied[index] && string_list_contains(&names, name) &&
                (supply->languages >> DIALECTS[attempt->dialect].language & 1)) {
                attempt->supplied[index] = true;
                buffer_printf(&attempt->prelude, "%s\n", supply->text);
                buffer_printf(&attempt->program->notes,
                              "It uses `%s` without a header for it, so that was supplied.\n",
                              name);
            }
            string_list_release(&names);
        }
    }
    return attempt->prelude.size > before;
}

/* Names such as y1, index and next, which this system's headers take and a judge's may not. */
static bool rename_taken_names(struct attempt *attempt)
{
    static const char *const PHRASES[] = {"redeclared as different kind",
                                          "as different kind of symbol", "' is ambiguous", NULL};
    static const char TAKEN[] =
        "y0 y1 yn j0 j1 jn index time link read write div gamma map list set "
        "count left right end begin next prev move hash data size rank array "
        "visit distance find search min max byte ws ref";
    struct program *program = attempt->program;
    struct string_list taken = {0};
    string_list_split(&taken, TAKEN);
    size_t before = attempt->renamed.count;
    char name[LONGEST_NAME];
    for (const char *at = buffer_text(&attempt->messages);
         (at = next_complaint(at, PHRASES, name));) {
        if (string_list_contains(&taken, name) && !string_list_contains(&attempt->renamed, name)) {
            source_rename(&program->text, string_list_add(&attempt->renamed, "%s", name));
            buffer_printf(&program->repairs,
                          "The name `%s` is also the standard library's; call it something else. ",
                          name);
        }
    }
    string_list_release(&taken);
    return attempt->renamed.count > before;
}

static bool is_installed(const char *name)
{
    struct string_list found = {0};
    bool installed = process_find(&found, name);
    string_list_release(&found);
    return installed;
}

/* Changes something for the next attempt. False if there is nothing left to try. */
static bool adapt(struct attempt *attempt)
{
    struct program *program = attempt->program;
    if (source_repair(&program->text, DIALECTS[attempt->dialect].language, &program->repairs) ||
        supply_missing_names(attempt)) {
        return true;
    }
    /* A name that only newer C++ has taken needs no repair, just the older dialect. */
    bool maybe_newer = attempt->dialect == 1 && attempt->renamed.count == 0 &&
                       strstr(buffer_text(&attempt->messages), "' is ambiguous");
    if (!maybe_newer && rename_taken_names(attempt)) {
        return true;
    }
    bool has_cpp = is_installed("g++") || is_installed("clang++") || is_installed("c++");
    return has_cpp && ++attempt->dialect < COUNT_OF(DIALECTS);
}

bool build_native(struct program *program)
{
    struct attempt attempt = {.program = program, .dialect = program->language == LANGUAGE_CPP};
    const size_t first_dialect = attempt.dialect;
    size_t known_repairs = 0;
    bool built = false;
    for (int round = 0; round < MOST_ATTEMPTS; round++) {
        if (!choose_compiler(&attempt, &program->compiler) ||
            !program_write(program, PRELUDE, &attempt.prelude) ||
            !program_write(program, program->copy, &program->text)) {
            break;
        }
        built = compile_optimised(program, &attempt.messages);
        if (built || attempt.dialect == first_dialect) { /* the errors that the student will know */
            known_repairs = program->repairs.size;
            buffer_clear(&program->messages);
            buffer_add(&program->messages, buffer_text(&attempt.messages), attempt.messages.size);
        }
        if (built || interrupted() || program->exit_code != EXIT_DONE || !adapt(&attempt)) {
            break;
        }
    }
    if (built) {
        name_executable(program, "optimised", &program->command);
    } else if (program->repairs.size > known_repairs) { /* made for a dialect that is not shown */
        program->repairs.size = known_repairs;
        program->repairs.bytes[known_repairs] = '\0';
    }
    /* An optimiser takes a missing `return` in C++ for code that is never reached. */
    if (built && DIALECTS[attempt.dialect].language == LANGUAGE_CPP && falls_off(program) &&
        rebuild_native(program, BUILD_PLAIN, &program->command)) {
        program->build = BUILD_PLAIN;
        buffer_add_text(&program->notes, "A function can end without its `return`, which crashes "
                                         "optimised C++, so it was built without optimisation.\n");
    }
    buffer_release(&attempt.prelude);
    buffer_release(&attempt.messages);
    string_list_release(&attempt.renamed);
    return built;
}
