// The input that the program fails on: its board drawn, and the two outputs.

import type { Picture } from '../../../src/board/picture';
import { BoardView } from '../../../src/board/view';
import { type Board, JUDGE_THROWS } from '../../../src/engine/types';
import { casesIn } from '../../../src/model/pasting';
import type { Page } from '../../../src/page';
import { tr } from '../../../src/text/tr';
import { boardLabel, captionOf } from '../../../src/text/words';
import { button, element, setText } from '../../../src/ui/dom';
import { pictureOf } from '../../../src/ui/mode';
import { Task } from '../../../src/ui/task';
import { copy } from '../../../src/ui/transfer';
import type { Report } from '../tester/report';
import { excerpt, showOutput } from './outputs';
import { Search } from './run/search';

const DRAWING_LIMITS = { maxThrows: JUDGE_THROWS, work: 1e8 };

export class FailingCase {
  private readonly view = new BoardView(element('source-board'));
  private readonly drawing = new Task(() => undefined);
  private input = '';
  private board: Board | undefined;
  private isOnlyCase = true;
  /** What is drawn while the user is not stepping. */
  private resting: Picture | undefined;
  private search: Search | undefined;
  private step: number | undefined;

  constructor(private readonly page: Page) {
    button('source-play', () => this.board && page.play(this.board));
    button('source-copy', () => {
      copy(this.input);
      if (this.board) {
        page.check.noteCopied(this.input);
      }
    });
  }

  show(report: Report | undefined): void {
    const input = report?.test.input ?? '';
    element('source-case').hidden = input === '';
    setText(element('source-input'), excerpt(input));
    setText(
      element('source-file'),
      report?.test.file ? tr('Input, from %s', report.test.file) : tr('Input'),
    );
    for (const side of ['expected', 'actual'] as const) {
      const line = report?.failure?.mismatch?.[side];
      showOutput(element(`source-${side}`), report?.test[side] ?? '', line);
    }
    if (input !== this.input) {
      this.input = input;
      const boards = report?.test.puzzle ? input : '';
      this.page.check.noteReported(boards);
      this.draw(boards, report?.failure?.shownCase ?? 0);
    }
    const { board, page, isOnlyCase } = this;
    this.search = board && report?.run && new Search(report.run, board, page.library, isOnlyCase);
  }

  /** Draws the search at a step of the recorded run; or, with none, the right answer again. */
  showStep(index: number | undefined): void {
    this.step = index;
    this.view.show(index === undefined ? this.resting : this.search?.pictureAt(index));
  }

  private draw(input: string, index: number): void {
    const cases = casesIn(this.page.library, input);
    const board = (this.board = cases[index]?.board);
    this.isOnlyCase = cases.length === 1;
    element('source-case').classList.toggle('boardless', !board);
    this.drawing.cancel();
    this.resting = board && { board };
    this.showStep(undefined);
    setText(element('source-caption'), '');
    if (board) {
      this.view.element.setAttribute('aria-label', boardLabel(board));
      this.drawing.start(
        (lane) => lane.run('explain', [board, DRAWING_LIMITS]),
        (scene) => {
          this.resting = pictureOf(board, scene);
          this.showStep(this.step);
          setText(element('source-caption'), captionOf(scene, board));
        },
      );
    }
  }
}
