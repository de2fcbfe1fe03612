// The work that runs off the page's thread, and the messages that carry it.

import type { Language } from '../text/tr';
import type { Library } from './library';
import {
  type Answer,
  type Board,
  JUDGE_THROWS,
  type LevelNews,
  type LevelRequest,
  type Limits,
  type Puzzle,
  type ReadCase,
  type TestKind,
} from './types';

/** Cases reach the page in parcels, since unpacking a huge message would stall it. */
const PARCEL_CASES = 2000;
const BATCH_MILLISECONDS = 60;
const GLANCE: Limits = { maxThrows: JUDGE_THROWS, work: 2_000_000 };

/** What some jobs send while they run. */
export interface News {
  read: ReadCase[];
  makeLevels: LevelNews;
  makeUnique: LevelNews;
}

export function jobsOf(library: Library, send: (news: News[keyof News]) => void) {
  return {
    read(input: Uint8Array) {
      const parcel: ReadCase[] = [];
      const remarks = library.read(input, (found) => {
        if (parcel.push(found) === PARCEL_CASES) {
          send(parcel.splice(0));
        }
      });
      send(parcel);
      return remarks;
    },

    /** Answers as many of the boards as fit in a short while, and at least the first. */
    answer(boards: Board[], limits: Limits) {
      const deadline = performance.now() + BATCH_MILLISECONDS;
      const answers: Answer[] = [];
      for (const board of boards) {
        answers.push(library.answer(board, limits));
        if (performance.now() > deadline) {
          break;
        }
      }
      return answers;
    },

    /** The judge's line for each case of an input, or UNKNOWN where it takes more than a glance. */
    answerLines(input: string) {
      const boards: Board[] = [];
      library.read(new TextEncoder().encode(input), ({ board }) => boards.push(board));
      return boards.map((board) => library.answer(board, GLANCE).line);
    },

    explain: (board: Board, limits: Limits) => library.explain(board, limits),
    picture: (board: Board, limits: Limits, unsolved: boolean) =>
      library.picture(board, limits, unsolved),
    hint: (board: Board, route: string, maxThrows: number) => library.hint(board, route, maxThrows),
    rate: (board: Board, maxThrows: number) => library.rate(board, maxThrows),
    makeLevels: (request: LevelRequest) => library.makeLevels(request, send),
    makeUnique: (board: Board) => library.makeUnique(board, send),
    makeTest: (puzzle: Puzzle, kind: TestKind, seed: number) =>
      library.makeTest(puzzle, kind, seed),
    check: (input: string, skipped: number, output: string) =>
      library.check(input, skipped, output),
  };
}

export type Jobs = ReturnType<typeof jobsOf>;

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly values: unknown[];
  readonly language: Language;
}

/** A worker is sent the module first, and then one job at a time. */
export type ToWorker = { wasm: Uint8Array<ArrayBuffer> } | JobRequest;
export type FromWorker = { news: unknown } | { result: unknown } | { error: string };
