// Where a recorded search stands on the board at each of its steps.

import type { Picture } from '../../../../src/board/picture';
import type { Library } from '../../../../src/engine/library';
import { type Board, Cell, type Direction, type Place } from '../../../../src/engine/types';
import { findCell } from '../../../../src/model/boards';
import type { RecordedRun } from '../../tester/report';

function directionOf(from: Place, to: Place): Direction | undefined {
  if (from.row === to.row) {
    return from.column === to.column ? undefined : from.column < to.column ? 'R' : 'L';
  }
  return from.column !== to.column ? undefined : from.row < to.row ? 'D' : 'U';
}

export class Search {
  /** With several cases in the input, the first visit of the one that is drawn. */
  private readonly root: number | undefined;

  constructor(
    private readonly run: RecordedRun,
    private readonly board: Board,
    private readonly library: Pick<Library, 'replay'>,
    isOnlyCase: boolean,
  ) {
    const untilWrong = run.steps.slice(0, run.steps.findIndex(({ wrong }) => wrong) + 1);
    const latest = untilWrong.filter(({ visit }) => visit).at(-1)?.visit;
    this.root = isOnlyCase ? undefined : (this.lineage(latest)[0] ?? 0);
  }

  /** The route to the step's visit, on a board that is tinted where the search has been so far. */
  pictureAt(index: number): Picture {
    const { board } = this;
    const marks = Array.from(board.cells, () => '0');
    const visits = new Set(this.run.steps.slice(0, index + 1).map(({ visit }) => visit));
    for (const place of [...visits].flatMap((visit) => this.routeTo(visit))) {
      if (this.isOnBoard(place)) {
        marks[this.cellOf(place)] = '1';
      }
    }
    const picture = { board, marks: marks.join('') };
    const whole = this.routeTo(this.run.steps[index]?.visit);
    const route = whole.filter((place) => this.isOnBoard(place));
    const [first, last, wanted] = [route[0], route.at(-1), whole.at(-1)];
    if (!first || !last || !wanted) {
      return picture;
    }
    if (this.cellOf(first) !== this.cellOf(findCell(board, Cell.start))) {
      return { ...picture, cursor: last }; // How it came there is not known.
    }
    const stops = Int32Array.from(route.slice(1), (place) => this.cellOf(place));
    const replay = { ...this.library.replay(board, ''), stops, broken: this.brokenBy(route) };
    return { ...picture, replay, time: stops.length, refused: directionOf(last, wanted) };
  }

  /** The floor sinks behind the dog. A throw breaks a block only while the route obeys the rules. */
  private brokenBy(route: readonly Place[]): Int32Array {
    const cells = Int32Array.from(route, (place) => this.cellOf(place));
    if (this.board.puzzle === 'bone') {
      return cells.slice(0, -1);
    }
    const moves = route.slice(1).map((to, at) => directionOf(route[at] ?? to, to) ?? 'U');
    const { stops, broken } = this.library.replay(this.board, moves.join(''));
    let obeys = true;
    return cells.slice(1).map((cell, at) => {
      obeys &&= stops[at] === cell;
      return obeys ? (broken[at] ?? -1) : -1;
    });
  }

  private lineage(visit: number | undefined): number[] {
    const found = [];
    for (let at = visit; at; at = this.run.visits[at]?.parent) {
      found.push(at);
    }
    return found.reverse();
  }

  private routeTo(visit: number | undefined): Place[] {
    const lineage = this.lineage(visit);
    if (this.root !== undefined && lineage[0] !== this.root) {
      return [];
    }
    return lineage.flatMap((at) => {
      const cell = this.run.visits[at]?.cell;
      return cell ? { row: cell[0] - 1, column: cell[1] - 1 } : [];
    });
  }

  private isOnBoard({ row, column }: Place): boolean {
    return row >= 0 && row < this.board.rows && column >= 0 && column < this.board.columns;
  }

  private cellOf({ row, column }: Place): number {
    return row * this.board.columns + column;
  }
}
