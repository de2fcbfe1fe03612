// The input, its cases and the choice among them: all that the playground's panels show.

import { Lane } from '../engine/lane';
import type { Library } from '../engine/library';
import type { Board, ReadCase, Remarks } from '../engine/types';
import { onLanguageChange } from '../text/tr';
import { Answers, type Entry, entryOf } from './answers';
import { Explainer } from './explainer';
import { caseAt, outlineOf, withCases } from './outline';
import { bytesOf } from './source';
import { UndoHistory } from './undo';
import { type View, viewOf } from './view';

const NO_REMARKS: Remarks = { notes: [] };

export class Workspace {
  view: View = viewOf({ text: '' });
  entries: readonly Entry[] = [];
  remarks = NO_REMARKS;
  outline = outlineOf('', []);
  /** While this holds, the three above are still those of the previous source. */
  reading = false;
  readonly answers: Answers;
  readonly explainer: Explainer;
  readonly history = new UndoHistory<View>();

  private readonly lane = new Lane();
  private readonly listeners: (() => void)[] = [];
  private announced = true;
  private opened = false;

  constructor(
    readonly library: Library,
    private readonly onError: (error: unknown) => void,
  ) {
    this.answers = new Answers(() => this.announce(), onError);
    this.explainer = new Explainer(library, () => this.announce(), onError);
    onLanguageChange(() => this.translateRemarks());
  }

  /** Undefined if there are no cases, or while the user types in one that has a fault. */
  get entry(): Entry | undefined {
    return this.entries[this.view.chosen];
  }

  /** An edit writes the cases afresh, which would drop whatever follows a fault. */
  get editable(): boolean {
    return !this.reading && !this.remarks.fault;
  }

  /** The chosen case as an input of its own, with no other case, title or note. */
  get caseAlone(): View {
    const entry = this.reading ? undefined : this.entry;
    const text = entry ? this.inputOf([entry.board]) : '';
    return viewOf({ text }, { maxThrows: this.view.maxThrows });
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Tells the listeners, once for all the changes of the running task. */
  announce(): void {
    if (this.announced) {
      this.announced = false;
      queueMicrotask(() => {
        this.announced = true;
        this.explainer.follow(this.reading ? undefined : this.entry, this.view.maxThrows);
        this.listeners.forEach((listener) => listener());
      });
    }
  }

  /** Replaces the input, in a way that can be undone. */
  open(view: View): void {
    if (this.opened) {
      this.history.record(this.view);
    }
    this.opened = true;
    this.load(view);
  }

  undo(): void {
    this.returnTo(this.history.undo(this.view));
  }

  redo(): void {
    this.returnTo(this.history.redo(this.view));
  }

  /** Takes back the changes of a gesture that turned out to mean something else. */
  retract(gesture: object): void {
    const before = this.history.retract(gesture);
    if (before) {
      this.load(before);
    }
  }

  /** Follows the user's typing, and chooses the case at the caret. */
  retype(text: string, caret: number, gesture: object): void {
    this.history.record(this.view, gesture);
    this.load({ ...this.view, source: { text }, own: true }, caret);
  }

  /** A whole input file in the judge's layout. It is empty if there is no board. */
  inputOf(boards: readonly Board[]): string {
    const cases = boards.map((board) => this.library.format(board));
    return cases.map(({ text }) => text).join('') + (cases[0]?.terminator ?? '');
  }

  choose(index: number): void {
    const chosen = this.nearestCase(index);
    if (chosen !== this.view.chosen && !this.reading) {
      this.view = { ...this.view, chosen };
      this.answers.choose(this.entry);
      this.announce();
    }
  }

  setMaxThrows(maxThrows: number): void {
    this.view = { ...this.view, maxThrows };
    this.entries = this.entries.map(entryOf);
    if (!this.reading) {
      this.solve();
    }
  }

  /** Puts a board in the chosen case's place. */
  edit(board: Board, gesture?: object): void {
    this.splice(this.view.chosen, 1, [board], gesture);
  }

  /** Replaces `removed` cases at `at` by boards of the same puzzle, if the input is editable. */
  splice(at: number, removed: number, boards: readonly Board[], gesture?: object): void {
    const { entries, library, view } = this;
    const added = boards.map((board) => library.format(board));
    const { terminator } = added[0] ?? (this.entry ? library.format(this.entry.board) : {});
    if (!this.editable || terminator === undefined) {
      return;
    }
    this.lane.cancel();
    this.history.record(view, gesture);
    this.entries = entries.slice(0, at).concat(added.map(entryOf), entries.slice(at + removed));
    const cases = this.entries.map((entry) => entry.text).join('');
    const { text, outline } = withCases(view.source.text, this.outline, cases, terminator);
    this.view = { ...view, source: { text }, own: true, chosen: this.nearestCase(at) };
    this.outline = outline;
    this.remarks = NO_REMARKS;
    this.solve();
  }

  private nearestCase(index: number): number {
    return Math.max(0, Math.min(index, this.entries.length - 1));
  }

  private solve(): void {
    this.answers.start(this.entries, this.entry, this.view.maxThrows);
  }

  /** An input that has been stored stays so, even if every edit is undone. */
  private returnTo(view: View | undefined): void {
    if (view) {
      this.load(view.id === this.view.id ? { ...view, own: this.view.own } : view);
    }
  }

  private read(use: (cases: ReadCase[], remarks: Remarks) => void): void {
    const cases: ReadCase[] = [];
    this.lane
      .run('read', [bytesOf(this.view.source)], (parcel) => cases.push(...parcel))
      .then((remarks) => remarks && use(cases, remarks))
      .catch((error: unknown) => {
        use([], NO_REMARKS);
        this.onError(error);
      });
  }

  private load(view: View, caret?: number): void {
    this.view = view;
    this.reading = true;
    this.answers.start([], undefined, view.maxThrows);
    this.read((cases, remarks) => {
      this.entries = cases.map(entryOf);
      this.remarks = remarks;
      this.outline = outlineOf(view.source.text, cases);
      this.reading = false;
      const chosen =
        caret === undefined ? this.nearestCase(view.chosen) : this.caseTypedIn(cases, caret);
      this.view = { ...this.view, chosen };
      this.solve();
    });
  }

  /** A case is often faulty between two keys. It stays chosen, though it has no entry then. */
  private caseTypedIn(cases: ReadCase[], caret: number): number {
    const faulty = this.remarks.fault && caret > this.outline.casesEnd;
    return faulty ? cases.length : caseAt(this.view.source.text, cases, caret);
  }

  private translateRemarks(): void {
    if (this.reading) {
      this.load(this.view);
    } else if (this.remarks.fault ?? this.remarks.notes.length > 0) {
      this.read((_, remarks) => {
        this.remarks = remarks;
        this.announce();
      });
    }
    this.announce();
  }
}
