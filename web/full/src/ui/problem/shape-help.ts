// Below the shape: an input that it makes or its fault, and a first shape from a sample.

import { isSource } from '../../../../src/model/console';
import { isText, Store } from '../../../../src/storage/store';
import { language, onLanguageChange, tr } from '../../../../src/text/tr';
import { button, element, find, setMessage, setText } from '../../../../src/ui/dom';
import { notifyError } from '../../../../src/ui/transfer';
import { programAsShape } from '../../problem/gaps';
import { drawInput, guessShape } from '../../tester/module';
import type { Session } from '../../tester/session';
import { excerpt } from '../outputs';
import type { Sheet } from '../sheet';

const TYPING_PAUSE_MILLISECONDS = 300;
const MOST_SAMPLES = 10;

/** Puts the tester's "LINE:COLUMN: cause" into words. */
export function placeFault(fault: string): { line: number; text: string } {
  const [, line, column = '', cause = ''] = /^(\d+):(\d+): (.*)/s.exec(fault) ?? [];
  return line
    ? { line: Number(line), text: tr('Line %d, column %d: %s', line, column, cause.trim()) }
    : { line: 0, text: fault };
}

export class ShapeHelp {
  private readonly sample = find('shape-sample', HTMLTextAreaElement);
  private seed = 1;
  private timer: number | undefined;

  constructor(
    private readonly shape: Sheet,
    private readonly session: Session,
  ) {
    const stored = new Store('sample', isText, MOST_SAMPLES);
    this.sample.value = stored.load() ?? '';
    this.sample.addEventListener('input', () => stored.save(this.sample.value));
    button('shape-guess', () => void this.guess().catch(notifyError));
    button('shape-again', () => {
      this.seed++;
      this.draw().catch(notifyError);
    });
    onLanguageChange(() => this.refresh());
  }

  /** It fetches the tester, so it waits until its tab is on show. */
  refresh(): void {
    clearTimeout(this.timer);
    if (!element('shape-pane').hidden) {
      const draw = () => void this.draw().catch(notifyError);
      this.timer = window.setTimeout(draw, TYPING_PAUSE_MILLISECONDS);
    }
  }

  private async guess(): Promise<void> {
    const sample = this.sample.value;
    if (sample.trim() === '') {
      this.sample.focus();
      setMessage(element('shape-note'), tr('Paste the problem’s sample input first.'));
      return;
    }
    const { text, isFault } = await guessShape(await this.session.module(), sample, language());
    if (isFault) {
      const advice = tr('That sample is too long, or has no usual layout. Write its shape above.');
      setMessage(element('shape-note'), advice);
    } else {
      this.shape.open(text);
    }
  }

  private async draw(): Promise<void> {
    const shape = this.shape.text;
    if (shape.trim() === '' || isSource(shape)) {
      this.show('', isSource(shape) ? programAsShape() : '');
      return;
    }
    const module = await this.session.module();
    const { text, isFault } = await drawInput(module, shape, this.seed, language());
    if (shape !== this.shape.text) {
      return;
    }
    const fault = isFault ? placeFault(text) : undefined;
    const isFixed = !/\.\.|\(|either/.test(shape.replace(/^\s*#.*/gm, ''));
    const fixed = tr('This always gives the same input. If it is the sample, paste it below.');
    this.show(fault ? '' : text, fault?.text ?? (isFixed ? fixed : ''));
    if (fault) {
      this.shape.editor.mark([{ line: fault.line, kind: 'fault', text: '' }], false);
    }
  }

  private show(input: string, note: string): void {
    this.shape.editor.mark([]);
    setText(element('shape-input'), excerpt(input));
    setMessage(element('shape-note'), note);
  }
}
