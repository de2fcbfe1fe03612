/* What the code with switches calls. It follows system.h; ../schemata/jobs.h describes the records
 * that it prints. */
enum { TI_FINISHED, TI_OUT_OF_STEPS, TI_TOO_DEEP, TI_OUTSIDE, TI_CRASHED };
enum { TI_REPORTED = 77, TI_DEEPEST = 3000, TI_MOST_READS = 3000, TI_LARGEST_ELEMENT = 4096 };

static int ti_on[TI_SWITCHES], ti_hits[TI_SWITCHES];
static int ti_limit, ti_strictness, ti_watching, ti_logged_case;
static int ti_steps, ti_last, ti_depth, ti_case, ti_reads, ti_outside, ti_reached, ti_out = 1;

static void ti_start(void);
static void ti_leave_job(int ending);
static void
ti_set_globals(void); /* it follows the program, and calls the last of a chain of setters */

static void ti_set0(void)
{
}

static void ti_copy(void *to, const void *from, ti_size size)
{
    while (size-- > 0) {
        ((char *)to)[size] = ((const char *)from)[size];
    }
}

static void *ti_fill(void *bytes, int value, ti_size size)
{
    while (size-- > 0) {
        ((char *)bytes)[size] = (char)value;
    }
    return bytes;
}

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
    if (ti_watching) {
        ti_record('L', ti_last, 0, 0, 0);
    }
    ti_record('E', ending, ti_steps, ti_reached, ti_outside);
    ti_leave_job(ending);
}

static void ti_finish(void)
{
    ti_end(TI_FINISHED);
}

static void ti_crash(int number)
{
    ti_end(TI_CRASHED);
}

/* Standard C runs nothing before `main`. There the limit is 0 at first, so the first step comes
 * here. */
static void ti_at_limit(void)
{
    if (ti_limit == 0) {
        ti_start();
    } else {
        ti_end(TI_OUT_OF_STEPS);
    }
}

/* Counts a step at a switch, and returns the mutation that it is set to, or 0. */
static int ti_at(int site)
{
    ti_reached += !ti_hits[ti_last = site]++;
    if (++ti_steps > ti_limit) {
        ti_at_limit();
    }
    return ti_on[site];
}

static int ti_step(void)
{
    if (++ti_steps > ti_limit) {
        ti_at_limit();
    }
    return 1;
}

/* Counts the depth of a recursion. The stack grows downward, so a call has returned if its local
 * lay no higher than this one. */
static void ti_enter(const char *local)
{
    static ti_size frames[TI_DEEPEST];
    while (ti_depth > 0 && frames[ti_depth - 1] <= (ti_size)local) {
        ti_depth--;
    }
    if (ti_depth == TI_DEEPEST) {
        ti_end(TI_TOO_DEEP);
    }
    frames[ti_depth++] = (ti_size)local;
}

#define TI_FRAME                                                                                   \
    char ti_frame;                                                                                 \
    ti_enter(&ti_frame);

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

/* Returns the bit that stands for reading or writing outside the array of this name. */
static int ti_stray_bit(const char *name, int writes)
{
    unsigned hash = 0;
    while (*name) {
        hash = 31 * hash + (unsigned char)*name++;
    }
    return 1 << (2 * (hash % 13) + writes);
}

/* Checks two indices, and returns how many elements from the array's first they lead. A step off a
 * row lands in the next, as it does in memory. A step off the whole array is led to a zero
 * elsewhere, so that what follows does not depend on the layout. `place` is odd for a write. */
static long long ti_element(int place, const char *name, const volatile void *array, int rows,
                            int columns, int size, int row, int column)
{
    static char nowhere[3 * TI_LARGEST_ELEMENT];
    long long index = (long long)row * columns + column;
    if ((unsigned)row >= (unsigned)rows || (unsigned)column >= (unsigned)columns) {
        if (!ti_outside && ti_watching) {
            ti_record('O', place, row, column, 0);
        }
        ti_outside |= ti_stray_bit(name, place % 2);
        if (ti_strictness + place % 2 >= 2 || size > TI_LARGEST_ELEMENT) {
            ti_end(TI_OUTSIDE);
        }
        if (index < 0 || index >= (long long)rows * columns) {
            index = ((long long)(ti_size)nowhere - (long long)(ti_size)array) / size + 1;
            ti_fill((char *)array + index * size, 0, size);
        }
    }
    if (ti_logged_case == ti_case && ti_case && place % 2 == 0 && ti_reads++ < TI_MOST_READS) {
        ti_record('R', place, row, column, ((char *)array)[index * size]);
    }
    return index;
}

#define TI_ELEMENT1(place, a, i)                                                                   \
    (&a[0])[ti_element(place, #a, a, sizeof a / sizeof a[0], 1, sizeof a[0], i, 0)]
#define TI_ELEMENT2(place, a, i, j)                                                                \
    (&a[0][0])[ti_element(place, #a, a, sizeof a / sizeof a[0], sizeof a[0] / sizeof a[0][0],      \
                          sizeof a[0][0], i, j)]

#define _GLIBCXX_ASSERTIONS 1
