// Prepares the two large files that the page downloads: Clang, and all that it reads.
// They go into the folder that COMPILER names.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { createTar } from 'nanotar';

import { filesOf } from '../src/compiler/archive';
import { C_COMMAND, CPP_COMMAND, RUNTIME_SOURCES, runtimeObject } from '../src/compiler/clang';
import { PRECOMPILED, PRECOMPILED_STANDARD } from '../src/compiler/headers';
import { Llvm } from '../src/compiler/llvm';
import { adaptLibrary } from './library';
import { setting } from './setting';

const PACKAGE = 'node_modules/@yowasp/clang/gen';
const LONGEST_TAR_NAME = 100;

/** The package also has headers for other processors, and a frozen copy of libc++ for C++03. */
const NEEDED = [
  /^\/usr\/include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/)/,
  /^\/usr\/include\/(__std|std|float|inttypes|iso646|limits|tgmath|unwind)[^/]*$/,
  /^\/usr\/lib\/.*\/(crt1-command\.o|lib(c|c\+\+|c\+\+abi|c-printscan-long-double|setjmp)\.a)$/,
  /^\/usr\/lib\/.*\/lib(clang_rt\.builtins|wasi-emulated-.*)\.a$/,
];

const program = readFileSync(`${PACKAGE}/llvm.core.wasm`);
const packaged = filesOf(readFileSync(`${PACKAGE}/llvm-resources.tar`), '/usr/');
const files = new Map([...packaged].filter(([path]) => NEEDED.some((kind) => kind.test(path))));
adaptLibrary(files);
const llvm = new Llvm(new WebAssembly.Module(program), files);

function add(path: string, bytes: Uint8Array): void {
  llvm.write(path, bytes);
  files.set(path, bytes);
}

function make(path: string, ...command: string[]): void {
  const { succeeded, output, messages } = llvm.run([...command, '-O2', '-o', '-']);
  assert(succeeded, messages);
  add(path, output);
}

function buildRuntime(): void {
  for (const name of RUNTIME_SOURCES) {
    const command = name.endsWith('.c') ? C_COMMAND : CPP_COMMAND;
    llvm.write(name, readFileSync(`runtime/${name}`));
    make(runtimeObject(name), ...command, '-Wall', '-Wextra', '-Werror', '-c', name);
  }
}

function precompileHeaders(): void {
  const flags = [`-std=${PRECOMPILED_STANDARD}`, '-fpch-instantiate-templates'];
  let base: string[] = [];
  for (const { header, path } of PRECOMPILED) {
    const source = path.replace(/pch$/, 'h');
    add(source, Buffer.from(`#include <${header}>\n`));
    make(path, ...CPP_COMMAND, ...flags, ...base, '-xc++-header', source);
    base = ['-include-pch', path];
  }
}

buildRuntime();
precompileHeaders();

const entries = [...files].map(([path, data]) => ({ name: path.slice(1), data }));
assert(entries.every(({ name }) => name.length < LONGEST_TAR_NAME));
const folder = setting('COMPILER');
writeFileSync(`${folder}/clang.gz`, gzipSync(program));
writeFileSync(`${folder}/files.gz`, gzipSync(createTar(entries, { attrs: { mtime: 0 } })));
