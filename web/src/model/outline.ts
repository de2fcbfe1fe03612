// Where the cases lie in an input's text, so that an edit can keep the title and the notes.

import type { ReadCase } from '../engine/types';
import { findLine } from './source';

/** Offsets in the text. */
export interface Outline {
  readonly casesStart: number;
  readonly casesEnd: number;
  /** Just after the terminator; undefined if there is none. */
  readonly notesStart: number | undefined;
}

// The reader takes commas and semicolons for blanks, and full-width characters for plain ones.
const HEADERS = { bone: /(?:\P{Nd}*\p{Nd}+){3}/uy, curling: /(?:\P{Nd}*\p{Nd}+){2}/uy };
const TERMINATOR = /(?:[\s,;，；]*[0０]){2,3}/y;

function startOf(text: string, { line, column }: ReadCase): number {
  const [start, end] = findLine(text, line);
  const before = Array.from(text.slice(start, Math.min(end, start + 2 * column)));
  return start + before.slice(0, column - 1).join('').length;
}

/** Where a match that begins at `from` ends. */
function endOfMatch(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** The reader has accepted the case, so each character after its header is a blank or a cell. */
function endOf(text: string, found: ReadCase): number {
  const { puzzle, cells } = found.board;
  const cell = /[^\s,;，；]/g;
  cell.lastIndex = endOfMatch(HEADERS[puzzle], text, startOf(text, found)) ?? text.length;
  for (let left = cells.length; left > 0; left--) {
    if (!cell.test(text)) {
      return text.length;
    }
  }
  return cell.lastIndex;
}

export function outlineOf(text: string, cases: readonly ReadCase[]): Outline {
  const [first, last] = [cases[0], cases.at(-1)];
  const casesEnd = last ? endOf(text, last) : 0;
  return {
    casesStart: first ? startOf(text, first) : 0,
    casesEnd,
    notesStart: endOfMatch(TERMINATOR, text, casesEnd),
  };
}

/** The text with other cases in it, which come as whole lines, as the terminator does. */
export function withCases(text: string, outline: Outline, cases: string, terminator: string) {
  const title = text.slice(0, outline.casesStart);
  const notes = text.slice(outline.notesStart ?? outline.casesEnd);
  const casesEnd = title.length + cases.length;
  const closing = terminator.trimEnd();
  return {
    text: title + cases + closing + (notes.trim() === '' ? '\n' : notes),
    outline: { casesStart: title.length, casesEnd, notesStart: casesEnd + closing.length },
  };
}

/** The index of the last case whose header is not below the offset's line; the first, if none. */
export function caseAt(text: string, cases: readonly ReadCase[], offset: number): number {
  const line = text.slice(0, offset).split('\n').length;
  return Math.max(0, cases.filter((found) => found.line <= line).length - 1);
}
