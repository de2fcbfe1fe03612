// Lays out a report: the verdict, the lines, the fix, the mistakes and the warnings.

import type { Page } from '../../../src/page';
import { tr } from '../../../src/text/tr';
import { button, create, element, find, setText } from '../../../src/ui/dom';
import { copy } from '../../../src/ui/transfer';
import type { LineNote, Report, Warning } from '../tester/report';
import { FailingCase } from './case';
import { glossed } from './glosses';
import type { Mark } from './marks';
import { paragraph, withCode } from './outputs';
import { Stepper } from './run/stepper';
import { describeScope, summarise } from './wording';

/** Later ones mostly follow from the first. */
const MOST_ERRORS = 5;

function notesOf({ test, errors }: Report): readonly LineNote[] {
  if (test.verdict === 'CE') {
    return errors.slice(0, MOST_ERRORS).map(({ line, text }) => ({ line, text: glossed(text) }));
  }
  return test.lines ?? [];
}

export function marksOf(report: Report): Mark[] {
  const { verdict, lines } = report.test;
  // The trace shows that a line had a part in the failure, and not that it must change.
  const isLead = lines?.[0]?.evidence === 'trace';
  return notesOf(report).map(({ line, text }, index) => {
    const isFault = verdict === 'CE' || (verdict !== 'AC' && index === 0 && !isLead);
    return { line, text, kind: isFault ? 'fault' : 'suspect' };
  });
}

function actionButton(className: string, text: string, onClick: () => void): HTMLElement {
  const made = create('button', className, text);
  made.addEventListener('click', onClick);
  return made;
}

function remark(className: string, ...parts: HTMLElement[]): HTMLElement {
  const box = create('div', `remark ${className}`);
  box.append(...parts);
  return box;
}

function warningRemark({ text, input }: Warning, page: Page): HTMLElement {
  const box = remark('warning', create('p', '', text));
  if (input) {
    const take = () => {
      copy(input);
      page.check.noteCopied(input);
    };
    box.append(actionButton('quiet', tr('Copy its input'), take));
  }
  return box;
}

function remarksOf({ test, failure, notes }: Report, page: Page): HTMLElement[] {
  const patterns = test.steps?.length ? [] : (test.patterns ?? []); // The steps say more.
  const plain = [failure?.cause ?? '', ...patterns.map(({ text }) => text)];
  const paragraphs = (texts: string[], className: string) =>
    texts.filter(Boolean).map((text) => create('p', className, text));
  return [
    ...(failure?.mistakes ?? []).map(({ text, hint }) =>
      remark('mistake', create('strong', '', text), create('p', '', hint)),
    ),
    ...paragraphs(plain, ''),
    ...test.warnings.map((warning) => warningRemark(warning, page)),
    ...paragraphs(notes.split('\n'), 'help'),
  ];
}

/** A unified diff with no context, in which each hunk's header becomes its line's number. */
function differenceLines(difference: string): HTMLElement[] {
  return difference
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [, start] = /^@@ \S+ \+(\d+)/.exec(line) ?? [];
      return start
        ? create('span', 'place', tr('Line %d', start))
        : create(
            line.startsWith('+') ? 'ins' : 'del',
            '',
            `${line[0] ?? ''} ${line.slice(1).trim()}`,
          );
    });
}

export class ReportView {
  private readonly failingCase: FailingCase;
  private readonly stepper: Stepper;

  constructor(
    private readonly page: Page,
    private readonly goToLine: (line: number) => void,
    lightLine: (line: number | undefined) => void,
  ) {
    this.failingCase = new FailingCase(page);
    this.stepper = new Stepper((step) => {
      this.failingCase.showStep(step?.index);
      lightLine(step?.line);
    }, goToLine);
    button('fix-show', () => {
      element('source-fix').hidden = true;
      element('source-fix-shown').hidden = false;
      element('source-fix-shown').focus();
    });
  }

  show(report: Report | undefined, source: string): void {
    const verdict = report?.test.verdict ?? '';
    setText(element('source-verdict'), verdict);
    element('source-headline').className = verdict === 'AC' ? 'good' : verdict && 'bad';
    setText(element('source-title'), report?.title ?? '');
    setText(element('source-scope'), report ? describeScope(report) : '');
    element('source-report').hidden = !report;
    this.failingCase.show(report);
    this.stepper.show(report, source);
    if (report) {
      element('source-summary').replaceChildren(...withCode(summarise(report)).filter(Boolean));
      element('source-lines').replaceChildren(
        ...marksOf(report).map((mark) => this.lineItem(mark)),
      );
      element('source-remarks').replaceChildren(...remarksOf(report, this.page));
      setText(element('shortfall-text'), report.failure?.shortfall.trim() ?? '');
      element('source-shortfall').hidden = !report.failure?.shortfall;
      this.showFix(report);
      this.showMessages(report);
    }
  }

  private lineItem({ line, kind, text }: Mark): HTMLElement {
    const link = actionButton('', tr('Line %d', line), () => this.goToLine(line));
    return remark(`line ${kind}`, link, paragraph(text));
  }

  private showFix({ test: { difference = '', fixed } }: Report): void {
    setText(
      element('fix-promise'),
      fixed
        ? tr('A small change passes the whole test. Try to find it first.')
        : tr('A small change makes every answer right, but not fast enough. Try to find it first.'),
    );
    element('source-fix').hidden = difference === '';
    element('source-fix-shown').hidden = true;
    element('fix-difference').replaceChildren(...differenceLines(difference));
  }

  /** Warnings are left out: they mislead more often than they help. */
  private showMessages({ test, messages, errors }: Report): void {
    const details = find('source-compiler', HTMLDetailsElement);
    details.hidden = test.verdict !== 'CE';
    details.open = errors.length === 0;
    setText(element('source-messages'), messages);
  }
}
