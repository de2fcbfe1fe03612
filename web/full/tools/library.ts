// Makes libc++ more like the library of GCC, which the judges have.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const ADDED = ['bits/stdc++.h', 'like-gcc/algorithm.h', 'like-gcc/element.h'];

const CHANGES: readonly [header: string, old: string, replacement: string][] = [
  // It has a __gcd of its own, which refuses signed numbers.
  ['__numeric/gcd_lcm.h', '__gcd(', '__unsigned_gcd('],
  ['algorithm', '#endif // _LIBCPP_ALGORITHM', '#include <like-gcc/algorithm.h>\n$&'],
  ['__vector/vector.h', '_LIBCPP_PUSH_MACROS', '#include <like-gcc/element.h>\n$&'],
  [
    '__vector/vector.h',
    'return this->__begin_[__n];',
    'return std::__element(this->__begin_, this->__cap_, __n);',
  ],
];

export function adaptLibrary(files: Map<string, Uint8Array>): void {
  for (const header of ADDED) {
    files.set(`/usr/include/${header}`, readFileSync(`runtime/include/${header}`));
  }
  for (const [header, old, replacement] of CHANGES) {
    const path = `/usr/include/c++/v1/${header}`;
    const text = new TextDecoder().decode(files.get(path));
    assert(text.includes(old), `${header} no longer holds ${old}`);
    files.set(path, Buffer.from(text.replaceAll(old, replacement)));
  }
}
