// What the tester says of a program. bridge/report.c writes these shapes.

import type { Puzzle } from '../../../src/engine/types';

export type Verdict = 'AC' | 'WA' | 'RE' | 'TLE' | 'MLE' | 'CE';

export interface LineNote {
  readonly line: number;
  readonly text: string;
}

export interface Suspect extends LineNote {
  readonly evidence: string;
}

export interface Warning {
  readonly id: string;
  readonly text: string;
  readonly input?: string;
  readonly line?: number;
}

/** The part of `thinice test --json` that the page uses; docs/formats.md describes it. */
export interface TestJson {
  readonly puzzle: Puzzle | null;
  readonly verdict: Verdict;
  readonly cases_tried: number;
  readonly seconds: number;
  readonly warnings: readonly Warning[];
  readonly input?: string | null;
  readonly expected?: string | null;
  readonly actual?: string | null;
  readonly mistake?: string | null;
  readonly patterns?: readonly { readonly text: string }[];
  readonly lines?: readonly Suspect[];
  readonly steps?: readonly LineNote[];
  readonly file?: string;
  readonly fixed?: boolean;
  readonly search_out_of_time?: boolean;
  readonly difference?: string;
}

export interface Failure {
  /** As against a crash, a hang or an output of the wrong form. */
  readonly isWrongAnswer: boolean;
  /** The index of the first case that went wrong. */
  readonly shownCase: number;
  /** How the program failed, in a sentence. */
  readonly text: string;
  /** For another problem, the line of each output in which they first differ. */
  readonly mismatch?: { readonly actual: number; readonly expected: number };
  /** Why the search for the line gave no fix, or empty. */
  readonly shortfall: string;
  /** Why its method cannot work on this board, or empty. */
  readonly cause: string;
  readonly mistakes: readonly { readonly text: string; readonly hint: string }[];
}

/** docs/what-it-did.md describes these two. */
export interface RecordedStep {
  readonly line: number;
  readonly reads: readonly (readonly [place: string, value: string])[];
  readonly writes: RecordedStep['reads'];
  readonly outcome?: boolean;
  readonly printed?: string;
  readonly visit?: number;
  readonly text?: string;
  readonly wrong?: boolean;
}

export interface RecordedRun {
  readonly from_start: boolean;
  readonly to_end: boolean;
  readonly visits: Partial<Record<number, { parent: number; cell?: [number, number] }>>;
  readonly steps: readonly RecordedStep[];
}

/** Why another problem gives no verdict. It is never the fault of the program under test. */
export interface ProblemFault {
  readonly text: string;
  readonly input?: string;
  /** The standard error of the reference, or of its compiler. */
  readonly said?: string;
  /** If the reference does not compile. */
  readonly errors?: readonly LineNote[];
}

export interface Report {
  readonly test: TestJson;
  readonly title: string;
  /** For another problem, what it was tried on, as in "your 8 tests". Otherwise it is empty. */
  readonly files: string;
  /** A line on each thing that was forgiven. */
  readonly notes: string;
  /** All that the compiler said, and those of its errors that have a line. */
  readonly messages: string;
  readonly errors: readonly LineNote[];
  readonly failure?: Failure;
  readonly run?: RecordedRun;
  /** The whole source with the fix. */
  readonly mended?: string;
}

export type Stage = 'compiling' | 'testing' | 'checking' | 'preparing' | 'searching' | 'confirming';

/** The count is of runs while testing, and of edits while searching. */
export interface Progress {
  readonly stage: Stage;
  readonly count: number;
}
