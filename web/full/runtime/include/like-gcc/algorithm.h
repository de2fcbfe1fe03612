/* Helpers of GCC's <algorithm> that contestants use. tools/library.ts adds this to libc++'s. */
#pragma once

_LIBCPP_BEGIN_NAMESPACE_STD

template <class _Number> _Number __gcd(_Number __first, _Number __second)
{
    return __second == 0 ? __first : std::__gcd<_Number>(__second, __first % __second);
}

template <class _Number> _Number __lg(_Number __number)
{
    return 63 - __builtin_clzll(__number);
}

_LIBCPP_END_NAMESPACE_STD
