/* A vector's element, with the crashes of a real machine. tools/library.ts has libc++ use this.
 *
 * There, `grid[-1][0]` takes a pointer from the allocator's own records, and crashes on following
 * it. WebAssembly can read all low addresses, so the program would go on. Here such a pointer leads
 * past the end of the memory. As on a real machine, nothing happens until it is followed, and a
 * stray number is read with no harm. */
#pragma once

_LIBCPP_BEGIN_NAMESPACE_STD

/* runtime/system.c fills it with wild pointers. */
extern "C" unsigned __judge_wild_object[64];

template <class _Element>
inline __attribute__((always_inline)) _LIBCPP_CONSTEXPR_SINCE_CXX20 _Element &
__element(_Element *__begin, _Element *__capacity_end, size_t __index)
{
    if (__builtin_is_constant_evaluated()) {
        return __begin[__index];
    }
    /* The place just past the last is left alone, since programs take its address. */
    if (!__is_trivially_destructible(_Element) && sizeof(_Element) <= sizeof __judge_wild_object &&
        __index > (size_t)(__capacity_end - __begin)) {
        return *(_Element *)__judge_wild_object;
    }
    /* No elements lie this low, or so high as to be negative: the vector is empty, or is no vector.
     * Clang would put off reading the wild one until after a late bounds test, and GCC does not. */
    if (__builtin_expect((long)__begin < 65536, 0)) {
        if ((long)__begin < 0) {
            (void)*(const volatile char *)__begin;
        }
        return ((_Element *)0xF1F1F1F0)[__index];
    }
    return __begin[__index];
}

_LIBCPP_END_NAMESPACE_STD
