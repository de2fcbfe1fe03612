#include "engine/reason.h"

const char *reason_id(enum reason reason)
{
    switch (reason) {
    case REASON_NONE:
        break;
    case REASON_WALLED_OFF:
        return "walled-off";
    case REASON_PARITY:
        return "parity";
    case REASON_TOO_FAR:
        return "too-far";
    case REASON_TOO_LONG:
        return "too-long";
    case REASON_RESIDUE:
        return "residue";
    case REASON_NO_SUCH_LENGTH:
        return "no-such-length";
    case REASON_STUCK:
        return "stuck";
    case REASON_UNREACHABLE:
        return "unreachable";
    case REASON_EXHAUSTED:
        return "exhausted";
    case REASON_THROW_LIMIT:
        return "throw-limit";
    case REASON_CANCELLED:
        return "cancelled";
    case REASON_WORK_LIMIT:
        return "work-limit";
    case REASON_MEMORY_LIMIT:
        return "memory-limit";
    }
    return NULL;
}
