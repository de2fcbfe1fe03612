/* Gets Python and Java ready to run. */
#include "cli/tester/program.h"

#include "cli/command.h"

#include <string.h>
#include <unistd.h>

/* Checks the syntax, and prints the real interpreter: what PATH finds may be a slow wrapper. */
static const char PYTHON_CHECK[] =
    "import sys, traceback, warnings\n"
    "warnings.simplefilter('ignore')\n"
    "try:\n"
    "    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
    "except (SyntaxError, ValueError):\n"
    "    sys.exit(''.join(traceback.format_exception_only(*sys.exc_info()[:2])))\n"
    "print(sys.executable)\n";

static const char JVM_FLAGS[] = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss16m "
                                "-Xmx256m -DONLINE_JUDGE=true";

static bool check_python(struct program *program, struct string_list *check)
{
    return program_write(program, program->copy, &program->text) &&
           program_compile(program, check, &program->messages);
}

bool build_python(struct program *program)
{
    struct string_list check = {0};
    program->runtime = RUNTIME_INTERPRETER;
    program->copy = "solution.py"; /* under its own name it might hide a module, as queue.py does */
    bool built = program_find_tool(program, &check, "python3 python",
                                   "Python (on Debian: apt install python3)");
    if (built) {
        string_list_add(&check, "-c");
        string_list_add(&check, "%s", PYTHON_CHECK);
        string_list_add(&check, "%s", program->copy);
        built = check_python(program, &check) ||
                (source_repair(&program->text, LANGUAGE_PYTHON, &program->repairs) &&
                 check_python(program, &check));
    }
    if (built) {
        const char *printed = buffer_text(&program->messages);
        const char *real =
            string_list_add(&program->paths, "%.*s", (int)strcspn(printed, "\n"), printed);
        string_list_add(&program->command, "%s", access(real, X_OK) == 0 ? real : check.items[0]);
        string_list_add(&program->command, "%s/%s", program->folder, program->copy);
        buffer_clear(&program->messages);
    }
    string_list_release(&check);
    return built;
}

struct java_names {
    const char *package, *public_class, *main_class; /* "" if there is none */
};

static const char *add_next_name(struct program *program, const char *at)
{
    at += strspn(at, " \t\r\n");
    return string_list_add(&program->paths, "%.*s", (int)strcspn(at, " \t\r\n;{</"), at);
}

static bool is_word(const char *at, const char *word)
{
    return word_length(at) == strlen(word) && strncmp(at, word, strlen(word)) == 0;
}

static struct java_names find_java_names(struct program *program)
{
    struct java_names names = {"", "", ""};
    struct buffer outline = {0};
    source_outline(&outline, &program->text, LANGUAGE_JAVA);
    const char *current = "";
    int depth = 0;
    bool is_public = false;
    for (const char *at = buffer_text(&outline); *at; at += word_length(at) ? word_length(at) : 1) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && is_word(at, "package")) {
            names.package = add_next_name(program, at + strlen("package"));
        } else if (depth == 0 && is_word(at, "class")) {
            current = add_next_name(program, at + strlen("class"));
            names.public_class = is_public ? current : names.public_class;
        } else if (depth == 1 && is_word(at, "main") && strcmp(names.main_class, "Main") != 0) {
            names.main_class = current;
        }
        is_public = depth == 0 && (is_public || is_word(at, "public"));
    }
    buffer_release(&outline);
    return names;
}

/* Latin-1 takes any bytes, so comments in GBK or Shift JIS do no harm. */
static bool compile_java(struct program *program, const char *javac, const char *encoding,
                         struct java_names *names)
{
    *names = find_java_names(program);
    program->copy = string_list_add(&program->paths, "%s.java",
                                    *names->public_class ? names->public_class : "Main");
    struct string_list command = {0};
    string_list_add(&command, "%s", javac);
    string_list_split(
        &command,
        "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -nowarn -d . -encoding");
    string_list_add(&command, "%s", encoding);
    string_list_add(&command, "./%s", program->copy);
    bool compiled = program_write(program, program->copy, &program->text) &&
                    program_compile(program, &command, &program->messages);
    string_list_release(&command);
    return compiled;
}

bool build_java(struct program *program)
{
    static const char NEEDS[] =
        "a Java development kit (on Debian: apt install default-jdk-headless)";
    struct string_list tools = {0};
    struct java_names names;
    program->runtime = RUNTIME_JVM;
    bool built = program_find_tool(program, &tools, "javac", NEEDS) &&
                 program_find_tool(program, &tools, "java", NEEDS) && !tools.failed &&
                 (compile_java(program, tools.items[0], "ISO-8859-1", &names) ||
                  (source_repair(&program->text, LANGUAGE_JAVA, &program->repairs) &&
                   compile_java(program, tools.items[0], "ISO-8859-1", &names)) ||
                  compile_java(program, tools.items[0], "UTF-8", &names));
    if (built) {
        string_list_add(&program->command, "%s", tools.items[1]);
        string_list_split(&program->command, JVM_FLAGS);
        string_list_add(&program->command, "-cp");
        string_list_add(&program->command, "%s", program->folder);
        string_list_add(&program->command, "%s%s%s", names.package, *names.package ? "." : "",
                        *names.main_class ? names.main_class : "Main");
    }
    string_list_release(&tools);
    return built;
}
