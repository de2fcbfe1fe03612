/* Throwing and catching, which the compiler's C++ library was built without. Some programs leave a
 * deep search by `throw`.
 *
 * The browser unwinds the stack, and stops at each `try`. What is left to do is the Itanium C++
 * ABI's bookkeeping, and choosing a `catch` from the table that the compiler writes for each
 * function. See "Exception handling scheme" in WebAssembly's tool conventions. */
#include <stdint.h>
#include <stdlib.h>
#include <typeinfo>

namespace
{

/* Every type_info is one of these inside libc++abi, which knows what converts to what. */
struct catchable_type : std::type_info {
    virtual void unused_first() const;
    virtual void unused_second() const;
    virtual bool can_catch(const catchable_type *thrown, void *&object) const = 0;
};

/* Stands just before the object that is thrown. */
struct alignas(16) exception_header {
    const catchable_type *type;
    void *(*destroy)(void *);
    void *caught_as;         /* the object, converted to the type of the `catch` */
    exception_header *outer; /* the one whose `catch` was running when this was caught */
    int handlers;            /* how many `catch` blocks hold it */
    bool in_flight;
};

exception_header *innermost_caught;

exception_header *header_of(void *object)
{
    return static_cast<exception_header *>(object) - 1;
}

uint32_t read_unsigned(const uint8_t *&at)
{
    uint32_t value = 0;
    for (int shift = 0;; shift += 7) {
        value |= uint32_t(*at & 0x7f) << shift;
        if (*at++ < 0x80) {
            return value;
        }
    }
}

int32_t read_signed(const uint8_t *&at)
{
    const uint8_t *start = at;
    uint32_t value = read_unsigned(at);
    uint32_t sign = uint32_t(1) << (7 * (at - start) - 1);
    return int32_t((value ^ sign) - sign);
}

/* The number of the first type that this `try` catches the exception as, or 0. */
int choose_catch(const uint8_t *table, uint32_t try_index, exception_header *exception)
{
    const uint8_t *at = table + 2; /* after the encodings, which never vary */
    uint32_t types_offset = read_unsigned(at);
    auto types_end = reinterpret_cast<const catchable_type *const *>(at + types_offset);
    at++;
    uint32_t tries_size = read_unsigned(at);
    const uint8_t *actions = at + tries_size;

    uint32_t first_action = 0;
    for (uint32_t index = 0; index <= try_index; index++) {
        read_unsigned(at);
        first_action = read_unsigned(at);
    }
    for (at = first_action ? actions + first_action - 1 : nullptr; at;) {
        int number = read_signed(at);
        exception->caught_as = exception + 1;
        if (number > 0 && (!types_end[-number] || /* catch (...) */
                           types_end[-number]->can_catch(exception->type, exception->caught_as))) {
            return number;
        }
        const uint8_t *link = at;
        int32_t distance = read_signed(at);
        at = distance ? link + distance : nullptr;
    }
    return 0;
}

[[noreturn]] void raise(exception_header *exception)
{
    exception->in_flight = true;
    __builtin_wasm_throw(0, exception);
    __builtin_unreachable();
}

} // namespace

extern "C" {

/* The compiler fills the first two, calls _Unwind_CallPersonality, and reads the last. */
struct landing_pad {
    uint32_t try_index;
    const uint8_t *table;
    int selector;
};
landing_pad __wasm_lpad_context;

int _Unwind_CallPersonality(exception_header *exception)
{
    landing_pad &pad = __wasm_lpad_context;
    pad.selector = choose_catch(pad.table, pad.try_index, exception);
    return 0;
}

void *__cxa_allocate_exception(size_t size) noexcept
{
    return static_cast<exception_header *>(calloc(1, sizeof(exception_header) + size)) + 1;
}

void __cxa_free_exception(void *object) noexcept
{
    free(header_of(object));
}

void __cxa_throw(void *object, std::type_info *type, void *(*destroy)(void *))
{
    exception_header *exception = header_of(object);
    exception->type = static_cast<const catchable_type *>(type);
    exception->destroy = destroy;
    raise(exception);
}

void __cxa_rethrow()
{
    if (!innermost_caught) {
        abort();
    }
    raise(innermost_caught);
}

void *__cxa_get_exception_ptr(exception_header *exception) noexcept
{
    return exception->caught_as;
}

void *__cxa_begin_catch(exception_header *exception) noexcept
{
    exception->in_flight = false;
    if (exception->handlers++ == 0) {
        exception->outer = innermost_caught;
        innermost_caught = exception;
    }
    return exception->caught_as;
}

void __cxa_end_catch()
{
    exception_header *exception = innermost_caught;
    if (--exception->handlers > 0) {
        return;
    }
    innermost_caught = exception->outer;
    if (!exception->in_flight) {
        if (exception->destroy) {
            exception->destroy(exception + 1);
        }
        free(exception);
    }
}
}
