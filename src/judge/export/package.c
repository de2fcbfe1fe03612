/* Laying a suite out as the files that each format wants. */
#include "core/random.h"
#include "judge/export/embedded.h"
#include "judge/export/suite.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FILES_OF_A_TEST = 4, OTHER_FILES = 8 };
_Static_assert(SUITE_MOST_TESTS *FILES_OF_A_TEST + MISTAKE_COUNT + OTHER_FILES <=
                   PACKAGE_MOST_FILES,
               "a package has room for every file");

struct puzzle_files {
    const char *name, *source;
    const char *statement, *validator, *accepted, *rejected;
    /* What the rejected program includes, and names as its mistake, before it is filled in. */
    const char *model, *model_include, *no_mistake;
};

static const struct puzzle_files BONE = {"The Sinking Maze",
                                         "After Tempter of the Bone (ZOJ 2110, HDU 1010)",
                                         embedded_programs_bone_statement_tex,
                                         embedded_programs_bone_validator_c,
                                         embedded_programs_bone_accepted_c,
                                         embedded_programs_bone_rejected_c,
                                         embedded_models_bone_h,
                                         "#include \"../../mistakes/models/bone.h\"\n",
                                         "BONE_NO_MISTAKE"};

static const struct puzzle_files CURLING = {"Breaking Blocks",
                                            "After Curling 2.0 (POJ 3009, AOJ 1144)",
                                            embedded_programs_curling_statement_tex,
                                            embedded_programs_curling_validator_c,
                                            embedded_programs_curling_accepted_c,
                                            embedded_programs_curling_rejected_c,
                                            embedded_models_curling_h,
                                            "#include \"../../mistakes/models/curling.h\"\n",
                                            "CURLING_NO_MISTAKE"};

/* Returns the new file's contents. */
PRINTF_LIKE(2, 3) static struct buffer *add_file(struct package *package, const char *format, ...)
{
    struct package_file *file = &package->files[package->file_count++];
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&file->path, format, arguments);
    va_end(arguments);
    return &file->contents;
}

/* A list of these ends in one with no mark. */
struct blank {
    const char *mark, *filling;
};

/* The marks come in the text in the order of the list, once each. */
static void write_filled(struct buffer *out, const char *text, const struct blank *blanks)
{
    for (const char *at; blanks->mark && (at = strstr(text, blanks->mark)); blanks++) {
        buffer_add(out, text, (size_t)(at - text));
        buffer_add_text(out, blanks->filling);
        text = at + strlen(blanks->mark);
    }
    buffer_add_text(out, text);
}

/* ---- Tests ----------------------------------------------------------------------------------- */

static void add_test(struct package *package, enum export_format format, int number,
                     const struct suite_test *test)
{
    const char *folder = format == EXPORT_OJ ? "" : number == 0 ? "data/sample/" : "data/secret/";
    const char *description = buffer_text(&test->description);
    char stem[64];
    snprintf(stem, sizeof stem, "%s%02d-%s", folder, number, test->name);
    buffer_add_text(add_file(package, "%s.in", stem), buffer_text(&test->input));
    buffer_add_text(add_file(package, "%s.%s", stem, format == EXPORT_OJ ? "out" : "ans"),
                    buffer_text(&test->answers));
    if (format != EXPORT_OJ) {
        buffer_printf(add_file(package, "%s.desc", stem), "%s\n", description);
    }
    if (format == EXPORT_ICPC_2025) {
        buffer_printf(add_file(package, "%s.yaml", stem), "description: \"%s\"\n", description);
    }
    package->test_count++;
    package->case_count += test->case_count;
}

/* ---- The rest of a problem package ----------------------------------------------------------- */

/* A version 4 UUID, which differs between packages whose tests differ. */
static void format_uuid(char text[40], const struct export_request *request)
{
    struct random random = {random_mix(request->seed) + 2U * request->puzzle + request->harsh};
    uint64_t high = random_next(&random);
    uint64_t low = random_next(&random);
    snprintf(text, 40, "%08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-%04" PRIx64 "-%012" PRIx64,
             high >> 32, (high >> 16) & 0xFFFF, high & 0xFFF, 0x8000 | low >> 50,
             low & UINT64_C(0xFFFFFFFFFFFF));
}

static void add_settings(struct package *package, const struct export_request *request,
                         const struct puzzle_files *problem)
{
    bool legacy = request->format == EXPORT_ICPC;
    char uuid[40];
    format_uuid(uuid, request);
    write_filled(add_file(package, "problem.yaml"),
                 legacy ? embedded_programs_problem_legacy_yaml
                        : embedded_programs_problem_2025_yaml,
                 (const struct blank[]){
                     {"NAME", problem->name}, {"UUID", uuid}, {"SOURCE", problem->source}, {0}});
    if (legacy) {
        return;
    }
    const char *case_sensitive = "output_validator_args: [case_sensitive]\n";
    buffer_add_text(add_file(package, "data/sample/test_group.yaml"), case_sensitive);
    buffer_add_text(add_file(package, "data/secret/test_group.yaml"), case_sensitive);
    if (request->harsh) {
        buffer_add_text(
            add_file(package, "submissions/submissions.yaml"),
            "# These are textbook searches, which the harsh tests may run out of time.\n"
            "wrong_answer:\n"
            "  permitted: [AC, WA, TLE]\n"
            "  required: [WA]\n");
    }
}

static void add_rejected(struct package *package, const struct puzzle_files *problem,
                         struct model model)
{
    const struct mistake_entry *entry = mistake_entry(model.mistake);
    struct buffer *out =
        add_file(package, "submissions/%s/%s.c",
                 entry->verdict == VERDICT_TLE ? "time_limit_exceeded" : "wrong_answer", entry->id);
    buffer_printf(out,
                  "/* %s: a program that %s.\n"
                  " * The mistake is %s, which main switches on. */\n",
                  entry->id, entry->behaviour, model_switch_name(&model));
    char style[32];
    snprintf(style, sizeof style, "style = %d", model.style);
    write_filled(out, problem->rejected,
                 (const struct blank[]){{problem->model_include, problem->model},
                                        {problem->no_mistake, model_switch_name(&model)},
                                        {"style = 0", style},
                                        {"UDLR", model.order},
                                        {0}});
}

static void add_problem(struct package *package, const struct export_request *request)
{
    const struct puzzle_files *problem = request->puzzle == THINICE_BONE ? &BONE : &CURLING;
    add_settings(package, request, problem);
    buffer_add_text(add_file(package, "%s/problem.en.tex",
                             request->format == EXPORT_ICPC ? "problem_statement" : "statement"),
                    problem->statement);
    write_filled(
        add_file(package, "input_validators/validate.c"), problem->validator,
        (const struct blank[]){{"#include \"strict.h\"\n", embedded_programs_strict_h}, {0}});
    buffer_add_text(add_file(package, "submissions/accepted/solution.c"), problem->accepted);
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistake_applies(mistake, request->puzzle)) {
            add_rejected(package, problem, exported_model(request->puzzle, mistake));
        }
    }
}

thinice_status export_package(const struct export_request *request, struct package *package)
{
    struct suite suite = {0};
    thinice_status status = suite_make(request, &suite);
    for (int i = 0; i < suite.count && status == THINICE_OK; i++) {
        add_test(package, request->format, i, &suite.tests[i]);
    }
    suite_release(&suite);
    if (status == THINICE_OK && request->format != EXPORT_OJ) {
        add_problem(package, request);
    }
    for (int i = 0; i < package->file_count; i++) {
        if (package->files[i].path.failed || package->files[i].contents.failed) {
            status = THINICE_ERROR_MEMORY;
        }
    }
    return status;
}

void package_release(struct package *package)
{
    for (int i = 0; i < package->file_count; i++) {
        buffer_release(&package->files[i].path);
        buffer_release(&package->files[i].contents);
    }
    memset(package, 0, sizeof *package);
}
