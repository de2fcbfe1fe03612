/* The few settings that we need from a package's YAML. Such files are flat lists of keys in
 * practice, so this looks for a key and takes the words that belong to it. */
#ifndef THINICE_CLI_PROBLEM_SETTINGS_H
#define THINICE_CLI_PROBLEM_SETTINGS_H

#include "core/string_list.h"
#include "problem/matching.h"

/* The value of a key at the top level: its words with single blanks between them, and no comments,
 * quotes, brackets or dashes of a list. It is added to `owner`. NULL if the key is absent. */
const char *setting_words(struct string_list *owner, const struct buffer *text, const char *key);

/* Whether one of the words is this one. They may be NULL. */
bool has_word(const char *words, const char *word);

/* The largest amounts that follow the key at any depth, or 0. `bare` is the worth of a number that
 * has no unit. */
double setting_seconds(const struct buffer *text, const char *key, double bare);
double setting_mib(const struct buffer *text, const char *key, double bare);

/* Reads the flags of the ICPC format's default comparison. False if one is unknown. */
bool read_icpc_matching(const char *flags, struct output_matching *matching);

#endif
