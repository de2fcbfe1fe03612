#include "repair/schemata/writer.h"

#include <limits.h>

/* The files of ../programs/, which the build compiles in. */
extern const char embedded_programs_system_h[], embedded_programs_runtime_h[],
    embedded_programs_jobs_h[], embedded_programs_runtime_java[], embedded_programs_runtime_py[];

#define NATIVE_FILE_NAME "schemata"

static void write_native(struct code_writer *writer)
{
    write_code(writer, "#define TI_SWITCHES %d\n#define TI_REQUEST_BYTES %d\n",
               SWITCHES_FOR_A_NODE * writer->tree->node_count, MOST_REQUEST_BYTES);
    write_code(writer, "%s%s%s#line 1 \"" NATIVE_FILE_NAME "\"\n", embedded_programs_system_h,
               embedded_programs_runtime_h, embedded_programs_jobs_h);
    write_switches(writer);
    write_code(writer, "static void ti_set_globals(void){ti_set%d();}\n", writer->last_setter);
    /* The runtime ends a job before the library would flush this stream. */
    if (node_mentions(writer->tree->nodes, "sync_with_stdio")) {
        write_code(writer, "static struct ti_flush{~ti_flush(){std::cout.flush();}} ti_flusher;\n");
    }
}

static void add_hexadecimal(struct buffer *out, const char *bytes, size_t size)
{
    buffer_add_char(out, '"');
    for (size_t index = 0; index < size; index++) {
        buffer_printf(out, "%02x", (unsigned char)bytes[index]);
    }
    buffer_add_char(out, '"');
}

static void write_python(struct code_writer *writer)
{
    struct schemata *schemata = writer->schemata;
    const struct buffer *source = schemata->mutations->tree->source;
    struct buffer *out = &schemata->source;
    struct splices splices = {0};
    buffer_printf(out, "%s\n\nserve(", embedded_programs_runtime_py);
    add_hexadecimal(out, buffer_text(source), source->size);
    buffer_add_text(out, ", {\n");
    for (size_t index = 0; index < schemata->mutation_count; index++) {
        if (schemata->states[index] != MUTATION_INCLUDED) {
            continue;
        }
        mutant_splices(schemata->mutations, (struct mutant){1, {index}}, &splices);
        out->failed |= splices.texts.failed;
        buffer_printf(out, "%zu: (", index + 1);
        for (const struct splice *item = splices.items;
             item < splices.items + splices.count && !out->failed; item++) {
            buffer_printf(out, "(%zu, %zu, ", item->from, item->to);
            add_hexadecimal(out, buffer_text(&splices.texts) + item->text, item->size);
            buffer_add_text(out, "),");
        }
        buffer_add_text(out, "),\n");
    }
    buffer_add_text(out, "})\n");
    buffer_release(&splices.texts);
}

static void write_class_name(struct buffer *out, const struct node *node)
{
    const struct node *owner = enclosing(node, NODE_CLASS);
    if (owner && owner->parent) {
        write_class_name(out, owner);
        buffer_printf(out, "%s%.*s", owner->parent->parent ? "$" : "", TOKEN_TEXT(owner->mark));
    }
}

static void write_java(struct code_writer *writer)
{
    const struct tree *tree = writer->tree;
    struct buffer *out = &writer->schemata->source;
    write_switches(writer);
    buffer_printf(out, "%s\nclass ThinIceSetup {\n", embedded_programs_runtime_java);
    buffer_printf(out, "static final int SWITCHES = %d;\nstatic final String PROGRAM = \"",
                  SWITCHES_FOR_A_NODE * tree->node_count);
    FOR_EACH_NODE (node, tree->nodes) {
        if (node_is(node, NODE_FUNCTION, "main")) {
            write_class_name(out, node);
            break;
        }
    }
    buffer_add_text(out, "\";\n}\n");
}

/* The limits on text keep a compilation to a few seconds, and a Java method within the 64 KiB of
 * code that it may have. */
static const struct schemata_runtime NATIVE = {write_native,         NATIVE_FILE_NAME,
                                               .most_text = 220000,  .prefix = "ti_",
                                               .as_condition = "!!", .as_effect = "(void)",
                                               .effect_call = "",    .replaced_function = "system"};
static const struct schemata_runtime JAVA = {write_java,
                                             ".java",
                                             .most_text = 50000,
                                             .limits_each_function = true,
                                             .prefix = "ThinIce.S.",
                                             .as_condition = "",
                                             .as_effect = "",
                                             .effect_call = "ThinIce.S.use",
                                             .replaced_function = "main"};
static const struct schemata_runtime PYTHON = {write_python, ".py", .most_text = INT_MAX};

const struct schemata_runtime *runtime_for(const struct tree *tree)
{
    static const struct schemata_runtime *const RUNTIMES[LANGUAGE_COUNT] = {
        [LANGUAGE_C] = &NATIVE,
        [LANGUAGE_CPP] = &NATIVE,
        [LANGUAGE_PYTHON] = &PYTHON,
        [LANGUAGE_JAVA] = &JAVA};
    return RUNTIMES[tree->language];
}
