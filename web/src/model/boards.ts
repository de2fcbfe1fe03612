// Places on a board, and the editor's changes to one. Each change makes a new board.

import { type Board, Cell, type Direction, type Place, type Puzzle } from '../engine/types';

export const OFFSETS: Record<Direction, Place> = {
  U: { row: -1, column: 0 },
  D: { row: 1, column: 0 },
  L: { row: 0, column: -1 },
  R: { row: 0, column: 1 },
};

export function placeOf(board: Board, cell: number): Place {
  return { row: Math.floor(cell / board.columns), column: cell % board.columns };
}

export function findCell(board: Board, cell: Cell): Place {
  return placeOf(board, board.cells.indexOf(cell));
}

export function cellAt(board: Board, { row, column }: Place): Cell {
  return board.cells[row * board.columns + column] as Cell;
}

export function isEnd(cell: Cell): boolean {
  return cell === Cell.start || cell === Cell.goal;
}

export function nearestOnBoard(board: Board, { row, column }: Place): Place {
  return {
    row: Math.max(0, Math.min(row, board.rows - 1)),
    column: Math.max(0, Math.min(column, board.columns - 1)),
  };
}

/** Moves the start or the goal, and never covers either, so that the board stays a valid case. */
export function withCell(board: Board, place: Place, cell: Cell): Board {
  const old = cellAt(board, place);
  if (old === cell || isEnd(old)) {
    return board;
  }
  const cells = isEnd(cell) ? board.cells.replace(cell, Cell.floor) : board.cells;
  const at = place.row * board.columns + place.column;
  return { ...board, cells: cells.slice(0, at) + cell + cells.slice(at + 1) };
}

/** Paints each cell on the way, as a fast pointer skips some. */
export function withLine(board: Board, from: Place, to: Place, cell: Cell): Board {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column), 1);
  let painted = board;
  for (let step = 1; step <= length; step++) {
    const row = Math.round(from.row + ((to.row - from.row) * step) / length);
    const column = Math.round(from.column + ((to.column - from.column) * step) / length);
    painted = withCell(painted, { row, column }, cell);
  }
  return painted;
}

/** All floor, with the ends in opposite corners and the T that joins them. It needs two cells. */
export function blankBoard(puzzle: Puzzle, rows: number, columns: number): Board {
  const cells = Cell.start + Cell.floor.repeat(rows * columns - 2) + Cell.goal;
  return { puzzle, rows, columns, steps: puzzle === 'bone' ? rows + columns - 2 : 0, cells };
}

/** Whether nothing has been drawn on it. A board of two rows or columns may be a first lesson. */
export function isBlank({ puzzle, rows, columns, steps, cells }: Board): boolean {
  const blank = Math.min(rows, columns) > 2 ? blankBoard(puzzle, rows, columns) : undefined;
  return blank?.cells === cells && blank.steps === steps;
}

/** The cells in which two boards of one size differ. */
export function changedCells(before: Board, after: Board): number[] {
  return Array.from(after.cells).flatMap((cell, at) => (cell === before.cells[at] ? [] : at));
}

export function withoutWalls(board: Board): Board {
  return { ...board, cells: board.cells.replaceAll(Cell.wall, Cell.floor) };
}

/** Keeps the top left corner, and brings in an end that is cut off. Two cells are the least. */
export function withSize(board: Board, rows: number, columns: number): Board {
  const cells = Array.from({ length: rows }, (_, row) =>
    board.cells
      .slice(row * board.columns, row * board.columns + Math.min(columns, board.columns))
      .padEnd(columns, Cell.floor),
  ).join('');
  let resized: Board = { ...board, rows, columns, cells };
  for (const end of [Cell.start, Cell.goal]) {
    if (!resized.cells.includes(end)) {
      let place = nearestOnBoard(resized, findCell(board, end));
      if (isEnd(cellAt(resized, place))) {
        place = placeOf(resized, resized.cells.search(/[01]/));
      }
      resized = withCell(resized, place, end);
    }
  }
  return resized;
}
