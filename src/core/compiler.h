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
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(format_at, first_at)
#define FORMAT_ARGUMENT(format_at)
#define NEVER_INLINE
#define UNLIKELY(condition) (condition)
#define PREFETCH(address) ((void)(address))
#endif

/* With a sanitizer's checks in each inlined copy, a kernel takes minutes to compile. */
#if defined(__GNUC__) && !defined(THINICE_SANITIZED)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* THINICE_PLAIN_C lets the tests build what other compilers get. */
#if defined(__GNUC__) && !defined(THINICE_PLAIN_C)
#define HAS_BIT_BUILTINS 1
#else
#define HAS_BIT_BUILTINS 0
#endif
#if HAS_BIT_BUILTINS && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define HAS_GENERIC_VECTORS 1
#else
#define HAS_GENERIC_VECTORS 0
#endif

/* Picks lanes from two generic vectors, which are numbered on from the first to the second. */
#ifdef __clang__
#define VECTOR_SHUFFLE(type, first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define VECTOR_SHUFFLE(type, first, second, ...)                                                   \
    __builtin_shuffle(first, second, (type){__VA_ARGS__})
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
