// One run of a student's program, under a judge's limits. It can reach no file and no network.

import { File, OpenFile, WASI, wasi } from '@bjorn3/browser_wasi_shim';

import { STACK_BYTES } from '../compiler/clang';
import { Writer } from './binary';
import { meter } from './meter';

/** What a second of a judge's time is taken to hold. docs/playground-compiler.md has the margin. */
const INSTRUCTIONS_PER_SECOND = 8e9;
/** A call to the system, on a judge. */
const SYSTEM_CALL_COST = 2000n;

const MOST_ERROR_BYTES = 64 << 10;
const SYSTEM_PAGE_BYTES = 4096;
/** Judges count only the memory that a program touches, so it may ask for much more. */
const MOST_HEAP_BYTES = 256 << 20;
/** This allocator never hands memory back, so a growing vector touches twice what it holds. */
const MEMORY_ALLOWANCE = 2;

export interface Limits {
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly outputBytes: number;
}

type Crash = 'bad-access' | 'arithmetic' | 'abort';
export type Ending = 'exit' | 'time' | 'memory' | 'flood' | Crash;

export interface Outcome {
  readonly ending: Ending;
  readonly exitCode: number;
  /** On a judge, as reckoned from the instructions that ran. */
  readonly seconds: number;
  readonly output: Uint8Array;
  readonly errors: Uint8Array;
  /** What the engine threw, if that is what ended the run. */
  readonly trap: Error | undefined;
}

interface ProgramExports {
  memory: WebAssembly.Memory;
  fuel: { value: bigint };
  _start: () => void;
}

export const prepare = (linked: Uint8Array) => new WebAssembly.Module(meter(linked).bytes);

/** Engines give no more than their own words for a trap. Overflowing the stack is a bad access. */
function crashOf(error: unknown): Crash {
  if (!(error instanceof Error) || error.message.includes('unreachable')) {
    return 'abort'; // or an exception that nothing caught
  }
  return /by zero|unrepresentable|integer overflow/.test(error.message)
    ? 'arithmetic'
    : 'bad-access';
}

/** A page that holds only zeros is taken as untouched. */
function touchedBytes(memory: ArrayBuffer, from: number, to: number): number {
  const words = new Int32Array(memory, from, (to - from) / 4);
  const wordsPerPage = SYSTEM_PAGE_BYTES / 4;
  let touched = 0;
  for (let at = 0; at < words.length; at++) {
    if (words[at] !== 0) {
      touched += SYSTEM_PAGE_BYTES;
      at |= wordsPerPage - 1;
    }
  }
  return touched;
}

class Run {
  private readonly output = new Writer();
  private readonly errors = new Writer();
  private readonly program: ProgramExports;
  private readonly system: WASI;
  private readonly budget: bigint;
  private readonly heapStart: number;
  private heapBytes = 0;
  private heapBytesAtLastCount = 0;
  private stopped: { ending: Ending; seconds: number } | undefined;
  private exitCode = 0;

  constructor(
    module: WebAssembly.Module,
    input: Uint8Array,
    private readonly limits: Limits,
    environment: string[],
  ) {
    // They are files, as on a judge: the C library would flush each line to a terminal.
    const streams = [input, [], []].map((bytes) => new OpenFile(new File(bytes)));
    this.system = new WASI(['program'], environment, streams, { debug: false });
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: this.systemCalls(),
      judge: { may_grow: (bytes: number) => this.mayGrow(bytes >>> 0) },
    });
    this.program = instance.exports as unknown as ProgramExports;
    this.system.initialize({ exports: { memory: this.program.memory } });
    this.heapStart = this.program.memory.buffer.byteLength;
    this.budget = BigInt(Math.ceil(limits.seconds * INSTRUCTIONS_PER_SECOND));
    this.program.fuel.value = this.budget;
  }

  finish(): Outcome {
    let trap: Error | undefined;
    try {
      this.program._start();
      this.stop('exit');
    } catch (error) {
      const ranOut = this.program.fuel.value < 0n;
      trap = !ranOut && error instanceof Error ? error : undefined;
      this.stop(ranOut ? 'time' : crashOf(error));
    }
    const { ending = 'exit', seconds = 0 } = this.stopped ?? {};
    const { exitCode, output, errors } = this;
    return {
      ending: this.firstCause(ending),
      exitCode,
      seconds: Math.min(seconds, this.limits.seconds),
      output: output.bytes,
      errors: errors.bytes,
      trap,
    };
  }

  /** What would have ended the program sooner on a judge, though WebAssembly let it go on. */
  private firstCause(ending: Ending): Ending {
    // The end of the stack lies at address 0, and nothing else has reason to write there.
    if (touchedBytes(this.program.memory.buffer, 0, SYSTEM_PAGE_BYTES) > 0) {
      return 'bad-access';
    }
    const failedOtherwise = ending !== 'exit' && ending !== 'memory';
    return failedOtherwise && this.usesTooMuchMemory() ? 'memory' : ending;
  }

  private get seconds(): number {
    return Number(this.budget - this.program.fuel.value) / INSTRUCTIONS_PER_SECOND;
  }

  /** The program then traps by itself. To throw through it would run its `catch` and destructors. */
  private stop(ending: Ending): void {
    this.stopped ??= { ending, seconds: this.seconds };
    this.program.fuel.value = -1n;
  }

  private write(descriptor: number, pieces: number, count: number, writtenAddress: number): number {
    if (descriptor === wasi.FD_STDIN || !this.system.fds[descriptor]) {
      return wasi.ERRNO_BADF;
    }
    const isOutput = descriptor === wasi.FD_STDOUT;
    const stream = isOutput ? this.output : this.errors;
    const most = isOutput ? this.limits.outputBytes : MOST_ERROR_BYTES;
    const { buffer } = this.program.memory;
    const view = new DataView(buffer);
    let written = 0;
    for (const { buf, buf_len: size } of wasi.Ciovec.read_bytes_array(view, pieces, count)) {
      const kept = Math.min(size, most - stream.size);
      if (kept > 0) {
        stream.add(new Uint8Array(buffer, buf, kept));
      }
      if (kept < size && isOutput) {
        this.stop('flood');
      }
      written += size;
    }
    view.setUint32(writtenAddress, written, true);
    return wasi.ERRNO_SUCCESS;
  }

  private usesTooMuchMemory(): boolean {
    const { buffer } = this.program.memory;
    const most = MEMORY_ALLOWANCE * this.limits.memoryBytes;
    const end = Math.min(this.heapStart + this.heapBytes, buffer.byteLength);
    return end - STACK_BYTES > most && touchedBytes(buffer, STACK_BYTES, end) > most;
  }

  private mayGrow(bytes: number): boolean {
    const due = this.heapBytes - this.heapBytesAtLastCount > this.limits.memoryBytes / 4;
    if (due) {
      this.heapBytesAtLastCount = this.heapBytes;
    }
    this.heapBytes += bytes;
    if (this.heapBytes > MOST_HEAP_BYTES || (due && this.usesTooMuchMemory())) {
      this.stop('memory');
    }
    return !this.stopped;
  }

  private systemCalls(): WebAssembly.ModuleImports {
    const calls: Record<string, (...values: never[]) => unknown> = {
      ...this.system.wasiImport,
      fd_write: this.write.bind(this),
      proc_exit: (code: number) => {
        this.exitCode = code & 0xff;
        this.stop('exit');
      },
      clock_time_get: (_clock: number, _precision: bigint, result: number) => {
        const nanoseconds = BigInt(Math.round(this.seconds * 1e9));
        new DataView(this.program.memory.buffer).setBigUint64(result, nanoseconds, true);
        return wasi.ERRNO_SUCCESS;
      },
      poll_oneoff: () => wasi.ERRNO_SUCCESS, // sleeping takes no time
    };
    const charged = Object.entries(calls).map(([name, call]) => [
      name,
      (...values: never[]) => {
        this.program.fuel.value -= SYSTEM_CALL_COST;
        return call(...values);
      },
    ]);
    return Object.fromEntries(charged) as WebAssembly.ModuleImports;
  }
}

/** `environment` holds NAME=VALUE. */
export function run(
  module: WebAssembly.Module,
  input: Uint8Array,
  limits: Limits,
  environment: string[] = [],
): Outcome {
  return new Run(module, input, limits, environment).finish();
}
