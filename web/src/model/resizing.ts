// Resizing a board in a way that remembers what it cuts off, so that growing brings that back.

import type { Board, Cell } from '../engine/types';
import { changedCells, isEnd, placeOf, withCell, withSize } from './boards';

/** `whole` with whatever was drawn since its corner was `before`. */
function withChanges(whole: Board, before: Board, after: Board): Board {
  const changes = changedCells(before, after).map((at) => ({
    place: placeOf(after, at),
    cell: after.cells[at] as Cell,
  }));
  // An end cannot be drawn over, so the ends move first.
  return [...changes.filter(({ cell }) => isEnd(cell)), ...changes].reduce<Board>(
    (board, { place, cell }) => withCell(board, place, cell),
    { ...whole, steps: after.steps },
  );
}

export class Resizer {
  /** The board at the most rows and columns that it has had, and the corner of it that is in use. */
  private last: { name: string; whole: Board; corner: Board } | undefined;

  /** `name` tells one case from another through all its edits. */
  resize(name: string, board: Board, rows: number, columns: number): Board {
    const { last } = this;
    const continues =
      last?.name === name &&
      last.corner.rows === board.rows &&
      last.corner.columns === board.columns;
    const known = continues ? withChanges(last.whole, last.corner, board) : board;
    const whole = withSize(known, Math.max(rows, known.rows), Math.max(columns, known.columns));
    this.last = { name, whole, corner: withSize(whole, rows, columns) };
    return this.last.corner;
  }
}
