// Check my program: hands out a test input, and judges the output that the user brings back.

import type { Board } from '../../engine/types';
import { readPaste } from '../../model/console';
import { type Finding, judgePaste } from '../../model/finding';
import { loadOver, save } from '../../model/store';
import { HandedTests, type Test } from '../../model/tests';
import type { Workspace } from '../../model/workspace';
import { onLanguageChange, tr } from '../../text/tr';
import { Cue } from '../cue';
import { button, element, find, setText } from '../dom';
import { Task } from '../task';
import { acceptFiles, acceptStrayPastes } from '../transfer';
import { ReportPanel } from './report';
import { TestPicker } from './test-picker';

const TYPING_PAUSE_MILLISECONDS = 200;
/** So short an output may be being typed, and then the page must not scroll away from it. */
const FEW_LINES = 20;

export class CheckPage {
  private readonly output = find('output', HTMLTextAreaElement);
  private readonly handed = new HandedTests();
  private readonly judging = new Task(() => this.render());
  private readonly cue = new Cue(element('report-title'));
  private readonly stop = button('check-stop', () =>
    this.judging.busy ? this.judging.cancel() : this.judge(),
  );
  private readonly picker: TestPicker;
  private readonly report: ReportPanel;
  private finding: Finding | undefined;
  private typingTimer: number | undefined;
  /** Whether the output has changed since a verdict was last brought into sight. */
  private isNew = false;

  constructor(workspace: Workspace, onOpenCase: (board: Board) => void) {
    const render = () => this.render();
    this.picker = new TestPicker(workspace, render, (test) => this.take(test));
    this.report = new ReportPanel(workspace.library);
    this.output.value = loadOver('output', { text: '' }).text;
    this.output.addEventListener('input', () => this.receive(this.output.value));
    acceptFiles('output', ({ text }) => this.receive(text));
    acceptStrayPastes('check', (text) => this.receive(text));
    button(
      'report-open',
      () => this.finding?.report.board && onOpenCase(this.finding.report.board),
    );
    button('try-traps', () => this.finding && this.picker.switchToTraps(this.finding.test.puzzle));
    button('use-shown', () => this.adoptShown());
    onLanguageChange(() => this.judge());
    workspace.subscribe(render);
  }

  /** Called each time that the page is shown. */
  enter(): void {
    this.picker.enter();
    if (!this.finding) {
      this.judge();
    }
  }

  private setOutput(text: string): void {
    if (this.output.value !== text) {
      this.output.value = text;
    }
    save('output', { text });
  }

  /** An output belongs to one input, so it goes when another is taken. */
  private take(test: Test): void {
    if (this.handed.current && this.handed.current.text !== test.text) {
      this.setOutput('');
    }
    this.handed.take(test);
    this.judge();
  }

  private adoptShown(): void {
    const test = this.picker.shownNow();
    if (test) {
      this.handed.take(test);
      this.judge();
    }
  }

  private receive(text: string): void {
    this.setOutput(text);
    this.handed.assume(this.picker.shownNow());
    this.isNew = true;
    this.forget();
    this.typingTimer = window.setTimeout(() => this.judge(), TYPING_PAUSE_MILLISECONDS);
    this.render();
  }

  private forget(): void {
    clearTimeout(this.typingTimer);
    this.typingTimer = this.finding = undefined;
    this.cue.say('');
    this.judging.cancel();
  }

  /** The test that was taken last, unless the output's length fits only the one on show. */
  private testFor(output: string): Test | undefined {
    const { current } = this.handed;
    const { shown } = this.picker;
    const fits = (test: Test | undefined) =>
      test && readPaste(output, test.text).lines === test.cases;
    return !current || (current.text !== shown?.text && !fits(current) && fits(shown))
      ? shown
      : current;
  }

  private judge(): void {
    const output = this.output.value;
    this.forget();
    const test = output.trim() === '' ? undefined : this.testFor(output);
    if (test) {
      const others = [...this.handed.earlier, this.picker.shown ?? test].filter(
        (other) => other.kind !== 'own' && other.text !== test.text,
      );
      this.judging.start(
        (lane) => judgePaste(lane, output, test, others),
        (finding) => this.present(finding),
      );
    }
  }

  private present(finding: Finding): void {
    this.finding = finding;
    this.render();
    const title = element('report-title');
    if (
      this.isNew &&
      finding.paste.lines > FEW_LINES &&
      title.getBoundingClientRect().bottom > innerHeight
    ) {
      element('report').scrollIntoView();
    } else if (this.isNew) {
      this.cue.say(title.textContent);
    }
    this.isNew = false;
  }

  private render(): void {
    if (element('check').hidden) {
      return;
    }
    const { finding, picker } = this;
    picker.render();
    const hasTest = (this.handed.current ?? picker.shown) !== undefined;
    const unjudged = hasTest && !finding && this.output.value.trim() !== '';
    const working = this.judging.busy || this.typingTimer !== undefined;
    this.stop.hidden = !unjudged || this.typingTimer !== undefined;
    setText(this.stop, working ? tr('Stop') : tr('Resume'));
    if (finding) {
      this.report.show(finding);
      element('use-shown').hidden = !picker.shown || picker.shown.text === finding.test.text;
    } else if (unjudged) {
      this.report.wait(working ? tr('Checking…') : tr('Stopped before the end.'));
    } else {
      this.report.wait(tr('The result appears here once you paste your program’s output.'));
    }
  }
}
