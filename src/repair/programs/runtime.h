/* Stands before a switched C or C++ program; ../switched/jobs.h describes what it reads and writes.
 *
 * It includes no header, since their names would collide with the program's own, and it is valid in
 * every dialect from C89 and C++98 on that GCC or Clang compiles. */
#define TI_QUOTE(text) #text
#define TI_PREFIX(text) TI_QUOTE(text)
#define TI_SYMBOL(name) __asm__(TI_PREFIX(__USER_LABEL_PREFIX__) name)

typedef int ti_int;
typedef __SIZE_TYPE__ ti_size;

int ti_fflush(void *) TI_SYMBOL("fflush");
int ti_atexit(void (*)(void)) TI_SYMBOL("atexit");
#ifdef _WIN32
int ti_read(int, void *, unsigned) TI_SYMBOL("_read");
int ti_write(int, const void *, unsigned) TI_SYMBOL("_write");
int ti_dup(int) TI_SYMBOL("_dup");
void ti_exit(int) TI_SYMBOL("_exit");
#else
long ti_read(int, void *, ti_size) TI_SYMBOL("read");
long ti_write(int, const void *, ti_size) TI_SYMBOL("write");
int ti_dup(int) TI_SYMBOL("dup");
void ti_exit(int) TI_SYMBOL("_Exit");
#endif
void *ti_signal(int, void (*)(int)) TI_SYMBOL("signal");

#if !defined(_WIN32) && !defined(__wasm__) && !defined(TI_NO_FORK)
#define TI_FORKS
int ti_fork(void) TI_SYMBOL("fork");
int ti_waitpid(int, int *, int) TI_SYMBOL("waitpid");
long ti_lseek(int, long, int) TI_SYMBOL("lseek");
int ti_setitimer(int, const long *, void *) TI_SYMBOL("setitimer");
#endif

#if defined(_WIN64) && !defined(__clang__) && !defined(TI_NO_FORK)
#define TI_FIBERS
static void ti_leave_fiber(void);
#endif

enum { TI_FINISHED, TI_OUT_OF_STEPS, TI_TOO_DEEP, TI_OUTSIDE, TI_CRASHED };
enum { TI_REPORTED = 77, TI_DEEPEST = 3000, TI_MOST_READS = 3000, TI_SIZE_DIGITS = 10 };

static int ti_on[TI_SWITCHES], ti_hits[TI_SWITCHES];
static int ti_limit, ti_strictness, ti_watching, ti_logged_case;
static int ti_steps, ti_last, ti_depth, ti_case, ti_reads, ti_outside, ti_out = 1;
static char ti_request[TI_REQUEST_BYTES], *ti_next = ti_request;

static void ti_record(char kind, int a, int b, int c, int d)
{
    char line[64], *at = line + sizeof line;
    int numbers[4], index;
    numbers[0] = d, numbers[1] = c, numbers[2] = b, numbers[3] = a;
    *--at = '\3';
    for (index = 0; index < 4; index++) {
        unsigned rest = numbers[index] < 0 ? 0u - numbers[index] : numbers[index];
        do {
            *--at = (char)('0' + rest % 10);
        } while (rest /= 10);
        *--at = numbers[index] < 0 ? '-' : ' ';
    }
    *--at = kind;
    *--at = '\2';
    *--at = '\1';
    ti_write(ti_out, at, line + sizeof line - at);
}

static void ti_end(int ending)
{
    int site;
    ti_fflush(0);
    for (site = 0; ti_watching && site < TI_SWITCHES; site++) {
        if (ti_hits[site]) {
            ti_record('H', site, ti_hits[site], 0, 0);
        }
    }
    ti_record('E', ending, ti_steps, ti_last, ti_outside);
#ifdef TI_FIBERS
    if (ending != TI_CRASHED) {
        ti_leave_fiber();
    }
#endif
    ti_exit(TI_REPORTED);
}

static void ti_finish(void)
{
    ti_end(TI_FINISHED);
}

static void ti_crash(int number)
{
    ti_end(TI_CRASHED);
}

static int ti_at(int site)
{
    ti_hits[ti_last = site]++;
    if (++ti_steps > ti_limit) {
        ti_end(TI_OUT_OF_STEPS);
    }
    return ti_on[site];
}

static int ti_step(void)
{
    if (++ti_steps > ti_limit) {
        ti_end(TI_OUT_OF_STEPS);
    }
    return 1;
}

static int ti_enter(void)
{
    if (++ti_depth > TI_DEEPEST) {
        ti_end(TI_TOO_DEEP);
    }
    return 0;
}

static void ti_leave(int *frame)
{
    ti_depth--;
}

static void ti_prints(int site)
{
    if (ti_watching) {
        ti_fflush(0);
        ti_record('P', site, 0, 0, 0);
    }
}

static int ti_system(const char *command)
{
    return 0;
}

/* A step off a row lands in the next, as it does in memory. A step off the whole array lands on a
 * zero, so that what follows does not depend on the layout. `place` is odd for a write. */
static void *ti_element(int place, const volatile void *array, int rows, int columns, int size,
                        int row, int column)
{
    static __attribute__((aligned(16))) char nowhere[4096];
    long long index = (long long)row * columns + column;
    char *element = (char *)array + index * size;
    if ((unsigned)row >= (unsigned)rows || (unsigned)column >= (unsigned)columns) {
        if (!ti_outside++ && ti_watching) {
            ti_record('O', place, row, column, 0);
        }
        if (ti_strictness + place % 2 >= 2 || size > (int)sizeof nowhere) {
            ti_end(TI_OUTSIDE);
        }
        if (index < 0 || index >= (long long)rows * columns) {
            element = (char *)__builtin_memset(nowhere, 0, size);
        }
    }
    if (ti_logged_case == ti_case && ti_case && place % 2 == 0 && ti_reads++ < TI_MOST_READS) {
        ti_record('R', place, row, column, *element);
    }
    return element;
}

#define TI_ELEMENT1(place, a, i)                                                                   \
    (*(__typeof__(&a[0]))ti_element(place, a, sizeof a / sizeof a[0], 1, sizeof a[0], i, 0))
#define TI_ELEMENT2(place, a, i, j)                                                                \
    (*(__typeof__(&a[0][0]))ti_element(place, a, sizeof a / sizeof a[0],                           \
                                       sizeof a[0] / sizeof a[0][0], sizeof a[0][0], i, j))
#define TI_FRAME ti_int ti_frame __attribute__((cleanup(ti_leave))) = ti_enter();

static int ti_number(void)
{
    int number = 0;
    for (; *ti_next >= '0'; ti_next++) {
        number = 10 * number + *ti_next - '0';
    }
    ti_next++;
    return number;
}

/* Takes no byte past these: the rest is the program's own input. */
static void ti_load(int size)
{
    int have = 0, got = 1;
    for (; have < size && got > 0; have += got) {
        got = (int)ti_read(0, ti_request + have, size - have);
    }
    ti_request[size] = 0;
    ti_next = ti_request;
}

static void ti_take_job(int takes_effect)
{
    int count = ti_number();
    while (count-- > 0) {
        int site = ti_number(), edit = ti_number();
        if (takes_effect) {
            ti_on[site] = edit;
        }
    }
}

#ifdef TI_FORKS
/* Returns in each child. The timer is for loops that count no steps, as in a library. */
static void ti_fork_jobs(int jobs)
{
    long input = ti_lseek(0, 0, 1), timer[4] = {0, 0, 0, 0};
    timer[2] = 1 + ti_limit / 2000000;
    for (; input > 0 && jobs > 0; jobs--) {
        int status = 0, child = ti_fork();
        if (child <= 0) {
            ti_lseek(0, input, 0);
            ti_setitimer(2, timer, 0);
            return;
        }
        ti_waitpid(child, &status, 0);
        if (status != TI_REPORTED << 8) {
            ti_record('E', TI_CRASHED, 0, 0, 0);
        }
        ti_take_job(0);
    }
    if (input > 0) {
        ti_exit(0);
    }
}
#endif

#ifdef TI_FIBERS
/* Windows has no fork, and is slow to start a process. So each job runs on a fiber of its own, and
 * the program's variables are put back before it. A crash still ends the process. */
void *ti_become_fiber(void *) TI_SYMBOL("ConvertThreadToFiber");
void *ti_new_fiber(ti_size, void (*)(void *), void *) TI_SYMBOL("CreateFiber");
void ti_enter_fiber(void *) TI_SYMBOL("SwitchToFiber");
void ti_free_fiber(void *) TI_SYMBOL("DeleteFiber");
void *ti_malloc(ti_size) TI_SYMBOL("malloc");
long ti_lseek(int, long, int) TI_SYMBOL("_lseek");
#include <_mingw.h> /* it has only reserved names, and tells which C runtime this is */
#ifdef _UCRT
void *ti_stream(unsigned) TI_SYMBOL("__acrt_iob_func");
#else
void *ti_stream(unsigned) TI_SYMBOL("__iob_func"); /* this gives the first, whatever is asked */
#endif
void ti_rewind(void *) TI_SYMBOL("rewind");
void ti_run_exit_handlers(void) TI_SYMBOL("_cexit");
void ti_own_exit(int) TI_SYMBOL("exit");
int ti_main(int, char **) TI_SYMBOL("main");
extern char ti_data[] __asm__("__data_start__"), ti_data_end[] __asm__("__data_end__");
extern char ti_bss[] __asm__("__bss_start__"), ti_bss_end[] __asm__("__bss_end__");
extern void (*ti_constructors[])(void) __asm__("__CTOR_LIST__");
#ifdef __cplusplus
extern void *ti_cout TI_SYMBOL("_ZSt4cout");
void ti_flush_stream(void *) TI_SYMBOL("_ZNSo5flushEv");
#endif

static void *ti_first_fiber;

static void ti_leave_fiber(void)
{
    if (ti_first_fiber) {
        ti_enter_fiber(ti_first_fiber);
    }
}

/* On a fiber no destructor runs, so cout is flushed here, if it was ever constructed. */
void ti_own_exit(int code)
{
    if (!ti_first_fiber) {
        ti_run_exit_handlers();
    }
#ifdef __cplusplus
    if (ti_cout) {
        ti_flush_stream(&ti_cout);
    }
#endif
    ti_finish();
}

/* The list of constructors begins with a filler, and is run from its end; `start` has run. */
static void ti_run_job(void *start)
{
    static char name[] = "program", *words[] = {name, 0};
    int index = 1;
    while (ti_constructors[index] && (void *)ti_constructors[index] != start) {
        index++;
    }
    while (--index > 0) {
        ti_constructors[index]();
    }
    ti_own_exit(ti_main(1, words));
}

/* Returns only if the jobs are better done one to a process. */
static void ti_fiber_jobs(int jobs, void *start)
{
    ti_size data = ti_data_end - ti_data, bss = ti_bss_end - ti_bss;
    long input = ti_lseek(0, 0, 1);
    char *copy = jobs > 1 && input > 0 && data + bss < 1 << 24 ? (char *)ti_malloc(data + bss) : 0;
    if (!copy || !(ti_first_fiber = ti_become_fiber(0))) {
        return;
    }
    __builtin_memcpy(copy, ti_data, data);
    __builtin_memcpy(copy + data, ti_bss, bss);
    while (jobs-- > 0) {
        char *volatile next = ti_next;
        void *fiber = ti_new_fiber(0, ti_run_job, start);
        __builtin_memcpy(ti_data, copy, data);
        __builtin_memcpy(ti_bss, copy + data, bss);
        __asm__ __volatile__("" : : : "memory");
        ti_next = next;
        ti_take_job(1);
        ti_rewind(ti_stream(0));
        if (!fiber || ti_lseek(0, input, 0) != input || ti_write(1, "", 0) < 0) {
            break; /* the program has closed a stream */
        }
        ti_enter_fiber(fiber);
        ti_free_fiber(fiber);
    }
    ti_exit(TI_REPORTED);
}
#endif

/* Runs before the program's own constructors, so each job has them afresh. */
__attribute__((constructor(101))) static void ti_start(void)
{
    int jobs;
    ti_load(TI_SIZE_DIGITS);
    ti_load(ti_number());
    ti_limit = ti_number();
    ti_strictness = ti_number();
    ti_watching = ti_number();
    ti_logged_case = ti_number();
    jobs = ti_number();
    ti_atexit(ti_finish);
#ifndef __wasm__
    ti_out = ti_dup(1);
    ti_signal(4, ti_crash), ti_signal(8, ti_crash), ti_signal(11, ti_crash);
#ifdef _WIN32
    ti_signal(22, ti_crash);
#else
    ti_signal(6, ti_crash);
#endif
#endif
#ifdef TI_FORKS
    ti_fork_jobs(jobs);
#endif
#ifdef TI_FIBERS
    ti_fiber_jobs(jobs, (void *)ti_start);
#endif
    ti_take_job(1);
}

#define _GLIBCXX_ASSERTIONS 1
