// The editor for a source or a shape. A textarea lies behind it with the same text, for forms,
// scripts and test drivers.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  undo,
} from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

import { onLanguageChange, tr } from '../../../src/text/tr';
import { element, find } from '../../../src/ui/dom';
import { type Mark, markedLines, runningLine, setMarks, setRunningLine } from './marks';

const EDGE_PIXELS = 16;

/** In English. */
export interface EditorWords {
  readonly label: string;
  readonly hint: string;
}

/** The editor would move the whole page to centre a line, and take the result out of sight. */
const centreInEditorAlone = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y === 'center') {
    const { scrollDOM } = view;
    const lineTop = view.lineBlockAt(head).top;
    scrollDOM.scrollTop = lineTop - scrollDOM.clientHeight / 3;
  }
  return y === 'center';
});

export class Editor {
  private readonly textarea: HTMLTextAreaElement;
  private readonly view: EditorView;
  private firstMarked: number | undefined;

  /** It takes over the textarea `NAME`, inside `NAME-editor`. */
  constructor(
    name: string,
    { label, hint }: EditorWords,
    text: string,
    onChange: (text: string) => void,
    onSubmit: () => void,
  ) {
    const wording = () => [
      placeholder(tr(hint)),
      EditorView.contentAttributes.of({ 'aria-label': tr(label) }),
    ];
    const words = new Compartment();
    const submit = () => {
      onSubmit();
      return true;
    };
    this.textarea = find(name, HTMLTextAreaElement);
    this.textarea.value = text;
    this.view = new EditorView({
      parent: element(`${name}-editor`),
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        name === 'shape' ? [] : cppLanguage,
        syntaxHighlighting(classHighlighter),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of('    '),
        EditorView.lineWrapping,
        markedLines,
        runningLine,
        centreInEditorAlone,
        words.of(wording()),
        keymap.of([{ key: 'Mod-Enter', run: submit }, indentWithTab]),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        // A dropped file replaces the source; the editor would insert it.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) {
            this.copyToTextarea(state.doc.toString());
            onChange(this.textarea.value);
          }
        }),
      ],
    });
    this.textarea.addEventListener('input', () => this.replace(this.textarea.value));
    onLanguageChange(() => this.view.dispatch({ effects: words.reconfigure(wording()) }));
  }

  get text(): string {
    return this.textarea.value;
  }

  /** Also takes up a value that a script gave the textarea with no event. */
  read(): string {
    this.replace(this.textarea.value);
    return this.textarea.value;
  }

  /** Undo brings the old text back. */
  replace(text: string): void {
    const { doc } = this.view.state;
    if (text !== doc.toString()) {
      const changes = { from: 0, to: doc.length, insert: text };
      const annotations = isolateHistory.of('full');
      this.view.dispatch({ changes, annotations, effects: setMarks.of([]) });
    }
  }

  /** Scrolls to the first mark, unless that line was the first already. */
  mark(marks: readonly Mark[], mayScroll = true): void {
    const line = marks[0]?.line;
    const scroll = mayScroll && line && line !== this.firstMarked ? [this.scrollTo(line)] : [];
    this.firstMarked = line;
    this.view.dispatch({ effects: [setMarks.of(marks), ...scroll] });
  }

  /** Lights the line that is running. The editor scrolls only if that is out of its sight. */
  light(line: number | undefined): void {
    const start = line ? this.startOf(line) : undefined;
    const { top, bottom } = this.view.lineBlockAt(start ?? 0);
    const { scrollTop, clientHeight } = this.view.scrollDOM;
    const isHidden = top < scrollTop || bottom + EDGE_PIXELS > scrollTop + clientHeight;
    const scroll = line && isHidden ? [this.scrollTo(line)] : [];
    this.view.dispatch({ effects: [setRunningLine.of(start), ...scroll] });
  }

  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.startOf(line) }, effects: this.scrollTo(line) });
    this.view.dom.scrollIntoView({ block: 'nearest' });
    this.view.focus();
  }

  undo(): void {
    undo(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  private scrollTo(line: number) {
    return EditorView.scrollIntoView(this.startOf(line), { y: 'center' });
  }

  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }

  /** Leaves equal text alone, so that the caret of whoever types there stays. */
  private copyToTextarea(text: string): void {
    if (this.textarea.value !== text) {
      this.textarea.value = text;
    }
  }
}
