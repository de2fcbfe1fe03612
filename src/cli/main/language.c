#include "cli/main/language.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/system.h"

#include <string.h>

/* LANGUAGE is a list of wishes. The first of the others that is set has the last word. */
static thinice_language language_of_environment(void)
{
    static const char *const LOCALES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    thinice_language language = THINICE_ENGLISH;
    for (const char *wish = system_variable("LANGUAGE"); wish && *wish != '\0';) {
        if (language_from_tag(wish, &language)) {
            return language;
        }
        wish += strcspn(wish, ":");
        wish += *wish == ':';
    }
    for (size_t i = 0; i < COUNT_OF(LOCALES); i++) {
        const char *locale = system_variable(LOCALES[i]);
        if (locale && locale[0] != '\0') {
            language_from_tag(locale, &language);
            return language;
        }
    }
    language_from_tag(system_language(), &language);
    return language;
}

static int use_flag_value(const char *value)
{
    thinice_language language = THINICE_ENGLISH;
    if (!value) {
        return report(EXIT_BAD_INPUT, tr("--%s needs a value: %s"), "lang", "en|zh");
    }
    if (!language_from_tag(value, &language)) {
        return report(EXIT_BAD_INPUT, tr("--%s takes %s, not '%s'"), "lang", "en|zh", value);
    }
    set_user_language(language);
    return EXIT_DONE;
}

int choose_language(int *count, char **words)
{
    static const char JOINED[] = "--lang=";
    set_user_language(language_of_environment());
    int code = EXIT_DONE, kept = 1;
    bool past_dashes = false;
    for (int at = 1; at < *count && code == EXIT_DONE; at++) {
        past_dashes |= strcmp(words[at], "--") == 0;
        if (!past_dashes && strcmp(words[at], "--lang") == 0) {
            code = use_flag_value(words[++at]);
        } else if (!past_dashes && strncmp(words[at], JOINED, strlen(JOINED)) == 0) {
            code = use_flag_value(words[at] + strlen(JOINED));
        } else {
            words[kept++] = words[at];
        }
    }
    words[kept] = NULL;
    *count = kept;
    return code;
}
