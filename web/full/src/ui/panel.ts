// Testing a source in the page: the editor, its buttons, and the course of a test.

import type { Puzzle } from '../../../src/engine/types';
import type { Page } from '../../../src/page';
import { language, onLanguageChange, tr } from '../../../src/text/tr';
import { button, element, find, setMessage, setText } from '../../../src/ui/dom';
import { acceptFiles, notify } from '../../../src/ui/transfer';
import { DownloadError } from '../offline/download';
import { gapIn } from '../problem/gaps';
import type { Report } from '../tester/report';
import { COMPILER_BYTES, Session, type SessionEnd, type SessionListener } from '../tester/session';
import type { TestRequest } from '../tester/tester';
import type { Editor } from './editor';
import { Desk } from './problem/desk';
import { placeFault } from './problem/shape-help';
import { marksOf, ReportView } from './report';
import { type Activity, adviceFor, describeActivity, type Notice } from './wording';

const SEARCH_SECONDS = 60; // twice the command line's, as all is slower here
const LONGER_SEARCH_FACTOR = 4;
const MOST_SOURCE_CHARACTERS = 1 << 20;

function noticeOfError(error: unknown): Notice {
  const detail = error instanceof Error ? error.message : String(error);
  return { kind: error instanceof DownloadError ? 'not-downloaded' : 'broken', detail };
}

export class SourcePanel {
  private readonly session = new Session();
  private readonly desk: Desk;
  private readonly editor: Editor;
  private readonly reportView: ReportView;

  /** What the latest test was asked, and how far it has come. */
  private tested: Omit<TestRequest, 'language'> | undefined;
  private running: AbortController | undefined;
  private activity: Activity | undefined;
  private report: Report | undefined;
  private litLine: number | undefined;
  private notice: Notice | undefined = { kind: 'welcome' };

  constructor(page: Page) {
    const onChange = () => {
      if (!this.report && !this.running) {
        this.notice = { kind: 'welcome' }; // Any other was about the text before.
      }
      this.render();
    };
    this.desk = new Desk(this.session, onChange, () => this.start());
    this.editor = this.desk.source.editor;
    const goTo = (line: number) => {
      this.desk.turnTo('source');
      this.editor.goTo(line);
    };
    this.reportView = new ReportView(page, goTo, (line) => this.light(line));

    button('check-source', () => this.start());
    button('as-other', () => this.desk.turnTo('reference'));
    button('problem-example', () => {
      this.desk.openExample();
      this.start();
    });
    button('as-bone', () => this.start('bone'));
    button('as-curling', () => this.start('curling'));
    button('source-stop', () => {
      this.finish({ kind: this.report ? 'search-stopped' : 'stopped' });
      element('check-source').focus({ preventScroll: true });
    });
    button('fix-apply', () => {
      this.editor.replace(this.report?.mended ?? this.editor.read());
      this.start(this.tested?.puzzle);
    });
    button('search-longer', () => this.start(this.tested?.puzzle, this.longerSeconds));
    acceptFiles('program', ({ text }) => this.open(text));
    page.onSource = (text) => this.open(text);
    onLanguageChange(() => this.translate());
    this.reportView.show(undefined, '');
    this.render();
  }

  private get isStale(): boolean {
    return this.editor.text !== this.tested?.source;
  }

  private get longerSeconds(): number {
    return (this.tested?.searchSeconds ?? SEARCH_SECONDS) * LONGER_SEARCH_FACTOR;
  }

  private light(line: number | undefined): void {
    if (line && line !== this.litLine) {
      this.desk.turnTo('source');
    }
    this.litLine = line;
    this.editor.light(this.isStale ? undefined : line);
  }

  private open(text: string): void {
    if (text.includes('\0') || text.length > MOST_SOURCE_CHARACTERS) {
      notify(tr('That file is not source code. Open the .c or .cpp file.'));
    } else {
      this.desk.open(text);
      element('source-card').scrollIntoView({ block: 'nearest' });
      element('check-source').focus({ preventScroll: true });
    }
  }

  /** The tester writes its sentences as it goes, so they take another test to translate. */
  private translate(): void {
    if (this.tested && (this.report || this.running || this.notice?.kind === 'problem-fault')) {
      this.test(this.tested);
    }
    this.render();
  }

  private start(puzzle?: Puzzle, searchSeconds = SEARCH_SECONDS): void {
    const source = this.editor.read();
    const { problem } = this.desk;
    const gap = problem && gapIn(problem, source);
    this.desk.reference.editor.mark([]);
    if (source.trim() === '') {
      this.show(undefined);
      this.finish({ kind: 'empty' });
      this.desk.turnTo('source');
      this.editor.focus();
    } else if (gap) {
      this.show(undefined);
      this.finish({ kind: 'gap', gap });
      this.desk.turnTo(gap.part);
      bringResultIntoView();
    } else {
      this.desk.turnTo('source');
      this.test({ source, puzzle, problem, searchSeconds });
      bringResultIntoView();
    }
  }

  private test(asked: Omit<TestRequest, 'language'>): void {
    this.running?.abort();
    const { signal } = (this.running = new AbortController());
    this.tested = asked;
    this.notice = undefined;
    this.show(undefined);

    const setActivity = (activity: Activity) => {
      if (!signal.aborted) {
        this.activity = activity;
        this.render();
      }
    };
    const listener: SessionListener = {
      onDownload: (count) =>
        setActivity({ stage: count < COMPILER_BYTES ? 'downloading' : 'starting', count }),
      onProgress: setActivity,
      onReport: (report) => this.show(report),
    };
    setActivity({ stage: 'starting', count: 0 });
    const request = { ...asked, language: language() };
    void this.session
      .test(request, listener, signal)
      .then((end) => this.noticeOf(end), noticeOfError)
      .then((notice) => signal.aborted || this.finish(notice));
  }

  /** Also turns to the tab that is at fault, if that is not the source. */
  private noticeOf(end: SessionEnd): Notice | undefined {
    if (typeof end === 'string') {
      return end === 'done' ? undefined : { kind: end };
    }
    const [, ofShape] = /^shape:(.*)/s.exec(end.text) ?? [];
    if (ofShape) {
      this.desk.turnTo('shape');
      const text = `${tr('Shape')} · ${placeFault(ofShape).text}`;
      return { kind: 'problem-fault', fault: { text } };
    }
    this.desk.turnTo('reference');
    const errors = end.errors?.slice(0, 1) ?? [];
    this.desk.reference.editor.mark(errors.map((error) => ({ ...error, kind: 'fault' })));
    return { kind: 'problem-fault', fault: end };
  }

  private finish(notice: Notice | undefined): void {
    this.running?.abort();
    this.running = this.activity = undefined;
    this.notice = notice;
    this.render();
  }

  private show(report: Report | undefined): void {
    const isFirst = !this.report;
    this.report = report;
    this.reportView.show(report, this.tested?.source ?? '');
    if (!this.isStale) {
      this.editor.mark(report ? marksOf(report) : []);
    }
    this.render();
    if (report && isFirst) {
      bringResultIntoView();
    }
  }

  private render(): void {
    const { report, notice, activity } = this;
    const { isOther, problem } = this.desk;
    const isOutdated = !this.desk.holds(this.tested?.problem);
    const outdated = isOutdated ? tr('The problem has changed since this test.') : '';
    const stale = this.isStale ? tr('The source has changed since this test.') : outdated;
    setMessage(element('source-stale'), stale);
    element('fix-apply').hidden = this.isStale;
    const longer = tr('Search for up to %d minutes', this.longerSeconds / 60);
    setMessage(element('search-longer'), report?.test.search_out_of_time ? longer : '');
    showActivity(activity);
    const isWelcome = notice?.kind === 'welcome';
    showNotice(isWelcome && isOther ? { kind: 'welcome-other' } : notice);
    // The example would not agree with the user's tests.
    const isAtStart = isWelcome || notice?.kind === 'empty' || notice?.kind === 'gap';
    element('problem-example').hidden = !isAtStart || problem?.tests.length !== 0;

    // A failure may come of a wrong guess at the puzzle.
    const asked = notice?.kind === 'unknown-puzzle';
    const guess = report?.failure?.isWrongAnswer
      ? undefined
      : report?.failure && report.test.puzzle;
    element('as-bone').hidden = !asked && guess !== 'curling';
    element('as-curling').hidden = !asked && guess !== 'bone';
    element('as-other').hidden = isOther || !(asked || Boolean(guess) || isWelcome);
  }
}

/** On a phone the result lies below the editor. */
function bringResultIntoView(): void {
  const { top } = element('findings').getBoundingClientRect();
  if (top > 0.6 * innerHeight) {
    scrollBy({ top: top - 0.35 * innerHeight });
  }
}

function showActivity(activity: Activity | undefined): void {
  element('source-progress').hidden = !activity;
  setText(element('source-stage'), activity ? describeActivity(activity) : '');
  const meter = find('source-meter', HTMLProgressElement);
  if (activity?.stage === 'downloading') {
    meter.value = activity.count / COMPILER_BYTES;
  } else {
    meter.removeAttribute('value');
  }
}

function showNotice(notice: Notice | undefined): void {
  const advice = notice && adviceFor(notice);
  element('source-advice').hidden = !advice;
  setMessage(element('source-advice-title'), advice?.title ?? '');
  setMessage(element('source-advice-text'), advice?.text ?? '');
  setMessage(element('source-command'), advice?.command ?? '');
}
