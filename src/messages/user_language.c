#include "messages/messages.h"

static thinice_language current = THINICE_ENGLISH;

void set_user_language(thinice_language language)
{
    current = language;
}

thinice_language user_language(void)
{
    return current;
}

const char *tr(const char *english)
{
    return tr_in(current, english);
}
