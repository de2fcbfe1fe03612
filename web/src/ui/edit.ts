// Editing the chosen board with a pointer or the keyboard.

import type { Picture } from '../board/picture';
import type { BoardView } from '../board/view';
import { type Board, Cell, type Place } from '../engine/types';
import {
  blankBoard,
  cellAt,
  nearestOnBoard,
  OFFSETS,
  withCell,
  withoutWalls,
} from '../model/boards';
import { Resizer } from '../model/resizing';
import type { Workspace } from '../model/workspace';
import { tr } from '../text/tr';
import { cellName } from '../text/words';
import { Cue } from './cue';
import { ARROW_KEYS, button, choices, element, field, setEnabled, setText, setValue } from './dom';
import { type Mode, pictureOf } from './mode';
import { cellDrawn, Stroke } from './stroke';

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
  private readonly redoButton = button('edit-redo', () => this.workspace.redo());
  private readonly caseButtons = [
    button('edit-add', () =>
      this.insert(({ puzzle, rows, columns }) => blankBoard(puzzle, rows, columns)),
    ),
    button('edit-duplicate', () => this.insert((board) => board)),
    button('edit-delete', () => this.workspace.splice(this.workspace.view.chosen, 1, [])),
  ];
  private readonly markTool = choices('tools', (tool) => {
    this.tool = tool as Cell;
    this.onChange();
  });
  private readonly resizer = new Resizer();
  private readonly lockedCue = new Cue(element('edit-locked'));
  private tool: Cell = Cell.wall;
  private cursor: Place = { row: 0, column: 0 };
  private cursorShown = false;
  private stroke: Stroke | undefined;
  /** All that is typed in T during one visit is undone together. */
  private visit = {};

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
    this.steps.addEventListener('focus', () => (this.visit = {}));
    this.steps.addEventListener('input', () => {
      if (this.steps.validity.valid) {
        this.change((board) => ({ ...board, steps: this.steps.valueAsNumber }), this.visit);
      }
    });
    this.steps.addEventListener('change', () => this.steps.reportValidity());
    element('edit-fields').addEventListener('focusout', () => setTimeout(onChange));
    view.element.addEventListener('focus', () => {
      this.cursorShown = view.element.matches(':focus-visible');
      onChange();
    });
  }

  get keys(): string {
    return tr(
      'Drag S or the goal to move it. Arrow keys move the cursor; Space draws; X . S D set a cell; Z undoes, Y redoes.',
    );
  }

  /** These stay when there is no board, so that the last case's deletion can be undone. */
  renderButtons(): void {
    const { remarks, history } = this.workspace;
    const locked = remarks.fault !== undefined && !element('edit-controls').hidden;
    element('edit-locked').hidden = !locked;
    this.lockedCue.say(locked ? tr('Why the board cannot be edited') : '');
    setEnabled(this.undoButton, history.canUndo);
    setEnabled(this.redoButton, history.canRedo);
    this.caseButtons.forEach((control) => setEnabled(control, !locked));
  }

  render(board: Board): Picture {
    const { explainer } = this.workspace;
    if (this.cursor.row >= board.rows || this.cursor.column >= board.columns) {
      this.cursor = nearestOnBoard(board, this.cursor);
    }
    setValue(this.rows, board.rows);
    setValue(this.columns, board.columns);
    setValue(this.steps, board.steps);
    element('edit-steps-field').hidden = board.puzzle !== 'bone';
    this.markTool(this.tool);
    for (const tool of element('tools').querySelectorAll('button')) {
      setText(tool, cellName(board.puzzle, tool.value as Cell));
    }
    const { row, column } = this.cursor;
    const under = cellName(board.puzzle, cellAt(board, this.cursor));
    setText(
      element('edit-cursor'),
      this.cursorShown ? tr('Row %d, column %d: %s', row + 1, column + 1, under) : '',
    );
    return {
      ...pictureOf(board, explainer.scene),
      cursor: this.cursorShown ? this.cursor : undefined,
    };
  }

  press({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): boolean {
    const board = this.workspace.entry?.board;
    const direction = ARROW_KEYS[key];
    const typed = CELL_KEYS[key.toLowerCase()];
    if (key.toLowerCase() === 'y' || (key.toLowerCase() === 'z' && shiftKey)) {
      this.workspace.redo();
    } else if (key.toLowerCase() === 'z') {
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
      this.change(() =>
        withCell(board, this.cursor, typed ?? cellDrawn(board, this.cursor, this.tool)),
      );
    } else {
      return false;
    }
    this.cursorShown = true;
    this.onChange();
    return true;
  }

  /** A finger pans a zoomed board, so there only a tap draws. */
  point(event: PointerEvent): void {
    const board = this.board;
    const tapsOnly = event.pointerType === 'touch' && this.view.zoomedIn;
    if (!board) {
      return;
    }
    const under = this.view.placeUnder(event);
    const exact = { row: Math.floor(under.row), column: Math.floor(under.column) };
    const place = nearestOnBoard(board, exact);
    if (event.type === (tapsOnly ? 'pointerup' : 'pointerdown')) {
      const onBoard = place.row === exact.row && place.column === exact.column;
      this.stroke =
        onBoard && !this.isResizing(board) ? new Stroke(board, place, this.tool) : undefined;
      this.cursorShown = false;
    } else if (event.type === 'pointermove' && !tapsOnly && this.stroke?.board === board) {
      this.stroke.moveTo(place);
    } else {
      this.stroke = undefined;
    }
    const { stroke } = this;
    if (stroke) {
      this.cursor = place;
      this.change(() => stroke.board, stroke);
      this.onChange();
    }
    if (event.type === 'pointerup') {
      this.stroke = undefined;
    }
  }

  abandon(): void {
    if (this.stroke) {
      this.workspace.retract(this.stroke);
    }
    this.stroke = undefined;
  }

  leave(): void {
    this.stroke = undefined;
  }

  /** The chosen board, if it may be changed. */
  private get board(): Board | undefined {
    return this.workspace.editable ? this.workspace.entry?.board : undefined;
  }

  /** Whether a size has been typed and not yet applied. The click that applies it draws nothing. */
  private isResizing({ rows, columns }: Board): boolean {
    return this.rows.valueAsNumber !== rows || this.columns.valueAsNumber !== columns;
  }

  private resize(side: HTMLInputElement): void {
    const [rows, columns] = [this.rows.valueAsNumber, this.columns.valueAsNumber];
    side.setCustomValidity(
      rows * columns === 1 ? tr('A board needs room for a start and a goal.') : '',
    );
    if (this.rows.reportValidity() && this.columns.reportValidity()) {
      const { view, entries } = this.workspace;
      const name = [view.id, view.chosen, entries.length].join();
      this.change((board) => this.resizer.resize(name, board, rows, columns));
    }
    side.addEventListener('blur', () => side.setCustomValidity(''), { once: true });
  }

  private change(edit: (board: Board) => Board, gesture?: object): void {
    const { board } = this;
    const edited = board && edit(board);
    if (edited && edited !== board) {
      this.workspace.edit(edited, gesture);
    }
  }

  /** Adds a case after the chosen one. */
  private insert(make: (chosen: Board) => Board): void {
    if (this.board) {
      this.workspace.splice(this.workspace.view.chosen + 1, 0, [make(this.board)]);
    }
  }
}
