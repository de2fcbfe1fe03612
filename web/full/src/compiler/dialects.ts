// The tester turns to another standard of C++ on slight evidence. Here such a build is several
// times slower than the first, as no header is precompiled for it, so it needs a better reason.

/**
 * What only that standard would mend. A name that clashes with the library's is not among it: libc++
 * declares most of them in C++98 too, and the tester goes on to rename them.
 */
const CALLED_FOR_BY: Partial<Record<string, RegExp>> = {
  'gnu++98': /error:.*(random_shuffle|auto_ptr|make_pair|stream.* and |C\+\+1[17]|unqualified-id)/,
  'gnu++20':
    /error:.*(C\+\+20|<=>|'(ranges|views|span|numbers|ssize|contains|popcount|erase(_if)?|\w+s_with)')/,
};

export function isWorthTrying(standard: string, lastErrors: string): boolean {
  return CALLED_FOR_BY[standard]?.test(lastErrors) ?? true;
}
