/* What an instrumented C or C++ program calls. It is standard C99 and C++98. ../recording.h
 * describes the records. TI_MOST_RECORDS and TI_STOPS are defined before it. */
#include <stdio.h>

#ifdef __cplusplus
#include <stdlib.h>
#include <utility>
typedef bool ti_truth;
#else
void exit(int); /* Visual Studio's stdlib.h would define min and max */
typedef int ti_truth;
#endif
typedef long long ti_number;

/* A crash loses what is still in the buffer, so a short run is flushed at every record. */
enum { TI_FLUSHED_RECORDS = 20000 };

static long ti_records;
static int ti_frames;

static char *ti_digits(char *end, ti_number number)
{
    unsigned long long rest = number < 0 ? 0ull - number : number;
    do {
        *--end = (char)('0' + rest % 10);
    } while (rest /= 10);
    *--end = number < 0 ? '-' : ' ';
    return end;
}

static ti_number ti_put(int kind, int site, int frame, const volatile void *address, size_t size,
                        int type, ti_number value)
{
    char line[160], *at = line + sizeof line;
    if (ti_records > TI_MOST_RECORDS) {
        return value;
    }
    *--at = '\2';
    if (type == 'p') {
        *--at = ')';
        at = ti_digits(at, (int)value);
        *--at = ',';
        at = ti_digits(at, value >> 32);
        at += *at == ' ';
        *--at = '(';
        *--at = ':';
    }
    if (type) {
        at = ti_digits(at, value);
        *--at = (char)(type == 'p' ? 't' : type);
        at = ti_digits(ti_digits(at, (ti_number)size), (ti_number)(size_t)address);
    }
    at = ti_digits(ti_digits(at, frame), site);
    *--at = (char)(++ti_records > TI_MOST_RECORDS ? 'X' : kind);
    *--at = '\1';
    fwrite(at, 1, line + sizeof line - at, stdout);
    if (ti_records < TI_FLUSHED_RECORDS) {
        fflush(stdout);
    } else if (ti_records > TI_MOST_RECORDS && TI_STOPS) {
        exit(0);
    }
    return value;
}

static ti_truth ti_mark(int kind, int site, int frame)
{
    return ti_put(kind, site, frame, 0, 0, 0, 1) != 0;
}

static int ti_enter(int site)
{
    ti_frames += ti_records <= TI_MOST_RECORDS;
    ti_mark('E', site, ti_frames);
    return ti_frames;
}

static ti_truth ti_test(int kind, int site, int frame, ti_truth truth)
{
    return ti_put(kind, site, frame, 0, 0, 'b', truth) != 0;
}

/* Records the address of an element whose subscript has a side effect, and returns the subscript.
 */
static ti_number ti_element(int kind, int site, int frame, const void *array, size_t size,
                            ti_number index)
{
    ti_put(kind, site, frame, (const char *)array + index * (ti_number)size, size, '?', 0);
    return index;
}

#ifdef __cplusplus
template <class ti_type> int ti_type_of(const ti_type &, ti_number *)
{
    return '?';
}

/* A pair of numbers is recorded as text. */
static inline int ti_type_of(const std::pair<int, int> &pair, ti_number *number)
{
    *number = pair.first * 0x100000000ll + (unsigned)pair.second;
    return 'p';
}

#define TI_NUMBER(type, letter)                                                                    \
    static inline int ti_type_of(type value, ti_number *number)                                    \
    {                                                                                              \
        *number = (ti_number)value;                                                                \
        return letter;                                                                             \
    }
TI_NUMBER(bool, 'b')
TI_NUMBER(char, 'c')
TI_NUMBER(signed char, 'i')
TI_NUMBER(unsigned char, 'i')
TI_NUMBER(short, 'i')
TI_NUMBER(unsigned short, 'i')
TI_NUMBER(int, 'i')
TI_NUMBER(unsigned, 'i')
TI_NUMBER(long, 'i')
TI_NUMBER(unsigned long, 'i')
TI_NUMBER(long long, 'i')
TI_NUMBER(unsigned long long, 'i')

/* Kind 'F' comes before the write, so it has no value. */
template <class ti_type> void ti_note(int kind, int site, int frame, const ti_type &seen)
{
    ti_number value = 0;
    int type = kind == 'F' ? '?' : ti_type_of(seen, &value);
    ti_put(kind, site, frame, &seen, sizeof seen, type, value);
}

/* Both return their last argument as it came. */
template <class ti_type> const ti_type &ti_see(int kind, int site, int frame, const ti_type &seen)
{
    return ti_note(kind, site, frame, seen), seen;
}

template <class ti_type> ti_type &ti_see(int kind, int site, int frame, ti_type &seen)
{
    return ti_note(kind, site, frame, seen), seen;
}
#endif
