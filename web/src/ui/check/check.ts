// Check my program: hands out a test input, and judges the output that the user brings back.

import type { Board } from '../../engine/types';
import { isSource } from '../../model/console';
import { type Doubt, type Finding, judgePaste } from '../../model/finding';
import { casesIn } from '../../model/pasting';
import { distinct, HandedTests, type Test, testOfCases } from '../../model/tests';
import type { Workspace } from '../../model/workspace';
import { isText, Store } from '../../storage/store';
import { onLanguageChange, tr } from '../../text/tr';
import { Cue } from '../cue';
import { button, element, find, setText } from '../dom';
import { Task } from '../task';
import { acceptFiles, acceptStrays, dropOldNotice } from '../transfer';
import { ReportPanel } from './report';
import { TestPicker } from './test-picker';

const TYPING_PAUSE_MILLISECONDS = 200;
/** So short an output may be being typed, and then the page must not scroll away from it. */
const FEW_LINES = 20;
const MOST_OUTPUTS = 10;

export class CheckPage {
  private readonly output = find('output', HTMLTextAreaElement);
  private readonly storedOutput = new Store('output', isText, MOST_OUTPUTS);
  private readonly handed = new HandedTests();
  private readonly judging = new Task(() => this.render());
  private readonly cue = new Cue(element('report-title'));
  private readonly stop = button('check-stop', () =>
    this.judging.busy ? this.judging.cancel() : this.judge(),
  );
  private readonly picker: TestPicker;
  private readonly report: ReportPanel;
  private finding: Finding | undefined;
  private doubt: Doubt | undefined;
  /** The test that the user has said this output answers. */
  private named: Test | undefined;
  private reported: Test | undefined;
  private hasTest = false;
  private typingTimer: number | undefined;
  /** Whether the output has changed since a verdict was last brought into sight. */
  private isNew = false;

  constructor(
    private readonly workspace: Workspace,
    onOpenCase: (board: Board) => void,
    onSource: (text: string) => void,
  ) {
    const render = () => this.render();
    this.picker = new TestPicker(workspace, render, (test) => this.take(test));
    this.report = new ReportPanel(workspace.library);
    this.output.value = this.storedOutput.load() ?? '';
    this.output.addEventListener('input', () => this.receive(this.output.value));
    acceptFiles('output', ({ text }) => this.receive(text));
    acceptStrays('check', ({ text }) => (isSource(text) ? onSource(text) : this.receive(text)));
    button('report-open', () => {
      const board = this.finding?.report.board;
      if (board) {
        this.noteCopied(workspace.inputOf([board]));
        onOpenCase(board);
      }
    });
    button('try-traps', () => this.finding && this.picker.switchToTraps(this.finding.test.puzzle));
    button('use-shown', () => this.judgeAgainst(this.picker.shownNow()));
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

  /** For an input that the user has taken from elsewhere on the page, and may run. */
  noteCopied(input: string): void {
    const test = this.testOf(input);
    if (test) {
      this.handed.take(test);
    }
  }

  /** For the input that a report on a source shows, which is short enough to be typed out. */
  noteReported(input: string): void {
    this.reported = this.testOf(input);
  }

  private testOf(input: string): Test | undefined {
    const { library } = this.workspace;
    return testOfCases(library, casesIn(library, input));
  }

  private setOutput(text: string): void {
    if (this.output.value !== text) {
      this.output.value = text;
    }
    this.named = undefined;
    this.storedOutput.save(text);
  }

  /** An output belongs to one input, so it goes when another is taken. */
  private take(test: Test): void {
    const [latest = test] = this.handed.all;
    if (latest.text !== test.text) {
      this.setOutput('');
    }
    this.handed.take(test);
    this.judge();
  }

  private judgeAgainst(test: Test | undefined): void {
    if (test) {
      this.named = test;
      this.handed.take(test);
      this.judge();
    }
  }

  private receive(text: string): void {
    dropOldNotice();
    this.setOutput(text);
    this.handed.assume(this.picker.shownNow());
    this.isNew = this.hasTest = true;
    this.forget();
    this.typingTimer = window.setTimeout(() => this.judge(), TYPING_PAUSE_MILLISECONDS);
    this.render();
  }

  private forget(): void {
    clearTimeout(this.typingTimer);
    this.typingTimer = this.finding = this.doubt = undefined;
    this.cue.say('');
    this.judging.cancel();
  }

  private judge(): void {
    const { named, picker } = this;
    const output = this.output.value;
    this.forget();
    const taken = named ? [named] : distinct([...this.handed.all, this.reported]);
    const shown = named ? undefined : picker.shown;
    this.hasTest = taken.length > 0 || shown !== undefined;
    if (output.trim() !== '' && this.hasTest) {
      this.judging.start(
        (lane) => judgePaste(lane, output, taken, shown),
        (result) => this.present(result),
      );
    }
  }

  private present(result: Finding | Doubt): void {
    if ('candidates' in result) {
      this.doubt = result;
    } else {
      this.finding = result;
    }
    this.render();
    const title = element('report-title');
    if (this.isNew && this.doubt) {
      element('report-question').scrollIntoView({ block: 'nearest' });
    } else if (
      this.isNew &&
      this.output.value.split('\n').length > FEW_LINES &&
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
    const { finding, doubt, picker } = this;
    picker.render();
    const unjudged = this.hasTest && !finding && !doubt && this.output.value.trim() !== '';
    const working = this.judging.busy || this.typingTimer !== undefined;
    this.stop.hidden = !unjudged || this.typingTimer !== undefined;
    setText(this.stop, working ? tr('Stop') : tr('Resume'));
    if (finding) {
      this.report.show(finding);
      element('use-shown').hidden = !picker.shown || picker.shown.text === finding.test.text;
    } else if (doubt) {
      this.report.ask(doubt, (test) => this.judgeAgainst(test));
    } else if (unjudged) {
      this.report.wait(working ? tr('Checking…') : tr('Stopped before the end.'));
    } else {
      this.report.wait(tr('The result appears here once you paste your program’s output.'));
    }
  }
}
