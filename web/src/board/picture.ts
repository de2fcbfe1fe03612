// What a board view shows, and where things stand at a moment of a route.

import { type Board, Cell, type Direction, type Place, type Replay } from '../engine/types';
import { findCell, placeOf } from '../model/boards';

export interface Picture {
  readonly board: Board;
  readonly replay?: Replay | undefined;
  /** The moves made so far; a fraction is a move under way. */
  readonly time?: number;
  /** Whether the route is something other than a solution. */
  readonly fallsShort?: boolean;
  readonly chessboard?: boolean;
  readonly marks?: string;
  /** '1' for each piece that the level does not need. */
  readonly idle?: string | undefined;
  /** Cells to draw a frame round, each numbered row * columns + column. */
  readonly changed?: readonly number[] | undefined;
  readonly cursor?: Place | undefined;
  readonly hint?: Direction | undefined;
  readonly refused?: Direction | undefined;
}

export function samePicture(a: Picture, b: Picture): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Picture)[]).every((key) => a[key] === b[key]);
}

/** The share of a throw's time in which the stone slides. The block breaks in the rest. */
const SLIDE_SHARE = 0.65;

const clamp = (share: number) => Math.max(0, Math.min(share, 1));

/** Answers questions on one route over one board, which takes a table as large as the board. */
export class Timeline {
  readonly start: Place;
  readonly goal: Place;
  readonly moves: number;
  /** For each cell, the move that breaks it, counted from 1; or 0. */
  private readonly brokenBy: Int32Array | undefined;

  constructor(
    readonly board: Board,
    readonly replay: Replay | undefined,
  ) {
    this.start = findCell(board, Cell.start);
    this.goal = findCell(board, Cell.goal);
    this.moves = replay?.stops.length ?? 0;
    if (replay) {
      const brokenBy = (this.brokenBy = new Int32Array(board.cells.length));
      replay.broken.forEach((cell, move) => {
        if (cell >= 0) {
          brokenBy[cell] = move + 1;
        }
      });
    }
  }

  stop(moves: number): Place {
    const cell = this.replay?.stops[Math.min(moves, this.moves) - 1];
    return cell === undefined ? this.start : placeOf(this.board, cell);
  }

  breaker(cell: number): number {
    return this.brokenBy?.[cell] ?? 0;
  }

  /** From 0 for a whole cell to 1 for one that has sunk or shattered. */
  damage(cell: number, time: number): number {
    const move = this.breaker(cell);
    if (move === 0) {
      return 0;
    }
    const delay = this.board.puzzle === 'bone' ? 0.2 : SLIDE_SHARE;
    return clamp((time - move + 1 - delay) / (1 - delay));
  }

  /** Between cells while a move is under way. */
  player(time: number): Place {
    const done = Math.floor(time);
    const [from, to] = [this.stop(done), this.stop(done + 1)];
    const share = clamp((time - done) / (this.board.puzzle === 'bone' ? 0.8 : SLIDE_SHARE));
    const eased = share * share * (3 - 2 * share);
    return {
      row: from.row + (to.row - from.row) * eased,
      column: from.column + (to.column - from.column) * eased,
    };
  }
}
