// Tests a source with the command line's own code, and compiles and runs programs for it.

import type { Puzzle } from '../../../src/engine/types';
import type { Language } from '../../../src/text/tr';
import { build, type BuildRequest, type BuildResult } from '../compiler/clang';
import type { Llvm } from '../compiler/llvm';
import type { Problem } from '../problem/problem';
import { Writer } from '../run/binary';
import { type Ending, type Limits, type Outcome, prepare, run } from '../run/run';
import { describeTrap } from '../run/stack';
import { TesterModule, type Texts } from './module';
import type { ProblemFault, Progress, Report, Stage } from './report';

/** The orders of bridge/host.c and of thinice.h. */
const ENDINGS: readonly Ending[] = [
  ...(['exit', 'time', 'memory', 'flood'] as const),
  ...(['bad-access', 'arithmetic', 'abort'] as const),
];
const PUZZLES = [undefined, 'bone', 'curling'];
const STATUS_OK = 0;

export interface TestRequest {
  readonly source: string;
  /** Undefined has the tester work it out. */
  readonly puzzle: Puzzle | undefined;
  /** If there is one, the source is tested on it, and on neither puzzle. */
  readonly problem: Problem | undefined;
  readonly language: Language;
  readonly searchSeconds: number;
}

export interface Listener {
  onProgress(progress: Progress): void;
  /** Each holds all of the last, and more. */
  onReport(report: Report): void;
}

export type TestEnd = 'done' | 'unknown-puzzle' | ProblemFault;

interface Program {
  readonly module: WebAssembly.Module;
  /** As it was linked, if it has line tables. */
  readonly traceable: Uint8Array | undefined;
}

/** The latest program of each kind. */
class Programs {
  private readonly modules = new Map<number, Program>();

  constructor(private readonly llvm: Llvm) {}

  compile(slot: number, request: BuildRequest): { built: boolean; messages: string } {
    this.modules.delete(slot);
    const { program, messages } = this.build(request);
    if (program) {
      const traceable = request.kind === 'checked' ? program : undefined;
      this.modules.set(slot, { module: prepare(program), traceable });
    }
    return { built: program !== undefined, messages };
  }

  /** The search for the line can go on without a build that the compiler itself dies of. */
  private build(request: BuildRequest): BuildResult {
    try {
      return build(this.llvm, request);
    } catch (error) {
      if (this.modules.size === 0) {
        throw error;
      }
      return { program: undefined, messages: '' };
    }
  }

  run(slot: number, input: Uint8Array, limits: Limits, environment: string[]): Outcome {
    const program = this.modules.get(slot);
    if (!program) {
      throw new Error('the tester ran a program that it had not built');
    }
    const outcome = run(program.module, input, limits, environment);
    if (!program.traceable || !outcome.trap) {
      return outcome;
    }
    const trace = describeTrap(this.llvm, program.traceable, outcome.ending, outcome.trap);
    const errors = new Writer().add(outcome.errors).add(new TextEncoder().encode(trace)).bytes;
    return { ...outcome, errors };
  }
}

/** What bridge/*.c imports. */
function callbacks(tester: () => TesterModule, programs: Programs, listener: Listener) {
  return {
    page_compile(
      slot: number,
      flavour: number,
      standard: number,
      file: number,
      prelude: number,
      text: number,
      size: number,
      messagesBuffer: number,
    ): boolean {
      const { built, messages } = programs.compile(slot, {
        kind: tester().text(flavour) as BuildRequest['kind'],
        standard: tester().text(standard),
        name: tester().text(file),
        prelude: tester().text(prelude),
        source: tester().bytes(text, size).slice(),
      });
      tester().append(messagesBuffer, new TextEncoder().encode(messages));
      return built;
    },

    page_run(
      slot: number,
      setting: number,
      input: number,
      size: number,
      seconds: number,
      memoryBytes: number,
      outputBytes: number,
      outputBuffer: number,
      errorsBuffer: number,
      exitCodeAddress: number,
      secondsAddress: number,
    ): number {
      const limits = { seconds, memoryBytes, outputBytes };
      const environment = [tester().text(setting)].filter(Boolean);
      const outcome = programs.run(slot, tester().bytes(input, size), limits, environment);
      tester().append(outputBuffer, outcome.output);
      tester().append(errorsBuffer, outcome.errors);
      tester().view.setInt32(exitCodeAddress, outcome.exitCode, true);
      tester().view.setFloat64(secondsAddress, outcome.seconds, true);
      return ENDINGS.indexOf(outcome.ending);
    },

    page_clock: () => performance.now() / 1000,
    page_progress: (stage: number, count: number) =>
      listener.onProgress({ stage: tester().text(stage) as Stage, count }),
    page_report: (json: number) => listener.onReport(JSON.parse(tester().text(json)) as Report),
  };
}

function textsOf({ source, problem }: TestRequest): Texts {
  const tests = problem?.tests ?? [];
  return {
    source: [source],
    reference: [problem?.reference],
    shape: [problem?.shape],
    testName: tests.map(({ name }) => name),
    testInput: tests.map(({ input }) => input),
    testAnswer: tests.map(({ answer }) => answer),
  };
}

/** Blocks its thread until the end. */
export async function test(
  module: WebAssembly.Module,
  llvm: Llvm,
  request: TestRequest,
  listener: Listener,
): Promise<TestEnd> {
  const programs = new Programs(llvm);
  const { puzzle, problem, searchSeconds } = request;
  const inChinese = request.language === 'zh';
  const faults: ProblemFault[] = [];
  const { exports } = await TesterModule.start(module, textsOf(request), (tester) => ({
    ...callbacks(tester, programs, listener),
    page_fault: (json: number) => faults.push(JSON.parse(tester().text(json)) as ProblemFault),
  }));
  listener.onProgress({ stage: 'compiling', count: 0 });
  const status = problem
    ? exports.tester_test_other(problem.seconds, problem.tolerance, inChinese, searchSeconds)
    : exports.tester_test(PUZZLES.indexOf(puzzle), inChinese, searchSeconds);
  if (faults[0]) {
    return faults[0];
  }
  if (status < STATUS_OK) {
    throw new Error(`the tester failed with status ${status}`);
  }
  return status === STATUS_OK ? 'done' : 'unknown-puzzle';
}
