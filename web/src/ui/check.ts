// Check my program: hands out a test input, and judges the output that the user brings back.

import { JUDGE_THROWS, type Puzzle, type Report, type TestKind } from '../engine/types';
import { bytesOf, type Source } from '../model/source';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { button, element, field, find, menu, setEnabled, setText } from './dom';
import { type Finding, ReportPanel } from './report';
import { Task } from './task';
import { acceptFiles, copy, download } from './transfer';

const PREVIEW_LENGTH = 1500;
const TYPING_PAUSE_MILLISECONDS = 200;
/** A wrong case that takes more than this is drawn without its solution. */
const EXPLAINING_WORK = 100_000_000;

interface Test {
  readonly source: Source;
  readonly maxThrows: number;
}

export class CheckPage {
  private readonly puzzle = menu('test-puzzle');
  private readonly kind = menu('test-kind');
  private readonly seed = field('test-seed');
  private readonly output = find('output', HTMLTextAreaElement);
  private readonly making = new Task(() => this.render());
  private readonly judging = new Task(() => this.render());
  private readonly report = new ReportPanel();
  private readonly copyButton = button('test-copy', () => copy(this.test?.source.text ?? ''));
  private readonly downloadButton = button('test-download', () => {
    download('input.txt', 'text/plain', this.test?.source.text ?? '');
  });
  private readonly stop = button('check-stop', () => {
    if (this.judging.busy) {
      this.judging.cancel();
    } else {
      this.judge();
    }
  });
  private test: Test | undefined;
  private finding: Finding | undefined;
  private typingTimer: number | undefined;
  private entered = false;
  private awaitsReader = false;

  constructor(
    private readonly workspace: Workspace,
    onOpenCase: () => void,
  ) {
    element('test-options').addEventListener('change', () => this.prepare());
    this.output.addEventListener('input', () => {
      this.forget();
      this.typingTimer = window.setTimeout(() => this.judge(), TYPING_PAUSE_MILLISECONDS);
      this.render();
    });
    acceptFiles('output', ({ text }) => {
      this.output.value = text;
      this.judge();
    });
    button('report-open', () => {
      const board = this.finding?.report.board;
      if (board) {
        workspace.openBoard(board, this.test?.maxThrows);
        onOpenCase();
      }
    });
    workspace.subscribe(() => {
      if (this.awaitsReader && !workspace.reading) {
        this.prepare();
      }
      this.render();
    });
  }

  /** Called each time that the page is shown. */
  enter(): void {
    if (!this.entered) {
      this.puzzle.value = this.workspace.entry?.board.puzzle ?? 'bone';
    }
    if (!this.entered || this.usesOwnInput) {
      this.prepare();
    }
    this.entered = true;
  }

  private get usesOwnInput(): boolean {
    return this.kind.value === 'own';
  }

  private forget(): void {
    clearTimeout(this.typingTimer);
    this.typingTimer = this.finding = undefined;
    this.judging.cancel();
  }

  private prepare(): void {
    this.test = undefined;
    this.awaitsReader = this.usesOwnInput && this.workspace.reading;
    this.making.cancel();
    this.forget();
    const use = (source: Source, maxThrows: number) => {
      this.test = { source, maxThrows };
      this.judge();
    };
    const { editable: whole, source, answers, entry } = this.workspace;
    if (!this.usesOwnInput && this.seed.reportValidity()) {
      const values = [
        this.puzzle.value as Puzzle,
        this.kind.value as TestKind,
        this.seed.valueAsNumber,
      ] as const;
      this.making.start(
        (lane) => lane.run('makeTest', [...values]),
        (text) => use({ text }, JUDGE_THROWS),
      );
    } else if (this.usesOwnInput && whole) {
      use(source, entry?.board.puzzle === 'curling' ? answers.maxThrows : JUDGE_THROWS);
    }
  }

  private judge(): void {
    const { test } = this;
    const output = this.output.value;
    this.forget();
    if (!test || output.trim() === '') {
      return;
    }
    const { maxThrows } = test;
    this.judging.start(
      async (lane) => {
        const report: Report | undefined = await lane.run('check', [
          bytesOf(test.source),
          output,
          maxThrows,
        ]);
        if (!report?.board) {
          return report && { report, maxThrows };
        }
        const scene = await lane.run('explain', [
          report.board,
          { maxThrows, work: EXPLAINING_WORK },
        ]);
        const given = report.route
          ? this.workspace.library.replay(report.board, report.route)
          : undefined;
        return { report, maxThrows, scene, given };
      },
      (finding) => {
        this.finding = finding;
      },
    );
  }

  private render(): void {
    const { test, finding } = this;
    const own = this.usesOwnInput;
    element('test-puzzle-field').hidden = own;
    element('test-seed-field').hidden = own || this.kind.value === 'traps';
    const text =
      test?.source.text ?? (own ? words().noOwnInput : this.making.busy ? words().generating : '');
    setText(
      element('test-preview'),
      text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text,
    );
    setEnabled(this.copyButton, test !== undefined);
    setEnabled(this.downloadButton, test !== undefined);

    const unjudged = test !== undefined && !finding && this.output.value.trim() !== '';
    const working = this.judging.busy || this.typingTimer !== undefined;
    this.stop.hidden = !unjudged || this.typingTimer !== undefined;
    setText(this.stop, working ? words().stop : words().resume);
    this.report.show(
      finding ??
        (!unjudged ? words().awaitingOutput : working ? words().checking : words().stopped),
    );
  }
}
