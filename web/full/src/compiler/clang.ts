// Builds a student's C or C++ into a WebAssembly program, as leniently as old judges do.

import { asText, withIntMain, withZeroedArrays } from './extensions';
import { PRECOMPILED_STANDARD, precompiledFor } from './headers';
import type { CommandResult, Llvm } from './llvm';

export const STACK_BYTES = 8 << 20;

/** The files of runtime/, which go into every program. */
export const RUNTIME_SOURCES = ['system.c', 'checks.c', 'exceptions.cpp'];
export const runtimeObject = (source: string) => `/usr/lib/judge/${source}.o`;

const words = (text: string) => text.trim().split(/\s+/);

const EVERY_BUILD = words(`
  -fwrapv -fwrapv-pointer -fno-strict-aliasing -fno-delete-null-pointer-checks -fno-finite-loops
  -fsigned-char -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -mllvm -wasm-enable-sjlj -fno-color-diagnostics`);

export const C_COMMAND = ['clang', ...EVERY_BUILD, ...words('-fgnu89-inline -fno-common')];
export const CPP_COMMAND = ['clang++', ...EVERY_BUILD, ...words('-fwasm-exceptions')];

/** Errors in Clang that GCC or Visual C++ let pass. */
const FORGIVEN = words(`
  -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
  -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch
  -Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-invalid-source-encoding`);

const WARNINGS = words(`
  -Wall -Wno-unused -Wno-unknown-pragmas -Wno-misleading-indentation -Wno-char-subscripts
  -Wno-vla-cxx-extension -Wno-missing-braces`);

const FLAGS_OF_BUILD = {
  // Optimised by g++, a function that ends without its `return` crashes.
  optimised: [...words('-O2 -fsanitize=return -fsanitize-trap=return'), ...WARNINGS],
  plain: words('-O0 -w -fno-strict-return -ferror-limit=0'),
  checked: words(
    '-O0 -w -fno-strict-return -gline-tables-only -fsanitize=array-bounds,integer-divide-by-zero',
  ),
};

const LINK_COMMAND = words(`
  wasm-ld --fatal-warnings --stack-first -z stack-size=${STACK_BYTES}
  -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o /work/program.o
  ${RUNTIME_SOURCES.map(runtimeObject).join(' ')}
  -lc++ -lc++abi -lc-printscan-long-double -lc -lsetjmp
  -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -o -`);

export interface BuildRequest {
  /** What the compiler's messages call the file. */
  readonly name: string;
  readonly source: Uint8Array;
  /** Goes before the source, and moves none of its lines. */
  readonly prelude: string;
  /** As in -std=gnu11. */
  readonly standard: string;
  readonly kind: keyof typeof FLAGS_OF_BUILD;
}

export interface BuildResult {
  readonly program: Uint8Array | undefined;
  readonly messages: string;
}

function compile(llvm: Llvm, request: BuildRequest): CommandResult {
  const { name, source, prelude, standard, kind } = request;
  const isCpp = standard.includes('++');
  const command = isCpp ? [...CPP_COMMAND, '-xc++'] : [...C_COMMAND, '-xc'];
  command.push(`-std=${standard}`, ...FLAGS_OF_BUILD[kind], ...FORGIVEN);

  const precompiled = standard === PRECOMPILED_STANDARD && precompiledFor(prelude + asText(source));
  if (precompiled) {
    // One header serves every kind of build, though Clang would hold it to one level of -O.
    command.push('-include-pch', precompiled.path, '-Xclang', '-fno-validate-pch');
  }
  llvm.write('/work/prelude.h', new TextEncoder().encode(prelude));
  llvm.write(name, isCpp ? source : withIntMain(source));
  return llvm.run([...command, ...words('-include /work/prelude.h -o - -c'), name]);
}

export function build(llvm: Llvm, request: BuildRequest): BuildResult {
  const first = compile(llvm, request);
  const source =
    request.standard.includes('++') && withZeroedArrays(request.source, first.messages);
  const {
    succeeded,
    output: object,
    messages,
  } = source ? compile(llvm, { ...request, source }) : first;
  const failure = (more: string) => ({ program: undefined, messages: messages + more });
  if (!succeeded) {
    return failure('');
  }
  // The linker lets a missing `main` pass. The compiler gives it a name that begins so.
  if (!asText(object).includes('__main_')) {
    return failure('wasm-ld: error: undefined symbol: main\n');
  }
  llvm.write('/work/program.o', object);
  const linked = llvm.run([
    ...LINK_COMMAND,
    ...(request.kind === 'checked' ? [] : ['--strip-all']),
  ]);
  return linked.succeeded ? { program: linked.output, messages } : failure(linked.messages);
}
