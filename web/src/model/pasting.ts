// What a text means when it arrives in the input: a source, a file of its own, or more cases.

import type { Library } from '../engine/library';
import type { ReadCase } from '../engine/types';
import { isSource } from './console';
import { isExample } from './examples';
import { bytesOf, findLine } from './source';
import type { Workspace } from './workspace';

/** A line that could be a header, with another below it. */
const HEADER = /^[ \t]*\d+[ \t]+\d+([ \t]+\d+)?\s*\n\s*\S/m;
const TERMINATOR = /\n[ \t]*0[ \t]+0([ \t]+0)?\s*$/;
/** Enough of a pasted text to hold its first case, unless that is huge. */
const SAMPLE_LENGTH = 100_000;

export function casesIn(library: Library, text: string): ReadCase[] {
  const cases: ReadCase[] = [];
  library.read(bytesOf({ text }), (found) => cases.push(found));
  return cases;
}

/** An input's notes may quote a source, so only what comes before any case counts. */
export const isSourceNotInput = (text: string) => isSource(text.split(HEADER, 1)[0] ?? '');

/** Whether only blanks lie between the offset and the start of a case, or the end of the last. */
function isBetweenCases({ library, view, outline }: Workspace, offset: number): boolean {
  const { text } = view.source;
  const next = offset + text.slice(offset).search(/\S|$/);
  const line = text.slice(0, next).split('\n').length;
  const beginsLine = text.slice(findLine(text, line)[0], next).trim() === '';
  const beginsCase = beginsLine && casesIn(library, text).some((found) => found.line === line);
  return beginsCase || offset >= outline.casesEnd;
}

/**
 * Whether a text that is pasted at this offset is a file of its own. Cases join the input only if
 * they have no terminator, are of its puzzle, and go between its cases.
 */
export function isAnotherFile(workspace: Workspace, pasted: string, offset: number): boolean {
  const { library, view, outline, editable, entries } = workspace;
  if (!HEADER.test(pasted)) {
    return false;
  }
  const pastTerminator = editable && offset >= (outline.notesStart ?? Infinity);
  if (pastTerminator || isExample(view.source.text) || TERMINATOR.test(pasted)) {
    return true;
  }
  const puzzle = casesIn(library, pasted.slice(0, SAMPLE_LENGTH))[0]?.board.puzzle;
  return (
    puzzle !== undefined &&
    (puzzle !== entries[0]?.board.puzzle || !isBetweenCases(workspace, offset))
  );
}
