/* Only Linux has a sandbox. On every other system these calls say so. */
#include "os/sandbox.h"

#ifndef __linux__
#include "messages/messages.h"

#include <errno.h>

struct sandbox *sandbox_new(const struct string_list *hidden, struct buffer *why_not)
{
    (void)hidden;
    buffer_add_text(why_not, tr("there is no sandbox on this system; use Linux with bubblewrap, "
                                "which on Windows runs in WSL 2"));
    return NULL;
}

void sandbox_free(struct sandbox *sandbox)
{
    (void)sandbox;
}

int sandbox_run(const struct sandbox *sandbox, const struct sandbox_view *view,
                const struct process *process, struct run *result)
{
    (void)sandbox, (void)view, (void)process, (void)result;
    return ENOSYS;
}

void sandbox_leave(const char *folder)
{
    (void)folder;
}

bool sandbox_find(const struct sandbox *sandbox, struct string_list *command, const char *name)
{
    (void)sandbox, (void)command, (void)name;
    return false;
}

void sandbox_supervise_if_asked(int count, char **words)
{
    (void)count, (void)words;
}
#endif
