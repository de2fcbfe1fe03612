// The input, its cases and the choice among them: all that the playground's views show.

import { Lane } from '../engine/lane';
import type { Library } from '../engine/library';
import type { Board, Remarks } from '../engine/types';
import { Answers, type Entry } from './answers';
import type { View } from './link';
import { bytesOf, type Source } from './source';

const UNDO_DEPTH = 100;
const NO_REMARKS: Remarks = { notes: [] };

export class Workspace {
  source: Source = { text: '' };
  entries: readonly Entry[] = [];
  remarks = NO_REMARKS;
  chosen = 0;
  /** While this holds, the entries and remarks are still those of the previous source. */
  reading = false;
  readonly answers: Answers;

  private readonly lane = new Lane();
  private readonly listeners: (() => void)[] = [];
  private readonly history: View[] = [];
  private announced = true;

  constructor(
    readonly library: Library,
    private readonly onError: (error: unknown) => void,
  ) {
    this.answers = new Answers(() => this.announce(), onError);
  }

  get entry(): Entry | undefined {
    return this.entries[this.chosen];
  }

  get view(): View {
    return { source: this.source, chosen: this.chosen, maxThrows: this.answers.maxThrows };
  }

  /** An edit writes the input afresh from its cases, which would drop whatever follows a fault. */
  get editable(): boolean {
    return !this.reading && !this.remarks.fault && this.entry !== undefined;
  }

  get canUndo(): boolean {
    return this.history.length > 0;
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
        this.listeners.forEach((listener) => listener());
      });
    }
  }

  /** Marks the point that the next undo returns to. */
  remember(): void {
    if (this.source.text !== '' && this.history.push(this.view) > UNDO_DEPTH) {
      this.history.shift();
    }
  }

  undo(): void {
    const view = this.history.pop();
    if (view) {
      this.load(view);
    }
  }

  /** Replaces the input, in a way that can be undone. */
  open(source: Source, maxThrows = this.answers.maxThrows, chosen = 0): void {
    this.remember();
    this.load({ source, chosen, maxThrows });
  }

  openBoard(board: Board, maxThrows?: number): void {
    this.open({ text: this.inputOf(board) }, maxThrows);
  }

  /** Follows the user's typing. */
  retype(text: string): void {
    this.load({ ...this.view, source: { text } });
  }

  /** A whole input file with just this board. */
  inputOf(board: Board): string {
    const { text, terminator } = this.library.format(board);
    return text + terminator;
  }

  choose(index: number): void {
    const chosen = this.nearestCase(index);
    if (chosen !== this.chosen && !this.reading) {
      this.chosen = chosen;
      this.answers.choose(this.entry);
    }
  }

  setMaxThrows(maxThrows: number): void {
    this.answers.maxThrows = maxThrows;
    this.entries = this.entries.map(({ board, text }) => ({ board, text, tries: 0 }));
    if (!this.reading) {
      this.answers.start(this.entries, this.entry);
    }
  }

  /** Puts a board in the chosen case's place. The workspace must be editable. */
  edit(board: Board): void {
    const { text, terminator } = this.library.format(board);
    this.entries = this.entries.map((entry, at) =>
      at === this.chosen ? { board, text, tries: 0 } : entry,
    );
    this.source = { text: this.entries.map((entry) => entry.text).join('') + terminator };
    this.remarks = NO_REMARKS;
    this.answers.start(this.entries, this.entry);
  }

  private nearestCase(index: number): number {
    return Math.max(0, Math.min(index, this.entries.length - 1));
  }

  private load({ source, chosen, maxThrows }: View): void {
    this.source = source;
    this.chosen = chosen;
    this.reading = true;
    this.answers.maxThrows = maxThrows;
    this.answers.start([], undefined);

    const entries: Entry[] = [];
    this.lane
      .run('read', [bytesOf(source)], (cases) =>
        entries.push(...cases.map((found) => ({ ...found, tries: 0 }))),
      )
      .then((remarks) => {
        if (remarks) {
          this.finishReading(entries, remarks);
        }
      })
      .catch((error: unknown) => {
        this.finishReading([], NO_REMARKS);
        this.onError(error);
      });
  }

  private finishReading(entries: Entry[], remarks: Remarks): void {
    this.entries = entries;
    this.remarks = remarks;
    this.reading = false;
    this.chosen = this.nearestCase(this.chosen);
    this.answers.start(entries, this.entry);
  }
}
