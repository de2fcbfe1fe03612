// Where a program crashed, told in AddressSanitizer's words, which the tester already reads.

import type { Llvm } from '../compiler/llvm';
import { meter } from './meter';
import type { Ending } from './run';

const PROGRAM = '/work/crashed.wasm';
const MOST_FRAMES = 64;
const SIGNALS: Partial<Record<Ending, string>> = { 'bad-access': 'SEGV', abort: 'ABRT' };

// Chrome keeps only ten frames unless it is asked for more.
Object.assign(Error, { stackTraceLimit: MOST_FRAMES });

/** Empty if the engine's stack trace has no offsets. `linked` must have its line tables. */
export function describeTrap(llvm: Llvm, linked: Uint8Array, ending: Ending, trap: Error): string {
  const frames = [...(trap.stack ?? '').matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)];
  const tooDeep = /call stack|recursion/.test(trap.message);
  const kind = tooDeep ? 'stack-overflow' : SIGNALS[ending];
  if (frames.length === 0 || !kind) {
    return '';
  }
  const { addressOf } = meter(linked);
  const addresses = frames
    .slice(0, MOST_FRAMES)
    .map(([, offset]) => addressOf(Number(offset)).toString(16));
  llvm.write(PROGRAM, linked);
  const { output } = llvm.run(['addr2line', '--inlines', '-e', PROGRAM, ...addresses]);
  return `\nERROR: AddressSanitizer: ${kind}\n${new TextDecoder().decode(output)}`;
}
