/* What students' programs expect of a C library, and WebAssembly's lacks. src/run/run.ts is the
 * other side. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { PAGE_BYTES = 65536 };

/* See include/like-gcc/element.h. These bytes also make a std::string take its text for remote. */
_Alignas(max_align_t) unsigned __judge_wild_object[64] = {[0 ... 63] = 0xF1F1F1F1};

/* Whether the run may go on with this much more memory. */
__attribute__((import_module("judge"), import_name("may_grow"))) int judge_may_grow(size_t bytes);

/* The allocator's source of memory. Few programs test for NULL, and writing there does not trap, so
 * one that wants too much ends here. */
void *sbrk(intptr_t bytes)
{
    static size_t heap_end;
    size_t pages = __builtin_wasm_memory_size(0);
    size_t start = heap_end ? heap_end : pages * PAGE_BYTES;
    if (!judge_may_grow((size_t)bytes)) {
        __builtin_trap();
    }
    heap_end = start + (size_t)bytes;
    /* Browsers are slow to grow a memory, so it grows by more than is needed. */
    if (heap_end > pages * PAGE_BYTES &&
        __builtin_wasm_memory_grow(0, (size_t)bytes / PAGE_BYTES + pages / 2) == SIZE_MAX) {
        __builtin_trap();
    }
    return (void *)start;
}

/* As on a judge that has no `pause` or `cls`. A program may have its own thing of this name. */
__attribute__((weak)) int system(const char *command)
{
    return command ? -1 : 0;
}

__attribute__((weak)) char *gets(char *line)
{
    int letter = getchar();
    if (letter == EOF) {
        return NULL;
    }
    char *end = line;
    for (; letter != '\n' && letter != EOF; letter = getchar()) {
        *end++ = (char)letter;
    }
    *end = '\0';
    return line;
}
