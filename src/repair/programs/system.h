/* The schemata of a C or C++ program begin with this file, then runtime.h and then jobs.h. This one
 * gives the others the few library functions that they use, under names that begin with ti_.
 *
 * The schemata need only standard C99 or C++98, so Visual Studio builds them. With GNU C they use
 * its extensions to run many jobs in one process. TI_STANDARD and TI_NO_FORK turn that off, for
 * tests. */
#if defined(__GNUC__) && !defined(TI_STANDARD)
#define TI_GNU

/* No header is included, since its names could collide with the program's own. */
#define TI_QUOTE(text) #text
#define TI_PREFIX(text) TI_QUOTE(text)
#define TI_SYMBOL(name) __asm__(TI_PREFIX(__USER_LABEL_PREFIX__) name)

typedef __SIZE_TYPE__ ti_size;

int ti_fflush(void *) TI_SYMBOL("fflush");
int ti_atexit(void (*)(void)) TI_SYMBOL("atexit");
void *ti_signal(int, void (*)(int)) TI_SYMBOL("signal");
#ifdef _WIN32
#define TI_POSIX(name) TI_SYMBOL("_" name)
void ti_exit(int) TI_SYMBOL("_exit");
#else
#define TI_POSIX(name) TI_SYMBOL(name)
void ti_exit(int) TI_SYMBOL("_Exit");
#endif
long ti_read(int, void *, ti_size) TI_POSIX("read");
long ti_write(int, const void *, ti_size) TI_POSIX("write");
long ti_lseek(int, long, int) TI_POSIX("lseek");
int ti_close(int) TI_POSIX("close");
int ti_dup(int) TI_POSIX("dup");
int ti_dup2(int, int) TI_POSIX("dup2");

#if !defined(_WIN32) && !defined(__wasm__) && !defined(TI_NO_FORK)
#define TI_FORKS
int ti_fork(void) TI_SYMBOL("fork");
int ti_waitpid(int, int *, int) TI_SYMBOL("waitpid");
int ti_setitimer(int, const long *, void *) TI_SYMBOL("setitimer");
int ti_pipe(int *) TI_SYMBOL("pipe");
#if defined(__cplusplus) && defined(__ELF__)
#define TI_OPENS_STREAMS
void ti_open_streams(void *) TI_SYMBOL("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
#endif
#endif

#if defined(_WIN64) && !defined(__clang__) && !defined(TI_NO_FORK)
#define TI_FIBERS
int ti_sized_pipe(int *, unsigned, int) TI_SYMBOL("_pipe");
#define ti_pipe(ends) ti_sized_pipe(ends, 1 << 16, 0x4000 /* _O_TEXT */)
void *ti_become_fiber(void *) TI_SYMBOL("ConvertThreadToFiber");
void *ti_new_fiber(ti_size, void (*)(void *), void *) TI_SYMBOL("CreateFiber");
void ti_enter_fiber(void *) TI_SYMBOL("SwitchToFiber");
void ti_free_fiber(void *) TI_SYMBOL("DeleteFiber");
void *ti_malloc(ti_size) TI_SYMBOL("malloc");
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
#endif

#else /* standard C */
#include <stdio.h>
#ifdef __cplusplus
#include <signal.h>
#include <stdlib.h>
#else
/* Visual Studio's stdlib.h would define min and max, which programs use for their own things. */
int atexit(void (*)(void));
void _Exit(int);
void (*signal(int, void (*)(int)))(int);
#endif
typedef size_t ti_size;
#define ti_fflush fflush
#define ti_atexit atexit
#define ti_signal signal
#define ti_exit _Exit
#define ti_read(from, bytes, size) fread(bytes, 1, size, stdin)
#define ti_write(to, bytes, size) (fwrite(bytes, 1, size, stdout), fflush(stdout))
#define ti_dup(descriptor) descriptor

/* Mutations call these where the program lacks a header. */
#define __builtin_memset ti_fill
#define __builtin_abs abs
#endif
