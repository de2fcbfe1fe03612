#include "source/language.h"

#define C_TELLTALES "include scanf printf puts getchar memset sizeof"

/* What C++ and Java took over from C. */
#define C_SYNTAX                                                                                   \
    .line_comment = "//", .operators = "++ -- && || :: >>> >>>= ...", .declares_variables = true,  \
    .has_characters = true, .has_block_comments = true

static const struct language_traits TRAITS[LANGUAGE_COUNT] = {
    [LANGUAGE_COMMAND] = {.id = "command", .endings = "", .telltales = "", C_SYNTAX},
    [LANGUAGE_C] = {.id = "c",
                    .endings = "c",
                    .telltales = C_TELLTALES,
                    C_SYNTAX,
                    .scope_separator = "::",
                    .spelling = {"&&", "||", "!", "1", "0", "if (", ") ", ";"},
                    .is_native = true,
                    .has_preprocessor = true},
    [LANGUAGE_CPP] = {.id = "cpp",
                      .endings = "cpp cc cxx c++",
                      .telltales = C_TELLTALES " std namespace cin cout iostream cstdio cstring "
                                               "cstdlib cmath stdc template",
                      C_SYNTAX,
                      .scope_separator = "::",
                      .spelling = {"&&", "||", "!", "true", "false", "if (", ") ", ";"},
                      .is_native = true,
                      .has_preprocessor = true,
                      .has_new = true},
    [LANGUAGE_PYTHON] = {.id = "python",
                         .endings = "py",
                         .telltales =
                             "import def elif range print input raw_input split sys True False in",
                         .line_comment = "#",
                         .operators = "// ** //= **= :=",
                         .scope_separator = ".",
                         .spelling = {"and", "or", "not ", "True", "False", "if ", ": ", ""},
                         .is_interpreted = true,
                         .indents_blocks = true,
                         .has_triple_quotes = true,
                         .arrays_are_references = true},
    [LANGUAGE_JAVA] = {.id = "java",
                       .endings = "java",
                       .telltales = "import java System String Scanner public println boolean args",
                       C_SYNTAX,
                       .scope_separator = ".",
                       .lambda_arrow = "->",
                       .spelling = {"&&", "||", "!", "true", "false", "if (", ") ", ";"},
                       .lives_in_classes = true,
                       .labels_loops = true,
                       .has_triple_quotes = true,
                       .has_new = true,
                       .has_strict_booleans = true,
                       .arrays_are_references = true}};

const struct language_traits *traits_of(enum language language)
{
    return &TRAITS[language];
}
