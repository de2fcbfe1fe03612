#include "source/syntax/headers.h"

static const char ALWAYS_INCLUDED[] = "cstdio cstdlib cstring cctype climits cassert ctime utility";
static const struct header_use {
    const char *header, *names;
} HEADER_USES[] = {
    {"iostream", "cin cout cerr ios ios_base istream ostream endl"},
    {"cmath", "abs fabs sqrt pow floor ceil acos"},
    {"algorithm", "min max swap sort fill fill_n reverse find copy count min_element max_element"},
    {"string", "string getline"},
    {"vector", "vector"},
    {"queue", "queue priority_queue deque"},
    {"stack", "stack"},
    {"map", "map"},
    {"set", "set"},
    {"list", "list"},
    {"array", "array"},
    {"tuple", "tuple tie"},
    {"bitset", "bitset"},
    {"functional", "function greater"},
    {"limits", "numeric_limits"},
    {"numeric", "accumulate iota"},
    {"sstream", "stringstream istringstream"},
    {"complex", "complex"},
    {"iomanip", "setw setprecision"},
    {"stdint.h", "int64_t uint64_t int32_t uint32_t int8_t uint8_t"}};

void write_needed_headers(struct buffer *out, const struct tree *tree)
{
    for (const char *name = ALWAYS_INCLUDED; *name; name += strspn(name, " ")) {
        buffer_printf(out, "#include <%.*s>\n", (int)strcspn(name, " "), name);
        name += strcspn(name, " ");
    }
    for (size_t index = 0; index < COUNT_OF(HEADER_USES); index++) {
        if (node_mentions(tree->nodes, HEADER_USES[index].names)) {
            buffer_printf(out, "#include <%s>\n", HEADER_USES[index].header);
        }
    }
}
