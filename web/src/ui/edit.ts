// Editing the chosen board with a pointer or the keyboard.

import type { Picture } from '../board/picture';
import type { BoardView } from '../board/view';
import { type Board, Cell, type Place } from '../engine/types';
import {
  cellAt,
  isEnd,
  nearestOnBoard,
  OFFSETS,
  withCell,
  withLine,
  withoutWalls,
  withSize,
} from '../model/boards';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { ARROW_KEYS, button, choices, element, field, setEnabled, setText, setValue } from './dom';
import { type Mode, pictureOf } from './mode';

/** The judges' own characters, and G for the goal. */
const CELL_KEYS: Partial<Record<string, Cell>> = {
  '.': Cell.floor,
  '0': Cell.floor,
  delete: Cell.floor,
  backspace: Cell.floor,
  x: Cell.wall,
  '1': Cell.wall,
  s: Cell.start,
  '2': Cell.start,
  d: Cell.goal,
  g: Cell.goal,
  '3': Cell.goal,
};

export class EditMode implements Mode {
  private readonly rows = field('edit-rows');
  private readonly columns = field('edit-columns');
  private readonly steps = field('edit-steps');
  private readonly undoButton = button('edit-undo', () => this.workspace.undo());
  private readonly markTool = choices('tools', (tool) => {
    this.tool = tool as Cell;
    this.onChange();
  });
  private tool: Cell = Cell.wall;
  private cursor: Place = { row: 0, column: 0 };
  private cursorShown = false;
  /** What the pointer paints while it is down, and whether it has changed anything yet. */
  private stroke: { cell: Cell; begun: boolean } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly view: BoardView,
    private readonly onChange: () => void,
  ) {
    button('edit-clear', () => this.change(withoutWalls));
    for (const side of [this.rows, this.columns]) {
      // Not as it is typed: the 1 of 12 would cut the board down.
      side.addEventListener('change', () => this.resize(side));
    }
    this.steps.addEventListener('input', () => {
      if (this.steps.validity.valid) {
        this.change((board) => ({ ...board, steps: this.steps.valueAsNumber }));
      }
    });
    this.steps.addEventListener('change', () => this.steps.reportValidity());
    element('edit-fields').addEventListener('focusout', () => setTimeout(onChange));
    view.element.addEventListener('focus', () => {
      this.cursorShown = view.element.matches(':focus-visible');
      onChange();
    });
  }

  render(board: Board): Picture {
    const { answers, remarks, canUndo } = this.workspace;
    if (this.cursor.row >= board.rows || this.cursor.column >= board.columns) {
      this.cursor = nearestOnBoard(board, this.cursor);
    }
    setValue(this.rows, board.rows);
    setValue(this.columns, board.columns);
    setValue(this.steps, board.steps);
    element('edit-steps-field').hidden = board.puzzle !== 'bone';
    element('edit-locked').hidden = !remarks.fault;
    setEnabled(this.undoButton, canUndo);
    this.markTool(this.tool);
    for (const tool of element('tools').querySelectorAll('button')) {
      setText(tool, words().cellName(board.puzzle, tool.value as Cell));
    }
    const { row, column } = this.cursor;
    const under = words().cellName(board.puzzle, cellAt(board, this.cursor));
    setText(
      element('edit-cursor'),
      this.cursorShown ? words().cursor(row + 1, column + 1, under) : '',
    );
    return {
      ...pictureOf(board, answers.scene),
      cursor: this.cursorShown ? this.cursor : undefined,
    };
  }

  press({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
    const board = this.workspace.entry?.board;
    const direction = ARROW_KEYS[key];
    const typed = CELL_KEYS[key.toLowerCase()];
    if (key.toLowerCase() === 'z') {
      this.workspace.undo();
    } else if (!board || ctrlKey || metaKey || target !== this.view.element) {
      return false;
    } else if (direction) {
      const { row, column } = OFFSETS[direction];
      this.cursor = nearestOnBoard(board, {
        row: this.cursor.row + row,
        column: this.cursor.column + column,
      });
    } else if (typed ?? (key === ' ' || key === 'Enter')) {
      this.change(() => withCell(board, this.cursor, typed ?? this.toolAt(board, this.cursor)));
    } else {
      return false;
    }
    this.cursorShown = true;
    this.onChange();
    return true;
  }

  point(event: PointerEvent): void {
    const board = this.workspace.entry?.board;
    if (!board || !this.workspace.editable || event.type === 'pointerup') {
      this.stroke = undefined;
      return;
    }
    const under = this.view.placeUnder(event);
    const exact = { row: Math.floor(under.row), column: Math.floor(under.column) };
    const place = nearestOnBoard(board, exact);
    if (event.type === 'pointerdown') {
      const onBoard = place.row === exact.row && place.column === exact.column;
      const grabbed = cellAt(board, place);
      this.stroke = onBoard
        ? { cell: isEnd(grabbed) ? grabbed : this.toolAt(board, place), begun: false }
        : undefined;
      this.cursor = place;
      this.cursorShown = false;
      this.onChange();
    }
    if (this.stroke) {
      this.continueStroke(board, this.stroke, place);
    }
  }

  private continueStroke(board: Board, stroke: { cell: Cell; begun: boolean }, place: Place): void {
    let painted = board;
    if (!isEnd(stroke.cell)) {
      painted = withLine(board, this.cursor, place, stroke.cell);
    } else if (!stroke.begun || cellAt(board, place) === Cell.floor) {
      painted = withCell(board, place, stroke.cell); // an end that is dragged spares the walls on its way
    }
    this.cursor = place;
    if (painted !== board) {
      if (!stroke.begun) {
        this.workspace.remember();
      }
      stroke.begun = true;
      this.workspace.edit(painted);
    }
  }

  /** The wall tool takes away a wall that is already there. */
  private toolAt(board: Board, place: Place): Cell {
    return this.tool === Cell.wall && cellAt(board, place) === Cell.wall ? Cell.floor : this.tool;
  }

  private resize(side: HTMLInputElement): void {
    const [rows, columns] = [this.rows.valueAsNumber, this.columns.valueAsNumber];
    side.setCustomValidity(rows * columns === 1 ? words().boardTooSmall : '');
    if (this.rows.reportValidity() && this.columns.reportValidity()) {
      this.change((board) => withSize(board, rows, columns));
    }
    side.addEventListener('blur', () => side.setCustomValidity(''), { once: true });
  }

  private change(edit: (board: Board) => Board): void {
    const { workspace } = this;
    const board = workspace.editable ? workspace.entry?.board : undefined;
    const edited = board && edit(board);
    if (edited && edited !== board) {
      workspace.remember();
      workspace.edit(edited);
    }
  }
}
