// One press of the pointer on the board in Edit, from its first cell to its release.

import { type Board, Cell, type Place } from '../engine/types';
import { cellAt, isEnd, withCell, withLine } from '../model/boards';

/** The wall tool takes away a wall that is already there. */
export function cellDrawn(board: Board, place: Place, tool: Cell): Cell {
  return tool === Cell.wall && cellAt(board, place) === Cell.wall ? Cell.floor : tool;
}

export class Stroke {
  /** As the stroke has left it. */
  board: Board;
  private readonly cell: Cell;

  /** A press on the start or the goal picks that up, whatever the tool. */
  constructor(
    board: Board,
    private place: Place,
    tool: Cell,
  ) {
    const under = cellAt(board, place);
    this.cell = isEnd(under) ? under : cellDrawn(board, place, tool);
    this.board = withCell(board, place, this.cell);
  }

  /** An end that is dragged rests only on floor, so it erases nothing on its way. */
  moveTo(place: Place): void {
    if (!isEnd(this.cell)) {
      this.board = withLine(this.board, this.place, place, this.cell);
    } else if (cellAt(this.board, place) === Cell.floor) {
      this.board = withCell(this.board, place, this.cell);
    }
    this.place = place;
  }
}
