/* What we ask of the compiler beyond C11. Each has a plain fallback. */
#ifndef THINICE_CORE_COMPILER_H
#define THINICE_CORE_COMPILER_H

#ifdef __MINGW32__ /* whose own printf the build asks for, in place of Microsoft's */
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(PRINTF_STYLE, format_at, first_at)))
#define FORMAT_ARGUMENT(format_at) __attribute__((format_arg(format_at)))
#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PRINTF_LIKE(format_at, first_at)
#define FORMAT_ARGUMENT(format_at)
#define NEVER_INLINE
#define UNLIKELY(condition) (condition)
#endif

/* With a sanitizer's checks in each inlined copy, a kernel takes minutes to compile. */
#if defined(__GNUC__) && !defined(THINICE_SANITIZED)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* THINICE_PLAIN_C lets the tests build what other compilers get. */
#if defined(__GNUC__) && !defined(THINICE_PLAIN_C)
#define HAS_GENERIC_VECTORS 1
#else
#define HAS_GENERIC_VECTORS 0
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
