// The compiler's headers and libraries, which travel as one tar file.

import { parseTar } from 'nanotar';

export function filesOf(tar: Uint8Array, root = '/'): Map<string, Uint8Array> {
  const files = parseTar(tar).filter(({ type }) => type === 'file');
  return new Map(files.map(({ name, data }) => [root + name, data ?? new Uint8Array()]));
}
