#include "os/linux/sandbox_filter.h"

#ifdef __linux__
#include "core/compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#ifdef ARCHITECTURE
/* Older headers lack these numbers, which are the same on both architectures. */
enum { CALL_IO_URING_SETUP = 425, CALL_FSOPEN = 430, CALL_MEMFD_SECRET = 447 };
enum { FIRST_X32_CALL = 0x40000000, SHARED_ANONYMOUS = MAP_SHARED | MAP_ANONYMOUS };

/* A call is refused if its argument, masked, has the value. With no mask it always is. */
static const struct refusal {
    uint32_t call, argument, mask, value;
} REFUSALS[] = {
    /* Files and mappings that hold memory which is in no process's resident set. */
    {.call = SYS_memfd_create},
    {.call = CALL_MEMFD_SECRET},
    {SYS_mmap, 3, SHARED_ANONYMOUS, SHARED_ANONYMOUS},
    {.call = SYS_mount},
    {.call = CALL_FSOPEN},
    {.call = CALL_IO_URING_SETUP},
    {.call = SYS_bpf},
    /* Objects that outlive the process which made them. */
    {.call = SYS_shmget},
    {.call = SYS_msgget},
    {.call = SYS_semget},
    {.call = SYS_mq_open},
    {.call = SYS_add_key},
    {.call = SYS_request_key},
    {.call = SYS_keyctl},
    /* Pipes and socket pairs are charged by the descriptor. These would make one hold more than it
     * is charged, or keep its descriptor out of the supervisor's sight. */
    {SYS_fcntl, 1, UINT32_MAX, F_SETPIPE_SZ},
    {.call = SYS_vmsplice},
    {.call = SYS_socket},
    {.call = SYS_setsockopt},
    {.call = SYS_sendmsg},
    {.call = SYS_sendmmsg},
    {SYS_prctl, 0, UINT32_MAX, PR_SET_DUMPABLE}};

#define LOAD(offset) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, (uint32_t)(offset))
#define SKIP_UNLESS(test, value, count) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, 0, count)
#define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

bool filter_system_calls(void)
{
    enum { OPENING_STEPS = 6, RULE_STEPS = 6 };
    /* The 32-bit interfaces number their calls differently, so they are refused whole. */
    struct sock_filter steps[OPENING_STEPS + RULE_STEPS * COUNT_OF(REFUSALS) + 1] = {
        LOAD(offsetof(struct seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0),
        REFUSE,
        LOAD(offsetof(struct seccomp_data, nr)),
        SKIP_UNLESS(BPF_JGE, FIRST_X32_CALL, 1),
        REFUSE};
    unsigned short count = OPENING_STEPS;
    for (const struct refusal *rule = REFUSALS; rule < REFUSALS + COUNT_OF(REFUSALS); rule++) {
        const struct sock_filter rule_steps[RULE_STEPS] = {
            SKIP_UNLESS(BPF_JEQ, rule->call, RULE_STEPS - 1),
            LOAD(offsetof(struct seccomp_data, args) + rule->argument * sizeof(uint64_t)),
            BPF_STMT(BPF_ALU | BPF_AND | BPF_K, rule->mask),
            SKIP_UNLESS(BPF_JEQ, rule->value, 1),
            REFUSE,
            ALLOW};
        for (int step = 0; step < RULE_STEPS; step++) {
            steps[count++] = rule_steps[step];
        }
    }
    steps[count++] = (struct sock_filter)ALLOW;
    const struct sock_fprog program = {count, steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}
#else
/* The calls have no table for this processor, so the sandbox goes without the filter. */
bool filter_system_calls(void)
{
    return true;
}
#endif
#endif
