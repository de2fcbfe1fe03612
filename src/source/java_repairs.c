#include "source/java_repairs.h"

#include "messages/messages.h"
#include "source/diagnostics.h"
#include "source/edit.h"

enum { DEEPEST_CLASS = 8 };

static int name_length(const char *name)
{
    return (int)strcspn(name, " \t\r\n;{}<(");
}

/* The name that a declaration of a type gives, if one begins here; else NULL. */
static const char *declared_type(const struct buffer *outline, const char *at)
{
    if (!is_one_of(at, "class interface enum record") || (at > outline->bytes && at[-1] == '.')) {
        return NULL;
    }
    const char *name = skip_blanks(next_token(at));
    return is_word_letter(*name) || (unsigned char)*name >= 0x80 ? name : NULL;
}

static bool declares_main(const struct buffer *outline, const char *at)
{
    const char *before = is_one_of(at, "main") ? outline_before(outline, at) : NULL;
    return before && before - outline->bytes >= 3 && is_one_of(before - 3, "void");
}

static void join_names(struct buffer *out, const char *package, const char *const *types, int count)
{
    buffer_clear(out);
    if (package) {
        buffer_printf(out, "%.*s.", name_length(package), package);
    }
    for (int index = 0; index < count; index++) {
        buffer_printf(out, "%s%.*s", index > 0 ? "$" : "", name_length(types[index]), types[index]);
    }
}

void java_names(const struct buffer *text, struct buffer *file, struct buffer *main_class)
{
    struct buffer outline = {0};
    source_outline(&outline, text, LANGUAGE_JAVA);
    const char *package = NULL, *public_type = NULL, *types[DEEPEST_CLASS] = {"Main"};
    int depth = 0, known = 0; /* how many of the open braces have their type in `types` */
    bool is_public = false, found_best = false;
    join_names(main_class, NULL, types, 1);
    for (const char *at = buffer_text(&outline); *at; at = next_token(at)) {
        const char *type = declared_type(&outline, at);
        depth += (*at == '{') - (*at == '}' && depth > 0);
        known = *at == '}' && known > depth ? depth : known;
        if (depth == 0 && is_one_of(at, "package")) {
            package = skip_blanks(next_token(at));
        } else if (type && depth <= known && depth < DEEPEST_CLASS) {
            types[depth] = type;
            known = depth + 1;
            public_type = is_public && !public_type ? type : public_type;
        } else if (depth > 0 && depth <= known && !found_best && declares_main(&outline, at)) {
            join_names(main_class, package, types, depth);
            found_best = depth == 1 && (types[0] == public_type || is_one_of(types[0], "Main"));
        }
        is_public = depth == 0 && (is_public || is_one_of(at, "public"));
    }
    public_type = public_type && word_length(public_type) > 0 ? public_type : "Main";
    buffer_clear(file);
    buffer_printf(file, "%.*s.java", (int)word_length(public_type), public_type);
    buffer_release(&outline);
}

/* A public type must have a file of its own name. No type need be public, so the word is removed.
 */
static void repair_public_types(struct source *source)
{
    struct text_edit edit;
    int depth = 0;
    for (const char *at = edit_begin(&edit, &source->text, LANGUAGE_JAVA); *at;
         at = next_token(at)) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && is_one_of(at, "public")) {
            edit_replace(&edit, at, word_length(at), "");
        }
    }
    if (edit_end(&edit)) {
        source_add_repair(source, "%s", tr("Only one class in a file may be public."));
    }
}

static void remove_import(struct source *source, int line)
{
    struct text_edit edit;
    edit_begin(&edit, &source->text, LANGUAGE_JAVA);
    const char *at = skip_spaces(line_start(&edit.outline, line));
    size_t length = strcspn(at, ";\n");
    if (is_one_of(at, "import") && at[length] == ';') {
        edit_replace(&edit, at, length + 1, "");
    }
    if (edit_end(&edit)) {
        source_add_repair(source, tr("Line %d imports something that is not standard Java."), line);
    }
}

static void add_imports(struct source *source)
{
    static const char IMPORTS[] = "import java.util.*; import java.io.*; ";
    struct text_edit edit;
    const char *at = skip_blanks(edit_begin(&edit, &source->text, LANGUAGE_JAVA));
    if (is_one_of(at, "package") && strchr(at, ';')) {
        at = strchr(at, ';') + 1;
    }
    if (!strstr(buffer_text(&source->text), IMPORTS)) {
        edit_replace(&edit, at, 0, IMPORTS);
    }
    if (edit_end(&edit)) {
        source_add_repair(source, "%s", tr("It needs imports from java.util or java.io."));
    }
}

static bool lacks_library_class(const char *messages)
{
    static const char CLASSES[] =
        "Scanner Arrays List ArrayList LinkedList Queue Deque ArrayDeque Stack Map HashMap Set "
        "HashSet PriorityQueue Collections StringTokenizer BufferedReader BufferedInputStream "
        "InputStreamReader StreamTokenizer PrintWriter IOException";
    for (const char *at = messages; (at = strstr(at, "symbol:")); at++) {
        const char *kind = skip_spaces(at + strlen("symbol:"));
        if (is_one_of(skip_spaces(next_token(kind)), CLASSES)) {
            return true;
        }
    }
    return false;
}

bool repair_java(struct source *source, const char *messages)
{
    size_t before = source->repairs.size;
    if (errors_mention(source, messages, "should be declared in a file named")) {
        repair_public_types(source);
    }
    struct diagnostic error;
    for (const char *at = messages; next_diagnostic(source, &at, &error);) {
        if (error.line && mentions(error.text, "does not exist|is not visible")) {
            remove_import(source, error.line);
        }
    }
    if (lacks_library_class(messages)) {
        add_imports(source);
    }
    return source->repairs.size > before;
}
