// The work that runs off the page's thread, and the messages that carry it.

import type { Library } from './library';
import type { Answer, Board, Case, LevelRequest, Limits, Puzzle, TestKind } from './types';

/** Cases reach the page in parcels, since unpacking a huge message would stall it. */
const PARCEL_CASES = 2000;
const BATCH_MILLISECONDS = 60;

export function jobsOf(library: Library, sendParcel: (cases: Case[]) => void) {
  return {
    read(input: Uint8Array) {
      const parcel: Case[] = [];
      const remarks = library.read(input, (found) => {
        if (parcel.push(found) === PARCEL_CASES) {
          sendParcel(parcel.splice(0));
        }
      });
      sendParcel(parcel);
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

    explain: (board: Board, limits: Limits) => library.explain(board, limits),
    picture: (board: Board, limits: Limits) => library.picture(board, limits),
    hint: (board: Board, route: string, maxThrows: number) => library.hint(board, route, maxThrows),
    makeLevel: (request: LevelRequest) => library.makeLevel(request),
    makeTest: (puzzle: Puzzle, kind: TestKind, seed: number) =>
      library.makeTest(puzzle, kind, seed),
    check: (input: Uint8Array, output: string, maxThrows: number) =>
      library.check(input, output, maxThrows),
  };
}

export type Jobs = ReturnType<typeof jobsOf>;

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly values: unknown[];
}

/** A worker is sent the module first, and then one job at a time. */
export type ToWorker = { wasm: Uint8Array<ArrayBuffer> } | JobRequest;
export type FromWorker = { parcel: Case[] } | { result: unknown } | { error: string };
