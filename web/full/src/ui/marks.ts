// Lines of the source that are marked in the editor, each with a note beneath it.

import { type ChangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';

import { create } from '../../../src/ui/dom';
import { withCode } from './outputs';

export interface Mark {
  /** From 1. */
  readonly line: number;
  readonly kind: 'fault' | 'suspect';
  readonly text: string;
}

class Note extends WidgetType {
  constructor(private readonly mark: Mark) {
    super();
  }

  toDOM(): HTMLElement {
    const note = create('div', `line-note ${this.mark.kind}`);
    note.append(...withCode(this.mark.text));
    return note;
  }
}

/** A mark on the line that now begins at `start`. */
interface PlacedMark {
  readonly mark: Mark;
  readonly start: number;
  readonly note: Note;
}

export const setMarks = StateEffect.define<readonly Mark[]>();

function place(marks: readonly Mark[], text: Text): PlacedMark[] {
  return marks
    .filter(({ line }) => line >= 1 && line <= text.lines)
    .map((mark) => ({ mark, start: text.line(mark.line).from, note: new Note(mark) }));
}

/** A mark follows its line, until the line itself is edited. */
function follow(placed: PlacedMark[], changes: ChangeSet, before: Text, after: Text): PlacedMark[] {
  return placed.flatMap((old) => {
    const was = before.lineAt(old.start);
    const line = after.lineAt(changes.mapPos(was.to, -1));
    return line.text.trim() === was.text.trim() ? [{ ...old, start: line.from }] : [];
  });
}

function decorate(placed: PlacedMark[], text: Text): DecorationSet {
  const ranges = placed.flatMap(({ mark, start, note }) => [
    Decoration.line({ class: `marked-line ${mark.kind}` }).range(start),
    ...(mark.text
      ? [Decoration.widget({ widget: note, block: true, side: 1 }).range(text.lineAt(start).to)]
      : []),
  ]);
  return Decoration.set(ranges, true);
}

export const markedLines = StateField.define<PlacedMark[]>({
  create: () => [],
  update(placed, { effects, docChanged, changes, startState, newDoc }) {
    const replacement = effects.find((effect) => effect.is(setMarks));
    if (replacement) {
      return place(replacement.value, newDoc);
    }
    return docChanged ? follow(placed, changes, startState.doc, newDoc) : placed;
  },
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => decorate(state.field(field), state.doc)),
});

/** Takes the offset at which the line begins. */
export const setRunningLine = StateEffect.define<number | undefined>();

/** The line of the step on show. Any edit puts it out. */
export const runningLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, docChanged }) {
    const change = effects.find((effect) => effect.is(setRunningLine));
    if (change?.value !== undefined) {
      return Decoration.set(Decoration.line({ class: 'running-line' }).range(change.value));
    }
    return change || docChanged ? Decoration.none : lit;
  },
  provide: (field) => EditorView.decorations.from(field),
});
