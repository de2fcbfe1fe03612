// The input's text area with its line numbers, and the ways that text gets into it.

import { casesIn, isAnotherFile, isSourceNotInput } from '../model/pasting';
import { findLine, type Source, sourceOfText } from '../model/source';
import { viewOf } from '../model/view';
import type { Workspace } from '../model/workspace';
import { tr } from '../text/tr';
import { button, create, element, find, setEnabled, setMessage } from './dom';
import { acceptFiles, acceptStrays, dropOldNotice, notify } from './transfer';

/** A text area lays out all of its text at each change, so a longer one shows only its start. */
const MOST_EDITABLE_LENGTH = 120_000;
const MOST_EDITABLE_LINES = 5000;
const PREVIEW_LENGTH = 5000;
/** Undo takes back all the typing since a pause this long. */
const TYPING_PAUSE_MILLISECONDS = 1500;

function isLong(text: string): boolean {
  return text.length > MOST_EDITABLE_LENGTH || text.split('\n').length > MOST_EDITABLE_LINES;
}

export class InputPanel {
  private readonly area = find('input', HTMLTextAreaElement);
  private readonly undo = button('input-undo', () => this.workspace.undo());
  private readonly redo = button('input-redo', () => this.workspace.redo());
  private typing = { lastKey: -Infinity };
  /** Whether the change that is under way takes the place of the whole text. */
  private replacing = false;
  /** Whether the browser's own undo has anything: setting the text wipes that. */
  private typedIn = false;
  private shown: { id: string; source: Source } | undefined;
  private markedLine: number | undefined;
  /** The input and the case that the text was last scrolled to. */
  private revealed = '';

  /** `onSource` takes a program's source, which a student may well bring here. */
  constructor(
    private readonly workspace: Workspace,
    private readonly onSource: (text: string) => void,
  ) {
    const { area } = this;
    area.addEventListener('beforeinput', ({ inputType }) => {
      this.replacing = this.allSelected && !inputType.startsWith('history');
    });
    area.addEventListener('input', ({ timeStamp }) => this.type(timeStamp));
    area.addEventListener('keydown', (event) => this.press(event));
    area.addEventListener('paste', (event) => this.paste(event));
    area.addEventListener('scroll', () => this.numberLines());
    new ResizeObserver(() => this.numberLines()).observe(area);

    acceptFiles('input', (source) => this.open(source));
    acceptStrays('playground', (source) => this.open(source, tr('Opened as a new input.')));
    button('input-clear', () => {
      this.open({ text: '' });
      area.focus();
    });
    button('fault-show', () => this.selectFault());
    workspace.subscribe(() => this.render());
  }

  private get allSelected(): boolean {
    const { value, selectionStart, selectionEnd } = this.area;
    return (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';
  }

  private open(source: Source, notice?: string): void {
    if (isSourceNotInput(source.text)) {
      this.renderText();
      this.onSource(source.text);
      return;
    }
    this.workspace.open(viewOf(source, { own: true }));
    if (notice) {
      notify(notice);
    }
  }

  private press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y') && !this.typedIn) {
      event.preventDefault();
      (key === 'y' || event.shiftKey ? this.redo : this.undo).click();
    }
  }

  private type(timeStamp: number): void {
    const { area, workspace } = this;
    if (timeStamp - this.typing.lastKey > TYPING_PAUSE_MILLISECONDS) {
      this.typing = { lastKey: timeStamp };
    }
    this.typing.lastKey = timeStamp;
    dropOldNotice();
    if (this.replacing) {
      this.open({ text: area.value });
    } else {
      workspace.retype(area.value, area.selectionStart, this.typing);
    }
    this.replacing = false;
    this.typedIn = true;
    this.shown = isLong(area.value) ? undefined : workspace.view;
    this.numberLines();
  }

  /** A long paste is kept out of the text area, whose layout would stall the page. */
  private paste(event: ClipboardEvent): void {
    const { area } = this;
    const pasted = sourceOfText(event.clipboardData?.getData('text/plain') ?? '');
    const replaces = area.readOnly || this.allSelected || isSourceNotInput(pasted.text);
    if (pasted.text !== '' && replaces) {
      event.preventDefault();
      this.open(pasted);
    } else if (isAnotherFile(this.workspace, pasted.text, area.selectionStart)) {
      event.preventDefault();
      this.open(pasted, tr('Opened as a new input. Undo brings the old one back.'));
    } else if (isLong(pasted.text)) {
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = area;
      const text = value.slice(0, selectionStart) + pasted.text + value.slice(selectionEnd);
      this.workspace.retype(text, selectionStart, event);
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
    this.markedLine = this.workspace.remarks.fault?.line;
    const gutter = element('line-numbers');
    gutter.replaceChildren(
      ...numbers.map((line) =>
        create('div', line === this.markedLine ? 'faulty' : '', String(line)),
      ),
    );
    gutter.style.translate = `0 ${first * lineHeight - area.scrollTop}px`;
  }

  private selectFault(): void {
    const line = this.workspace.remarks.fault?.line ?? 1;
    this.area.focus();
    this.area.setSelectionRange(...findLine(this.area.value, line));
    this.area.scrollTop = (line - 3) * this.lineHeight;
  }

  /** Scrolls to the text of a case that has been chosen, unless the user chose it by typing. */
  private revealCase(): void {
    const { area, lineHeight } = this;
    const { view, reading, library } = this.workspace;
    if (reading || this.revealed === `${view.id} ${view.chosen}`) {
      return;
    }
    this.revealed = `${view.id} ${view.chosen}`;
    if (document.activeElement !== area) {
      const line = view.chosen > 0 ? casesIn(library, area.value)[view.chosen]?.line : 1;
      area.scrollTop = line ? (line - 1) * lineHeight : area.scrollTop;
    }
  }

  private renderText(): void {
    const {
      area,
      workspace: { view },
    } = this;
    const { text } = view.source;
    area.readOnly = isLong(text);
    area.value = area.readOnly ? text.slice(0, PREVIEW_LENGTH) : text;
    if (view.id !== this.shown?.id) {
      area.scrollTo(0, 0);
    }
    this.shown = view;
    this.typedIn = false;
    this.numberLines();
  }

  private render(): void {
    const {
      view: { source },
      remarks,
      history,
    } = this.workspace;
    if (source !== this.shown?.source) {
      this.renderText();
      dropOldNotice();
    } else if (remarks.fault?.line !== this.markedLine) {
      this.numberLines();
    }
    this.revealCase();
    element('fault-show').hidden = this.area.readOnly;
    setEnabled(this.undo, history.canUndo);
    setEnabled(this.redo, history.canRedo);
    const notes = [
      source.damaged && tr('This link is damaged, so its input may be too.'),
      this.area.readOnly &&
        tr(
          'This input is long, so only its start is shown. Paste over it or clear it to change it.',
        ),
      ...remarks.notes.map((note) => tr('Line %d: %s', note.line, note.text)),
    ];
    setMessage(element('notes'), notes.filter(Boolean).join('\n'));
  }
}
