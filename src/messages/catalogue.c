/* The catalogue is one string and a table of sizes, so that loading it costs no relocations. */
#include "messages/messages.h"

#include <inttypes.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Woverlength-strings"

/* cmake/catalogue.cmake writes catalogue.inc: an ENTRY for each message. */
static const char TEXTS[] =
#define ENTRY(english, chinese) english "\0" chinese "\0"
#include "catalogue.inc"
#undef ENTRY
    ;

static const struct {
    uint16_t english, chinese;
} SIZES[] = {
#define ENTRY(english, chinese) {sizeof(english), sizeof(chinese)},
#include "catalogue.inc"
#undef ENTRY
};

const char *tr_in(thinice_language language, const char *english)
{
    if (language != THINICE_CHINESE || english[0] == '\0') {
        return english;
    }
    size_t size = strlen(english) + 1;
    const char *entry = TEXTS;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        if (SIZES[i].english == size && SIZES[i].chinese > 1 && memcmp(entry, english, size) == 0) {
            return entry + size;
        }
        entry += SIZES[i].english + SIZES[i].chinese;
    }
    return english;
}

static const char TAGS[][3] = {[THINICE_ENGLISH] = "en", [THINICE_CHINESE] = "zh"};

bool language_from_tag(const char *tag, thinice_language *language)
{
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        if (strncmp(tag, TAGS[i], 2) == 0 && (tag[2] == '\0' || strchr("_-.@:", tag[2]))) {
            *language = (thinice_language)i;
            return true;
        }
    }
    return false;
}

const char *language_tag(thinice_language language)
{
    return TAGS[language];
}
