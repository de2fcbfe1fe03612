// The input's text area with its line numbers, and what the reader says about the text.

import { type Fault, JUDGE_THROWS } from '../engine/types';
import { EXAMPLES } from '../model/examples';
import { findLine, type Source, sourceOfText } from '../model/source';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { button, create, element, find, menu, setEnabled, setMessage, setText } from './dom';
import { acceptFiles } from './transfer';

/** A text area lays out all of its text at each change, so a longer one shows only its start. */
const MOST_EDITABLE_LENGTH = 120_000;
const MOST_EDITABLE_LINES = 5000;
const PREVIEW_LENGTH = 5000;
const EXCERPT_REACH = 16;
/** Undo takes back all the typing since a pause this long. */
const TYPING_PAUSE_MILLISECONDS = 1500;

function isLong(text: string): boolean {
  return text.length > MOST_EDITABLE_LENGTH || text.split('\n').length > MOST_EDITABLE_LINES;
}

export class InputPanel {
  private readonly area = find('input', HTMLTextAreaElement);
  private readonly undo = button('input-undo', () => this.workspace.undo());
  private lastTyped = -Infinity;
  private shown: Source | undefined;
  private shownFault: Fault | undefined;

  constructor(private readonly workspace: Workspace) {
    const { area } = this;
    area.addEventListener('input', ({ timeStamp }) => {
      if (timeStamp - this.lastTyped > TYPING_PAUSE_MILLISECONDS) {
        workspace.remember();
      }
      this.lastTyped = timeStamp;
      workspace.retype(area.value);
      this.shown = isLong(area.value) ? undefined : workspace.source;
    });
    area.addEventListener('paste', (event) => this.paste(event));
    area.addEventListener('scroll', () => this.numberLines());
    new ResizeObserver(() => this.numberLines()).observe(area);

    const examples = menu('examples');
    examples.addEventListener('change', () => {
      workspace.open({ text: EXAMPLES[examples.value as keyof typeof EXAMPLES] }, JUDGE_THROWS);
    });
    acceptFiles('input', (source) => workspace.open(source));
    button('input-clear', () => {
      workspace.open({ text: '' });
      area.focus();
    });
    button('fault-show', () => this.selectFault());
    workspace.subscribe(() => this.render());
  }

  /** Keeps a long paste out of the text area, whose layout would stall the page. */
  private paste(event: ClipboardEvent): void {
    const { area } = this;
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted !== '' && (area.readOnly || isLong(pasted))) {
      event.preventDefault();
      const around = area.readOnly
        ? ['', '']
        : [area.value.slice(0, area.selectionStart), area.value.slice(area.selectionEnd)];
      this.workspace.open(sourceOfText(around.join(pasted)));
    }
  }

  private get lineHeight(): number {
    return parseFloat(getComputedStyle(this.area).lineHeight);
  }

  private numberLines(): void {
    const { area, lineHeight } = this;
    const first = Math.floor(area.scrollTop / lineHeight);
    const count = Math.min(
      area.value.split('\n').length - first,
      area.clientHeight / lineHeight + 2,
    );
    const numbers = Array.from({ length: count }, (_, at) => first + at + 1);
    const faulty = this.workspace.remarks.fault?.line;
    const gutter = element('line-numbers');
    gutter.replaceChildren(
      ...numbers.map((line) => create('div', line === faulty ? 'faulty' : '', String(line))),
    );
    gutter.style.translate = `0 ${first * lineHeight - area.scrollTop}px`;
  }

  private selectFault(): void {
    const line = this.workspace.remarks.fault?.line ?? 1;
    this.area.focus();
    this.area.setSelectionRange(...findLine(this.area.value, line));
    this.area.scrollTop = (line - 3) * this.lineHeight;
  }

  private render(): void {
    const { source, remarks, canUndo } = this.workspace;
    const changed = source !== this.shown || remarks.fault !== this.shownFault;
    if (source !== this.shown) {
      const long = isLong(source.text);
      this.shown = source;
      this.area.value = long ? source.text.slice(0, PREVIEW_LENGTH) : source.text;
      this.area.readOnly = long;
    }
    if (remarks.fault !== this.shownFault) {
      this.renderFault(remarks.fault);
    }
    if (changed) {
      this.numberLines();
    }
    menu('examples').value =
      Object.entries(EXAMPLES).find(([, text]) => text === source.text)?.[0] ?? '';
    element('fault-show').hidden = this.area.readOnly;
    setEnabled(this.undo, canUndo);
    const notes = [
      source.damaged && words().damagedLink,
      this.area.readOnly && words().longInput,
      ...remarks.notes.map((note) => words().note(note.line, note.text)),
    ];
    setMessage(element('notes'), notes.filter(Boolean).join('\n'));
  }

  private renderFault(fault: Fault | undefined): void {
    this.shownFault = fault;
    element('fault').hidden = !fault;
    this.area.setAttribute('aria-invalid', String(fault !== undefined));
    setText(element('fault-message'), fault ? `${fault.line}:${fault.column}: ${fault.text}` : '');
    if (fault) {
      const { text } = this.workspace.source;
      const letters = Array.from(text.slice(...findLine(text, fault.line)));
      const at = fault.column - 1;
      const part = (from: number, to: number) => letters.slice(Math.max(from, 0), to).join('');
      element('fault-excerpt').replaceChildren(
        part(at - EXCERPT_REACH, at),
        create('mark', '', part(at, at + 1) || ' '),
        part(at + 1, at + EXCERPT_REACH),
      );
    }
  }
}
