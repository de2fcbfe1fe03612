#include "cli/main/desktop.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/system.h"

/* Explorer gives full paths, so a script that opens a window for some command is not held up. */
bool started_from_desktop(int count, char **words)
{
    return system_window_is_ours() &&
           (count < 2 || (path_name(words[1]) != words[1] && path_kind(words[1]) != PATH_MISSING));
}

static int print_text(const char *text)
{
    struct buffer out = {0};
    buffer_add_text(&out, text);
    int code = flush_output(print_buffer(&out));
    buffer_release(&out);
    return code;
}

int desktop_explain(void)
{
    return print_text(
        tr("Thin Ice finds the faulty line in your solution to a judge's problem.\n"
           "\n"
           "For HDU 1010 (Tempter of the Bone) or POJ 3009 (Curling 2.0):\n"
           "Drag your source file (.c, .cpp, .py or .java) onto thinice.exe.\n"
           "It shows a small input on which your program fails, and the line to look at.\n"
           "You can drag your compiled .exe instead, but then no line is shown.\n"
           "\n"
           "For any other problem, you need its tests or an accepted solution.\n"
           "Open a command prompt in this folder, and type: thinice test --help\n"
           "To see every command, type: thinice --help\n"));
}

void desktop_keep_window_open(void)
{
    if (!interrupted()) {
        char line[256];
        size_t size = 0;
        print_text(tr("\nPress Enter to close this window.\n"));
        file_read_some(STANDARD_INPUT, line, sizeof line, &size);
    }
}
