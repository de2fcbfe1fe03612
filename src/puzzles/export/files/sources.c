#include "puzzles/export/files/sources.h"

#include "core/bits.h"
#include "core/embedded.h"
#include "puzzles/export/suite/suite_test.h"

#include <string.h>

/* Each of programs/ is a whole program for the judge's problem, in which these are replaced. A list
 * of them ends in one with no mark. */
struct blank {
    const char *mark;
    const char *text; /* or NULL, to keep the mark and replace the number after it */
    int number;
};

/* The marks come in the text in the order of the list. */
static void write_filled(struct buffer *out, const char *text, const struct blank *blanks)
{
    for (const char *at; blanks->mark && (at = strstr(text, blanks->mark)); blanks++) {
        buffer_add(out, text, (size_t)(at - text));
        text = at + strlen(blanks->mark);
        if (blanks->text) {
            buffer_add_text(out, blanks->text);
        } else {
            buffer_printf(out, "%s%d", blanks->mark, blanks->number);
            text += strspn(text, "0123456789");
        }
    }
    buffer_add_text(out, text);
}

void write_validator_source(struct buffer *out, const struct problem *problem)
{
    bool bone = problem->puzzle == THINICE_BONE;
    write_filled(
        out, bone ? embedded_programs_bone_validator_c : embedded_programs_curling_validator_c,
        (const struct blank[]){{"#include \"strict.h\"\n", .text = embedded_programs_strict_h},
                               {"MOST_ROWS = ", .number = problem->max_rows},
                               {"MOST_COLUMNS = ", .number = problem->max_columns},
                               {bone ? "MOST_SECONDS = " : NULL, .number = problem->max_steps},
                               {0}});
}

void write_accepted_source(struct buffer *out, const struct problem *problem)
{
    bool bone = problem->puzzle == THINICE_BONE;
    write_filled(out,
                 bone ? embedded_programs_bone_accepted_c : embedded_programs_curling_accepted_c,
                 (const struct blank[]){
                     {"MOST_SIDE = ", .number = max_int(problem->max_rows, problem->max_columns)},
                     {bone ? NULL : "MOST_THROWS = ", .number = problem->max_throws},
                     {0}});
}

void write_fast_source(struct buffer *out, const struct problem *problem)
{
    bool bone = problem->puzzle == THINICE_BONE;
    write_filled(out, bone ? embedded_fast_bone_c : embedded_fast_curling_c,
                 (const struct blank[]){
                     {bone ? NULL : "enum { MOST_THROWS = ", .number = problem->max_throws}, {0}});
}

void write_rejected_source(struct buffer *out, const struct problem *problem, enum mistake mistake)
{
    bool bone = problem->puzzle == THINICE_BONE;
    struct model model = exported_model(problem, mistake);
    char name[TEST_NAME_BYTES];
    name_for_mistake(name, mistake, problem);
    buffer_printf(out, "/* %s: %s.\n * The mistake is %s, which main switches on. */\n", name,
                  mistake_behaviour(mistake, problem), model_switch_name(&model));
    write_filled(
        out, bone ? embedded_programs_bone_rejected_c : embedded_programs_curling_rejected_c,
        (const struct blank[]){
            {bone ? "#include \"../../mistakes/models/bone.h\"\n"
                  : "#include \"../../mistakes/models/curling.h\"\n",
             .text = bone ? embedded_models_bone_h : embedded_models_curling_h},
            {bone ? "BONE_NO_MISTAKE" : "CURLING_NO_MISTAKE", .text = model_switch_name(&model)},
            {"style = ", .number = model.style},
            {"UDLR", .text = model.order},
            {bone ? NULL : "max_throws = ", .number = problem->max_throws},
            {0}});
}
