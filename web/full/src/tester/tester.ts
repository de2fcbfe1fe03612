// Tests a source with the command line's own code, and compiles and runs programs for it.

import type { Puzzle } from '../../../src/engine/types';
import type { Language } from '../../../src/text/tr';
import { build, type BuildRequest, type BuildResult } from '../compiler/clang';
import { isWorthTrying } from '../compiler/dialects';
import type { Llvm } from '../compiler/llvm';
import { type Ending, prepare, run } from '../run/run';
import { TesterModule } from './module';
import type { Progress, Report, Stage } from './report';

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
  readonly language: Language;
  readonly searchSeconds: number;
}

export interface Listener {
  onProgress(progress: Progress): void;
  /** Each holds all of the last, and more. */
  onReport(report: Report): void;
}

export type TestEnd = 'done' | 'unknown-puzzle';

/** The latest program of each kind. */
class Programs {
  private readonly modules = new Map<number, WebAssembly.Module>();
  private lastErrors = '';

  constructor(private readonly llvm: Llvm) {}

  compile(slot: number, request: BuildRequest): { built: boolean; messages: string } {
    this.modules.delete(slot);
    if (this.modules.size === 0 && !isWorthTrying(request.standard, this.lastErrors)) {
      return { built: false, messages: this.lastErrors };
    }
    const { program, messages } = this.build(request);
    if (program) {
      this.modules.set(slot, prepare(program));
    } else {
      this.lastErrors = messages;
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

  get(slot: number): WebAssembly.Module {
    const module = this.modules.get(slot);
    if (!module) {
      throw new Error('the tester ran a program that it had not built');
    }
    return module;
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
      const outcome = run(programs.get(slot), tester().bytes(input, size), limits, environment);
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

/** Blocks its thread until the end. */
export async function test(
  module: WebAssembly.Module,
  llvm: Llvm,
  { source, puzzle, language, searchSeconds }: TestRequest,
  listener: Listener,
): Promise<TestEnd> {
  const programs = new Programs(llvm);
  const { exports } = await TesterModule.start(module, source, (tester) =>
    callbacks(tester, programs, listener),
  );
  listener.onProgress({ stage: 'compiling', count: 0 });
  const status = exports.tester_test(PUZZLES.indexOf(puzzle), language === 'zh', searchSeconds);
  if (status < STATUS_OK) {
    throw new Error(`the tester failed with status ${status}`);
  }
  return status === STATUS_OK ? 'done' : 'unknown-puzzle';
}
