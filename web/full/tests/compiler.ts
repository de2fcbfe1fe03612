// The compiler that build.sh prepared, in Node.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

import { filesOf } from '../src/compiler/archive';
import { Llvm } from '../src/compiler/llvm';
import { setting } from '../tools/setting';

const unpacked = (name: string) =>
  new Uint8Array(gunzipSync(readFileSync(`${setting('COMPILER')}/${name}`)));

let loaded: Llvm | undefined;

export function compiler(): Llvm {
  loaded ??= new Llvm(new WebAssembly.Module(unpacked('clang.gz')), filesOf(unpacked('files.gz')));
  return loaded;
}
