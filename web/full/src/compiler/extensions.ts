// What GCC takes and this Clang does not, rewritten in the compiler's copy. No line moves.

import { Writer } from '../run/binary';

const encode = (text: string) => new TextEncoder().encode(text);

/** A character for each byte, whatever the encoding. */
export const asText = (bytes: Uint8Array) => new TextDecoder('latin1').decode(bytes);

/** C may have a `void main`, but WebAssembly cannot call a function as one of another type. */
export function withIntMain(source: Uint8Array): Uint8Array {
  const copy = new Uint8Array(source);
  for (const { index } of asText(source).matchAll(/\bvoid\s+main\s*\(/g)) {
    copy.set(encode('int '), index);
  }
  return copy;
}

const REFUSED_ARRAY = /:(\d+):\d+: error: variable-sized object may not be initialized/g;
/** The name, the sizes, and the one value in braces, if there is any. */
const INITIALISED_ARRAY =
  /\b(\w+)((?: *\[[^\]\n]+\])+) *=? *(?:\{ *)+([^{},;\n]*?)(?: *\})+(?= *[,;])/g;

/** As the compiler counts. The tester puts code of its own before a source, and then a #line. */
function lineAfter(text: string): number {
  const directive = [...text.matchAll(/^#line (\d+).*\n/gm)].at(-1);
  const counted = text.slice(directive ? directive.index + directive[0].length : 0);
  return Number(directive?.[1] ?? 1) + counted.split('\n').length - 1;
}

/** One more declarator, whose initialiser does the work. Objects have had their constructors. */
function zeroing(name: string, value: string): string {
  const first = `__first_of_${name}`;
  const size = `sizeof ${name} * __is_trivial(__typeof__(*${first}))`;
  const zeroed = `(__typeof__(${first}))__builtin_memset(${name}, 0, ${size})`;
  return `, *${first} = ${/^(0|NULL|nullptr|)$/.test(value) ? zeroed : `&(*${zeroed} = ${value})`}`;
}

/**
 * Mends each `int a[n][m] = {0}` that the messages refuse. As in GCC, a value goes to the first
 * element, and the rest are zero. Undefined if there is nothing to mend.
 */
export function withZeroedArrays(source: Uint8Array, messages: string): Uint8Array | undefined {
  const refused = Array.from(messages.matchAll(REFUSED_ARRAY), ([, line]) => Number(line));
  const text = asText(source);
  const out = new Writer();
  let copied = 0;
  for (const match of refused.length > 0 ? text.matchAll(INITIALISED_ARRAY) : []) {
    const { index, 0: whole, 1: name = '', 2: sizes = '', 3: value = '' } = match;
    if (refused.includes(lineAfter(text.slice(0, index)))) {
      out.add(source.subarray(copied, index + name.length + sizes.length));
      out.add(encode(zeroing(name, value)));
      copied = index + whole.length;
    }
  }
  return copied > 0 ? out.add(source.subarray(copied)).bytes : undefined;
}
