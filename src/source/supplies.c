/* Each missing name gets its own header. Including all of bits/stdc++.h would be simpler, but that
 * is slow, and breaks programs that have their own name `map`. */
#include "source/supplies.h"

#include "messages/messages.h"
#include "source/diagnostics.h"

enum { IN_C = 1 << LANGUAGE_C, IN_CPP = 1 << LANGUAGE_CPP, IN_BOTH = IN_C | IN_CPP };

#define CALLED "("
#define TEMPLATE "<"

const struct supply SUPPLIES[] = {
    {"scanf printf puts getchar putchar fgets sscanf sprintf fscanf fprintf fflush freopen fopen "
     "fread getc ungetc stdin stdout stderr FILE EOF NULL",
     NULL, "#include <stdio.h>", IN_BOTH},
    {"memset memcpy memmove memcmp strlen strcpy strncpy strcat strcmp strchr strstr strtok",
     CALLED, "#include <string.h>", IN_BOTH},
    {"abs labs llabs exit system malloc calloc realloc free atoi qsort rand srand", CALLED,
     "#include <stdlib.h>", IN_BOTH},
    {"fabs sqrt pow floor ceil log acos", CALLED, "#include <math.h>", IN_BOTH},
    {"INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX SHRT_MAX CHAR_MAX", NULL,
     "#include <limits.h>", IN_BOTH},
    {"DBL_MAX FLT_MAX", NULL, "#include <float.h>", IN_BOTH},
    {"isdigit isalpha isspace isupper toupper tolower", CALLED, "#include <ctype.h>", IN_BOTH},
    {"int8_t uint8_t int16_t uint16_t int32_t uint32_t int64_t uint64_t INT32_MAX INT64_MAX", NULL,
     "#include <stdint.h>", IN_BOTH},
    {"clock clock_t time_t CLOCKS_PER_SEC", NULL, "#include <time.h>", IN_BOTH},
    {"assert", CALLED, "#include <assert.h>", IN_BOTH},

    {"__int64 _int64", NULL, "#define __int64 long long\n#define _int64 long long", IN_BOTH},
    {"scanf_s", CALLED, "#include <stdio.h>\n#define scanf_s scanf", IN_BOTH},
    {"printf_s", CALLED, "#include <stdio.h>\n#define printf_s printf", IN_BOTH},
    {"gets_s", CALLED,
     "#include <stdio.h>\n#include <string.h>\n#define gets_s(s, ...) "
     "(fgets(s, 1 << 20, stdin) ? ((s)[strcspn(s, \"\\n\")] = 0, (s)) : 0)",
     IN_BOTH},
    {"getch _getch", CALLED, "#define getch() 0\n#define _getch() 0", IN_BOTH},
    {"_tmain _TCHAR", NULL, "#define _tmain main\n#define _TCHAR char", IN_BOTH},
    {"BOOL", NULL, "typedef int BOOL;", IN_BOTH},
    {"TRUE FALSE", NULL, "#define TRUE 1\n#define FALSE 0", IN_BOTH},
    {"ZeroMemory", CALLED, "#include <string.h>\n#define ZeroMemory(p, n) memset(p, 0, n)",
     IN_BOTH},
    {"__min __max", CALLED,
     "#define __min(a, b) ((a) < (b) ? (a) : (b))\n#define __max(a, b) ((a) > (b) ? (a) : (b))",
     IN_BOTH},

    {"bool true false", NULL, "#ifndef __cplusplus\n#include <stdbool.h>\n#endif", IN_C},
    {"min max", CALLED,
     "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))", IN_C},

    {"gets", CALLED, "extern \"C\" char *gets(char *);", IN_CPP},
    {"cin cout cerr endl ios ios_base", NULL,
     "#include <iostream>\nusing std::cin; using std::cout; using std::cerr; using std::endl;\n"
     "using std::ios; using std::ios_base;",
     IN_CPP},
    {"min max swap sort stable_sort fill fill_n reverse find find_if count count_if copy unique "
     "min_element max_element lower_bound upper_bound next_permutation for_each all_of any_of "
     "none_of remove replace transform __gcd",
     CALLED, "#include <algorithm>", IN_CPP},
    {"accumulate iota", CALLED, "#include <numeric>", IN_CPP},
    {"setw setfill setprecision", CALLED, "#include <iomanip>", IN_CPP},
    {"string getline to_string stoi", NULL, "#include <string>", IN_CPP},
    {"stringstream istringstream ostringstream", NULL, "#include <sstream>", IN_CPP},
    {"ifstream ofstream fstream", NULL, "#include <fstream>", IN_CPP},
    {"pair make_pair", "<(", "#include <utility>", IN_CPP},
    {"tuple make_tuple tie", "<(", "#include <tuple>", IN_CPP},
    {"function greater less", TEMPLATE, "#include <functional>", IN_CPP},
    {"unique_ptr shared_ptr make_unique make_shared", TEMPLATE, "#include <memory>", IN_CPP},
    {"istream_iterator ostream_iterator back_inserter", "<(", "#include <iterator>", IN_CPP},
    {"runtime_error logic_error out_of_range invalid_argument", NULL, "#include <stdexcept>",
     IN_CPP},
    {"mt19937 mt19937_64 random_device uniform_int_distribution", NULL, "#include <random>",
     IN_CPP},
    {"numeric_limits", TEMPLATE, "#include <limits>", IN_CPP},
    {"array", TEMPLATE, "#include <array>", IN_CPP},
    {"bitset", TEMPLATE, "#include <bitset>", IN_CPP},
    {"complex", TEMPLATE, "#include <complex>", IN_CPP},
    {"deque", TEMPLATE, "#include <deque>", IN_CPP},
    {"list", TEMPLATE, "#include <list>", IN_CPP},
    {"map multimap", TEMPLATE, "#include <map>", IN_CPP},
    {"optional", TEMPLATE, "#include <optional>", IN_CPP},
    {"queue priority_queue", TEMPLATE, "#include <queue>", IN_CPP},
    {"set multiset", TEMPLATE, "#include <set>", IN_CPP},
    {"stack", TEMPLATE, "#include <stack>", IN_CPP},
    {"unordered_map", TEMPLATE, "#include <unordered_map>", IN_CPP},
    {"unordered_set", TEMPLATE, "#include <unordered_set>", IN_CPP},
    {"valarray", TEMPLATE, "#include <valarray>", IN_CPP},
    {"vector", TEMPLATE, "#include <vector>", IN_CPP},
};
const size_t SUPPLY_COUNT = COUNT_OF(SUPPLIES);

struct supplier {
    struct source *source;
    enum language language;
    struct buffer outline, *prelude;
};

static void supply(struct supplier *supplier, const char *name, const char *text)
{
    if (!strstr(buffer_text(supplier->prelude), text)) {
        buffer_printf(supplier->prelude, "%s\n", text);
        source_add_note(supplier->source,
                        tr("It uses `%s` without a header for it, so that was supplied."), name);
    }
}

static void supply_name(struct supplier *supplier, const char *name)
{
    const struct buffer *outline = &supplier->outline;
    for (const struct supply *row = SUPPLIES; row < SUPPLIES + COUNT_OF(SUPPLIES); row++) {
        if ((row->languages >> supplier->language & 1) && is_one_of(name, row->names) &&
            (row->followers ? outline_has(outline, name, row->followers)
                            : outline_find(outline, buffer_text(outline), name) != NULL)) {
            supply(supplier, name, row->text);
        }
    }
}

/* The name may be anywhere in a quoted type, as in 'std::array<int, 4> steps'. */
static void supply_quoted_names(struct supplier *supplier, const char *text)
{
    struct buffer name = {0};
    /* cl's linker names a symbol without quotes, and so does LLVM's, after its last colon. */
    bool after_colon = mentions(text, "undefined symbol: |signature mismatch: ");
    bool quoted = after_colon || starts_with(text, "LNK");
    text = after_colon ? strrchr(text, ':') : text;
    for (const char *at = text; *at; at = next_token(at)) {
        quoted ^= *at == '\'' || *at == '`';
        if (quoted && word_length(at) > 0) {
            const char *word = starts_with(at, "basic_") ? at + strlen("basic_") : at;
            buffer_clear(&name);
            buffer_add(&name, word, word_length(word));
            supply_name(supplier, buffer_text(&name));
        }
    }
    buffer_release(&name);
}

/* gcc knows the header of many more names: "'std::gcd' is defined in header '<numeric>'". */
static void follow_hint(struct supplier *supplier, const char *text)
{
    static const char HINT[] = "is defined in header '<";
    const char *header = strstr(text, HINT);
    char name[LONGEST_QUOTED_NAME];
    quoted_name(text, name);
    for (size_t index = 0; index < COUNT_OF(SUPPLIES); index++) {
        header = is_one_of(name, SUPPLIES[index].names) ? NULL : header;
    }
    if (header) {
        struct buffer directive = {0};
        header += strlen(HINT);
        buffer_printf(&directive, "#include <%.*s>", (int)strcspn(header, ">"), header);
        supply(supplier, name, buffer_text(&directive));
        buffer_release(&directive);
    }
}

/* As a last resort, an unknown name that is used as a template gets the whole standard library. */
static void supply_everything(struct supplier *supplier, const char *messages)
{
    char name[LONGEST_QUOTED_NAME];
    for (struct diagnostic error; next_diagnostic(supplier->source, &messages, &error);) {
        quoted_name(error.text, name);
        if (mentions(error.text, SAYS_NO_TEMPLATE) &&
            outline_has(&supplier->outline, name, TEMPLATE)) {
            supply(supplier, name, "#include <bits/stdc++.h>");
        }
    }
}

bool supply_missing_names(struct source *source, enum language compiled_as, const char *messages,
                          struct buffer *prelude)
{
    struct supplier supplier = {.source = source, .language = compiled_as, .prelude = prelude};
    size_t before = prelude->size;
    source_outline(&supplier.outline, &source->text, compiled_as);
    struct diagnostic said;
    for (const char *at = messages; next_diagnostic(source, &at, &said);) {
        if (said.severity == SEVERITY_ERROR && mentions(said.text, SAYS_UNKNOWN_NAME)) {
            supply_quoted_names(&supplier, said.text);
        } else if (said.severity == SEVERITY_NOTE) {
            follow_hint(&supplier, said.text);
        }
    }
    if (prelude->size == before && compiled_as == LANGUAGE_CPP) {
        supply_everything(&supplier, messages);
    }
    buffer_release(&supplier.outline);
    return prelude->size > before;
}

bool supply_standard_headers(struct source *source, const char *messages, struct buffer *prelude)
{
    if (!errors_mention(source, messages, SAYS_NO_HEADER) ||
        !errors_mention(source, messages, "stdc++.h'")) {
        return false;
    }
    buffer_clear(prelude);
    for (const struct supply *row = SUPPLIES; row < SUPPLIES + COUNT_OF(SUPPLIES); row++) {
        if ((row->languages & IN_CPP) && starts_with(row->text, "#include") &&
            !strstr(row->text, "#define")) {
            buffer_printf(prelude, "%.*s\n", (int)strcspn(row->text, "\n"), row->text);
        }
    }
    source_add_note(source, "%s",
                    tr("This compiler has no bits/stdc++.h, so the usual headers were supplied."));
    return true;
}
