/* Words for people. The English stands in the source, and po/ holds its translations.
 *
 * Mark whole sentences, or phrases that stand alone: a translation keeps the order of its
 * placeholders, and cannot reorder pieces that were marked apart. It swallows a PLURAL ending with
 * "%.0s". Ids, judge lines and member names are never marked. */
#ifndef THINICE_MESSAGES_MESSAGES_H
#define THINICE_MESSAGES_MESSAGES_H

#include "core/compiler.h"
#include "thinice.h"

#include <stdbool.h>

/* Static text: the translation, or `english` itself where there is none. */
const char *tr_in(thinice_language language, const char *english) FORMAT_ARGUMENT(2);

/* Marks text in a table, to be passed to tr or tr_in when it is used. */
#define TR_LATER(english) english

/* Reads a tag such as "en", "zh", "zh_CN.UTF-8" or "zh-Hans". False for any other language. */
bool language_from_tag(const char *tag, thinice_language *language);

/* "en" or "zh". */
const char *language_tag(thinice_language language);

/* The library has no state of its own, so it is told the language in each handle, and does not
 * contain these three. The program and the playground set it before any thread starts. */
void set_user_language(thinice_language language);
thinice_language user_language(void);
const char *tr(const char *english) FORMAT_ARGUMENT(1);

#endif
