// The tester's texts as the page shows them: long ones in small boxes, and sentences that quote code.

import { create } from '../../../src/ui/dom';

const MOST_SHOWN_CHARACTERS = 4000;
const LINES_BEFORE = 50;

export const excerpt = (text: string) =>
  text.length > MOST_SHOWN_CHARACTERS ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}…` : text;

/** What stands between backticks becomes code. */
export function withCode(sentence: string): (Node | string)[] {
  return sentence.split(/`([^`]+)`/).map((part, at) => (at % 2 ? create('code', '', part) : part));
}

export function paragraph(sentence: string): HTMLElement {
  const made = create('p', '');
  made.append(...withCode(sentence));
  return made;
}

/** Marks a line, counted from 1, and scrolls the box to it. */
export function showOutput(box: HTMLElement, text: string, line: number | undefined): void {
  const lines = text.split('\n');
  if (!line || line > lines.length) {
    box.replaceChildren(excerpt(text));
    return;
  }
  const first = Math.max(0, line - 1 - LINES_BEFORE);
  const before = [...(first > 0 ? ['…'] : []), ...lines.slice(first, line - 1).map(excerpt), ''];
  const mark = create('mark', '', excerpt(lines[line - 1] ?? '') || ' ');
  box.replaceChildren(before.join('\n'), mark, excerpt(['', ...lines.slice(line)].join('\n')));
  box.scrollTop = mark.offsetTop - box.clientHeight / 3;
}
