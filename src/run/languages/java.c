/* Compiles Java, whatever its classes, its package and its file are called. */
#include "run/language.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "run/languages/trial.h"
#include "source/diagnostics.h"
#include "source/java_repairs.h"
#include "source/pasted.h"
#include "text/state/decoder.h"

const char JAVAC_FLAGS[] = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
                           "-J-Duser.language=en -nowarn -Xmaxerrs 9999 -d .";
const char JVM_FLAGS[] = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss16m "
                         "-Xmx256m -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 "
                         "-Dstdout.encoding=UTF-8 -cp";

/* The build's dialect, where the source needs it: `_` was once a name like any other. */
static const char JAVA_8[] = "--release 8";

enum compile_result compile_java(struct build *build, enum build_kind kind,
                                 const struct buffer *text, double seconds, struct buffer *messages)
{
    struct buffer file = {0}, main_class = {0};
    struct string_list command = {0};
    java_names(text, &file, &main_class);
    string_list_add(&command, "%s", build->tools.items[0]);
    string_list_split(&command, JAVAC_FLAGS);
    string_list_split(&command, build->dialect ? build->dialect : "");
    /* Latin-1 takes any bytes, so comments in Shift JIS and the like do no harm. */
    string_list_split(&command, is_utf8(text->bytes, text->size) ? "-encoding UTF-8"
                                                                 : "-encoding ISO-8859-1");
    string_list_add(&command, "./%s", buffer_text(&file));
    for (size_t index = 0; index < build->other_sources.count; index++) {
        string_list_add(&command, "%s", build->other_sources.items[index]);
    }
    const struct compilation compilation = {.kind = kind,
                                            .command = &command,
                                            .file = buffer_text(&file),
                                            .text = text,
                                            .prelude = &build->prelude,
                                            .seconds = seconds,
                                            .language = LANGUAGE_JAVA};
    enum compile_result result = build_compile(build, &compilation, messages);
    if (result == COMPILE_DONE) {
        struct string_list *run = &build->commands[kind];
        string_list_add(run, "%s", build->tools.items[1]);
        string_list_split(run, JVM_FLAGS);
        build_add_path(build, kind, "", run);
        string_list_add(run, "%s", buffer_text(&main_class));
    }
    if (kind == BUILD_OPTIMISED) {
        buffer_clear(&build->source.copy);
        buffer_add_text(&build->source.copy, buffer_text(&file));
    }
    buffer_release(&file);
    buffer_release(&main_class);
    string_list_release(&command);
    return result;
}

static bool adapt(struct build *build)
{
    struct source *source = &build->source;
    const char *messages = buffer_text(&source->messages);
    if (repair_pasted(source) || repair_java(source, messages)) {
        return true;
    }
    if (!build->dialect && errors_mention(source, messages, "as of release|underscore")) {
        build->dialect = JAVA_8;
        return true;
    }
    return false;
}

/* The java on PATH may be too old to run what this javac makes, so the one beside javac is taken.
 */
static bool find_jdk(struct build *build)
{
    if (!build_find_tool(build, "javac", &build->tools)) {
        return false;
    }
    const char *javac = build->tools.items[0], *name = javac + strlen(javac);
    while (name > javac && !strchr("/\\", name[-1])) {
        name--;
    }
    struct buffer java = {0};
    buffer_printf(&java, "%.*sjava", (int)(name - javac), javac);
    bool found = build->host->find_tool(build->host->context, buffer_text(&java), &build->tools) ||
                 build_find_tool(build, "java", &build->tools);
    buffer_release(&java);
    return found && !build->tools.failed;
}

bool build_java(struct build *build)
{
    struct source *source = &build->source;
    if (!find_jdk(build)) {
        buffer_printf(&build->missing, "%s",
                      tr("javac is not installed, or not on PATH; install a Java development kit "
                         "(on Debian: apt install default-jdk-headless)"));
        return false;
    }
    if (source->saved_as == SAVED_WITH_MARK) {
        source->saved_as = SAVED_AS_IS;
        source_add_repair(source, "%s",
                          tr("The file begins with a byte order mark, which javac refuses."));
    }
    enum compile_result result = COMPILE_REFUSED;
    for (int round = 0;
         round < MOST_ATTEMPTS && result == COMPILE_REFUSED && (round == 0 || adapt(build));
         round++) {
        result =
            compile_java(build, BUILD_OPTIMISED, &source->text, COMPILE_SECONDS, &source->messages);
    }
    if (result != COMPILE_DONE && build->doubts_tools) {
        build->dialect = NULL; /* a source chooses that, and javac 8 refuses the flag for it */
        tools_pass_trial(build, compile_java, "Main.java", "public class Main {}\n",
                         &build->missing);
    }
    return result == COMPILE_DONE;
}
