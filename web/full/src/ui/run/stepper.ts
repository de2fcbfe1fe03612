// Stepping through the failing run, and the report's few steps, which lead into it.

import { tr } from '../../../../src/text/tr';
import { button, create, element, field, setEnabled, setText } from '../../../../src/ui/dom';
import type { LineNote, RecordedRun, RecordedStep, Report } from '../../tester/report';
import { paragraph, withCode } from '../outputs';

/** Hears of each step that is shown, with its index, and of none when the stepping ends. */
export type StepListener = (at: { index: number; line: number } | undefined) => void;

function valuesOf({ reads, writes, outcome, printed }: RecordedStep): HTMLElement[] {
  const pairs = (values: RecordedStep['reads']) =>
    values.map((pair) => pair.filter(Boolean).join(' = '));
  const rows: [string, string, string[]][] = [
    [tr('Reads'), '', [...new Set(pairs(reads))]],
    [tr('Sets'), 'written', pairs(writes)],
    [tr('Condition'), '', outcome === undefined ? [] : [outcome ? tr('true') : tr('false')]],
    [tr('Prints'), 'written', printed ? [printed.replaceAll('\n', '↵')] : []],
  ];
  return rows
    .filter(([, , values]) => values.length > 0)
    .flatMap(([title, className, values]) => {
      const list = create('dd', className);
      list.append(...values.map((value) => create('code', '', value)));
      return [create('dt', '', title), list];
    });
}

/** Beside the editor the result scrolls by itself, and the page stays where it is. */
function bringStageIntoView(): void {
  const [findings, stage] = [element('findings'), element('source-case')];
  if (getComputedStyle(findings).overflowY === 'auto') {
    findings.scrollTop += stage.getBoundingClientRect().top - findings.getBoundingClientRect().top;
    findings.scrollIntoView({ block: 'nearest' });
  } else {
    stage.scrollIntoView({ block: 'start' });
  }
}

export class Stepper {
  private readonly slider = field('run-time');
  private run: RecordedRun | undefined;
  private lines: string[] = [];
  /** Undefined until the user begins to step. */
  private index: number | undefined;
  /** The step at which it went wrong, or -1. A fix that is found elsewhere takes the flag away. */
  private wrong = -1;

  constructor(
    private readonly onStep: StepListener,
    private readonly goToLine: (line: number) => void,
  ) {
    button('run-start', () => this.enter(0));
    button('run-back', () => this.move(-1));
    button('run-forward', () => this.move(1));
    button('run-back-far', () => this.goTo(this.nextPlace(-1)));
    button('run-forward-far', () => this.goTo(this.nextPlace(1)));
    button('run-wrong', () => this.goTo(this.wrong));
    button('run-close', () => this.leave());
    this.slider.addEventListener('input', () => this.goTo(this.slider.valueAsNumber));
    element('source-case').addEventListener('keydown', (event) => this.press(event));
  }

  /** A later report of the same test holds the same run, so the user keeps their place in it. */
  show(report: Report | undefined, source: string): void {
    this.run = report?.run?.steps.length ? report.run : undefined;
    this.index = this.run && this.index;
    this.lines = source.split('\n');
    const blamed = report?.test.lines?.map(({ line }) => line) ?? [];
    const steps = this.run?.steps ?? [];
    this.wrong = steps.findIndex(({ wrong, line }) => wrong && blamed.includes(line));
    const told = report?.test.steps ?? [];
    element('story').hidden = told.length === 0;
    let from = 0;
    const items = told.map((note) => {
      const at = steps.findIndex(({ text }, index) => index >= from && text === note.text);
      from = Math.max(from, at + 1);
      return this.storyItem(note, at);
    });
    element('story-steps').replaceChildren(...items);
    this.render();
  }

  private storyItem({ line, text }: LineNote, index: number): HTMLElement {
    const item = create('li', index >= 0 && index === this.wrong ? 'fault' : '');
    const link = create('button', 'quiet', tr('Line %d', line));
    link.addEventListener('click', () => (index >= 0 ? this.enter(index) : this.goToLine(line)));
    item.append(link, paragraph(text));
    return item;
  }

  private enter(index: number): void {
    this.goTo(index);
    bringStageIntoView();
    element('run-forward').focus({ preventScroll: true });
  }

  private leave(): void {
    this.index = undefined;
    this.render();
    element('run-start').focus();
  }

  private move(steps: number): void {
    this.goTo((this.index ?? 0) + steps);
  }

  private goTo(index: number): void {
    this.index = Math.max(0, Math.min(index, (this.run?.steps.length ?? 0) - 1));
    this.render();
  }

  /** The nearest step that the report tells of, or at which the search comes to another place. */
  private nextPlace(direction: number): number {
    const steps = this.run?.steps ?? [];
    let at = (this.index ?? 0) + direction;
    while (steps[at] && !steps[at]?.text && steps[at]?.visit === steps[at - 1]?.visit) {
      at += direction;
    }
    return at;
  }

  private press(event: KeyboardEvent): void {
    const step = (direction: number) =>
      event.shiftKey ? this.goTo(this.nextPlace(direction)) : this.move(direction);
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
      Escape: () => this.leave(),
    };
    const action = actions[event.key];
    const isOurs = !(event.target instanceof HTMLPreElement) && !event.altKey && !event.metaKey;
    if (action && isOurs && this.index !== undefined) {
      event.preventDefault();
      action();
    }
  }

  private render(): void {
    const { run, index = -1, wrong } = this;
    const step = run?.steps[index];
    element('run-start').hidden = !run;
    element('run').hidden = !step;
    element('run-stage').classList.toggle('stepping', step !== undefined);
    this.onStep(step && { index, line: step.line });
    if (!run || !step) {
      return;
    }
    const last = run.steps.length - 1;
    Object.assign(this.slider, { max: last, value: index });
    setText(element('run-count'), tr('Step %d of %d', index + 1, last + 1));
    for (const reach of ['', '-far']) {
      setEnabled(element(`run-back${reach}`), index > 0);
      setEnabled(element(`run-forward${reach}`), index < last);
    }
    element('run-wrong').hidden = element('run-flag').hidden = wrong < 0;
    element('run-flag').style.setProperty('--share', String(wrong / Math.max(1, last)));
    element('run-step').className = index === wrong ? 'fault' : '';
    element('run-verdict').hidden = index !== wrong;
    setText(element('run-line'), tr('Line %d', step.line));
    setText(element('run-code'), this.lines[step.line - 1]?.trim() ?? '');
    element('run-values').replaceChildren(...valuesOf(step));
    const isCut = (index === 0 && !run.from_start) || (index === last && !run.to_end);
    const cut = tr('The run is longer than this. Only these steps of it were kept.');
    element('run-text').replaceChildren(...withCode(step.text ?? (isCut ? cut : '')));
  }
}
