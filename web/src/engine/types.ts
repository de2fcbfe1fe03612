// What passes between the page and the C library. bridge/*.c writes these shapes.

export type Puzzle = 'bone' | 'curling';
export type Direction = 'U' | 'D' | 'L' | 'R';

/** The characters of `Board.cells`. */
export const Cell = { floor: '0', wall: '1', start: '2', goal: '3' } as const;
export type Cell = (typeof Cell)[keyof typeof Cell];

export const NO_LIMIT = -1;
export const JUDGE_THROWS = 10;
export const MAX_SIDE = 1024;

export interface Board {
  readonly puzzle: Puzzle;
  readonly rows: number;
  readonly columns: number;
  /** Bone's T. */
  readonly steps: number;
  /** A `Cell` for each place, row by row. */
  readonly cells: string;
}

export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface Case {
  readonly board: Board;
  /** In the judge's layout. */
  readonly text: string;
  /** Whether it lies within the limits that the judge promises. */
  readonly fitsJudge: boolean;
}

/** A case in an input, with the place of its header, counted from 1. */
export interface ReadCase extends Case {
  readonly line: number;
  readonly column: number;
}

export interface Note {
  readonly line: number;
  readonly text: string;
}

export interface Fault extends Note {
  readonly column: number;
}

/** What the reader has to say once it has given its cases. */
export interface Remarks {
  readonly fault?: Fault;
  readonly notes: readonly Note[];
}

export interface Limits {
  readonly maxThrows: number;
  readonly work: number;
}

export interface Answer {
  /** The judge's line, or UNKNOWN. */
  readonly line: string;
  readonly status: 'solved' | 'impossible' | 'unknown';
  readonly reason: string | null;
  /** A proven bound on the moves, or -1. */
  readonly lower: number;
  /** A solution; or, while curling's answer is unknown, the best route so far; or empty. */
  readonly route: string;
}

export type Role =
  'none' | 'solution' | 'shortest' | 'longest' | 'near-miss' | 'over-limit' | 'best-so-far';

export interface Explanation extends Answer {
  readonly explanation: string;
  readonly role: Role;
  readonly chessboard: boolean;
  /** Empty, or '1' for each cell that the player can reach and '0' for the others. */
  readonly marks: string;
}

export type Verdict =
  | 'wins'
  | 'unfinished'
  | 'bad-letter'
  | 'off-board'
  | 'blocked'
  | 'revisits'
  | 'wrong-time'
  | 'past-goal';

/** The legal moves of a route. A cell is numbered row * columns + column. */
export interface Replay {
  readonly verdict: Verdict;
  /** Whether the route is unfinished, and no move is legal after it. */
  readonly stuck: boolean;
  /** Where each move ends. */
  readonly stops: Int32Array;
  /** The floor that each move sinks or the block that it breaks, or -1. */
  readonly broken: Int32Array;
}

export interface Scene extends Explanation {
  readonly replay: Replay;
}

export type Hint =
  | { readonly kind: 'move'; readonly direction: Direction; readonly moves: number }
  | { readonly kind: 'undo'; readonly moves: number }
  | { readonly kind: 'hopeless' | 'unknown' };

export interface LevelRequest {
  readonly puzzle: Puzzle;
  readonly rows: number;
  readonly columns: number;
  readonly moves: number;
  /** Of the last level, if `count` makes this a pack. */
  readonly lastMoves: number;
  readonly count: number;
  readonly unique: boolean;
  readonly seed: number;
}

export interface LevelProgress {
  readonly made: number;
  /** Of the effort that the next level is allowed. */
  readonly percent: number;
}

/** A generator tells of its progress, and hands over each level as soon as it is made. */
export type LevelNews = LevelProgress | { readonly board: Board };

export interface Levels {
  readonly boards: readonly Board[];
  /** Why there are fewer than were asked for, or which cells were changed. It may be empty. */
  readonly message: string;
}

export interface Figure {
  readonly certainty: 'unknown' | 'exact' | 'estimate' | 'at-least' | 'none';
  readonly value: number;
}

export type FigureName =
  'solutions' | 'odds' | 'difficulty' | 'idle' | 'firstMoves' | 'wrongFirstMoves' | 'trapDepth';

export interface Rating extends Record<FigureName, Figure> {
  /** '1' for each idle piece and '0' for every other cell. */
  readonly idleCells: string;
}

export type TestKind = 'traps' | 'edge' | 'random';

export interface TestInput {
  /** In the judge's layout. */
  readonly text: string;
  readonly cases: number;
}

export type CheckFault =
  | 'none'
  | 'wrong-answer'
  | 'misspelt'
  | 'not-an-answer'
  | 'bad-route'
  | 'not-shortest'
  | 'missing-line'
  | 'extra-line';

export interface Diagnosis {
  readonly mistake: string;
  /** Completes "a program that ...". */
  readonly behaviour: string;
  readonly advice: string;
  readonly probes: number;
  readonly agreed: number;
}

export interface Findings {
  readonly fault: CheckFault;
  readonly right: number;
  readonly unknown: number;
  readonly caseNumber: number;
  readonly outputLine: number;
  readonly actual: string;
  readonly expected: string;
  readonly route: string;
  readonly why: string;
  /** The case at fault, if there is one. */
  readonly board?: Board;
}

export type Report = Findings | (Findings & Diagnosis);
