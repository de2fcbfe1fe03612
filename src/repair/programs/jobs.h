/* Reads the request that ../schemata/jobs.h describes, and gives each job a fresh program: in a
 * fork, on a fiber, or else by doing only the first. It follows runtime.h. */
enum { TI_SIZE_DIGITS = 10 };

static char ti_request[TI_REQUEST_BYTES], *ti_next = ti_request;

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

/* Reads a job. If it is to run now, sets its switches. Returns the size of its own input, which is
 * stored at `*own`; or -1 if it has the first job's. */
static int ti_take_job(int runs, char **own)
{
    int count = ti_number(), size;
    while (count-- > 0) {
        int site = ti_number(), mutation = ti_number();
        if (runs) {
            ti_on[site] = mutation;
        }
    }
    *own = ti_next; /* the bytes take the place of their longer numbers */
    size = ti_number() - 1;
    for (count = 0; count < size; count++) {
        char byte = (char)ti_number();
        if (runs) {
            (*own)[count] = byte;
        }
    }
    return size;
}

#if defined(TI_FORKS) || defined(TI_FIBERS)
/* Takes the next job, and makes its input the standard input. The first job's lies in `file`, from
 * `start` on. Returns 0 on failure. */
static int ti_open_job(int file, long start)
{
    char *own;
    int size = ti_take_job(1, &own), ends[2];
    if (size < 0) {
        return ti_dup2(file, 0) >= 0 && ti_lseek(0, start, 0) == start;
    }
    return ti_pipe(ends) == 0 && ti_write(ends[1], own, size) == size && ti_close(ends[1]) == 0 &&
           ti_dup2(ends[0], 0) >= 0 && ti_close(ends[0]) == 0;
}
#endif

#ifdef TI_FORKS
/* Returns 1 in each child, or 0 if the input is no file. The timer is for loops that count no
 * steps, as in a library. */
static int ti_run_jobs(int jobs)
{
    long start = ti_lseek(0, 0, 1), timer[4] = {0, 0, 0, 0};
    char *own;
    if (ti_limit < 160000) {
        timer[3] = 150000 + 5L * ti_limit; /* microseconds */
    } else {
        timer[2] = 1 + ti_limit / 2000000;
    }
#ifdef TI_OPENS_STREAMS
    /* Otherwise every job would construct cin, cout and their locale anew. */
    if (ti_open_streams) {
        ti_open_streams(&own);
    }
#endif
    for (; start > 0 && jobs > 0; jobs--) {
        int status = 0, child = ti_fork();
        if (child <= 0) {
            if (!ti_open_job(0, start)) {
                ti_exit(0);
            }
            ti_setitimer(2, timer, 0);
            ti_set_globals();
            return 1;
        }
        ti_waitpid(child, &status, 0);
        if (status != TI_REPORTED << 8) {
            ti_record('E', TI_CRASHED, 0, 0, 0);
        }
        ti_take_job(0, &own);
    }
    if (start > 0) {
        ti_exit(0);
    }
    return 0;
}

#elif defined(TI_FIBERS)
/* Windows has no fork, and is slow to start a process. So each job runs on a fiber of its own, and
 * the program's variables are put back before it. A crash still ends the process. */
static void *ti_first_fiber;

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

/* Runs the constructors that come after ti_start, and then `main`. Their list begins with a filler,
 * and is run from its end. */
static void ti_run_fiber(void *unused)
{
    static char name[] = "program", *words[] = {name, 0};
    int index = 1;
    ti_set_globals();
    while (ti_constructors[index] && ti_constructors[index] != ti_start) {
        index++;
    }
    while (--index > 0) {
        ti_constructors[index]();
    }
    ti_own_exit(ti_main(1, words));
}

/* Returns 0 if the jobs are better done one to a process, and otherwise does not return. */
static int ti_run_jobs(int jobs)
{
    ti_size data = ti_data_end - ti_data, bss = ti_bss_end - ti_bss;
    long start = ti_lseek(0, 0, 1);
    int file = ti_dup(0);
    char *copy = jobs > 1 && start > 0 && data + bss < 1 << 24 ? (char *)ti_malloc(data + bss) : 0;
    if (!copy || !(ti_first_fiber = ti_become_fiber(0))) {
        return 0;
    }
    __builtin_memcpy(copy, ti_data, data);
    __builtin_memcpy(copy + data, ti_bss, bss);
    while (jobs-- > 0) {
        char *volatile next = ti_next;
        void *fiber = ti_new_fiber(0, ti_run_fiber, 0);
        __builtin_memcpy(ti_data, copy, data);
        __builtin_memcpy(ti_bss, copy + data, bss);
        __asm__ __volatile__("" : : : "memory");
        ti_next = next;
        ti_rewind(ti_stream(0));
        if (!fiber || ti_close(0) != 0 || ti_dup(file) != 0 || !ti_open_job(file, start) ||
            ti_write(1, "", 0) < 0) {
            break; /* the program has closed a stream */
        }
        ti_enter_fiber(fiber);
        ti_free_fiber(fiber);
    }
    ti_exit(TI_REPORTED);
}

#else
#define ti_run_jobs(jobs) 0
#endif

static void ti_leave_job(int ending)
{
#ifdef TI_FIBERS
    if (ti_first_fiber && ending != TI_CRASHED) {
        ti_enter_fiber(ti_first_fiber);
    }
#endif
    ti_exit(TI_REPORTED);
}

/* It runs before the program's own constructors, so each job has them afresh. */
#ifdef TI_GNU
__attribute__((constructor(101)))
#elif defined(__cplusplus)
static const int ti_first_step = ti_step();
#endif
static void
ti_start(void)
{
    char *own;
    int jobs;
#if !defined(TI_GNU) && !defined(_MSC_VER)
    setvbuf(stdin, 0, _IONBF, 0); /* cin may not share this buffer */
#endif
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
    /* These are SIGILL, SIGFPE, SIGSEGV and SIGABRT. */
    ti_signal(4, ti_crash), ti_signal(8, ti_crash), ti_signal(11, ti_crash);
#ifdef _WIN32
    ti_signal(22, ti_crash);
#else
    ti_signal(6, ti_crash);
#endif
#endif
    if (!ti_run_jobs(jobs)) {
        ti_take_job(1, &own);
        ti_set_globals();
    }
}
