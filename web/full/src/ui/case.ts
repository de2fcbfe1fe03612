// The input that the program fails on: its board drawn, and the two outputs.

import { BoardView } from '../../../src/board/view';
import { type Board, JUDGE_THROWS } from '../../../src/engine/types';
import { casesIn } from '../../../src/model/pasting';
import type { Page } from '../../../src/page';
import { boardLabel, captionOf } from '../../../src/text/words';
import { button, element, setText } from '../../../src/ui/dom';
import { pictureOf } from '../../../src/ui/mode';
import { Task } from '../../../src/ui/task';
import { copy } from '../../../src/ui/transfer';
import type { Report } from '../tester/report';

const DRAWING_LIMITS = { maxThrows: JUDGE_THROWS, work: 1e8 };
const MOST_SHOWN_CHARACTERS = 4000;

const excerpt = (text: string) =>
  text.length > MOST_SHOWN_CHARACTERS ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}…` : text;

export class FailingCase {
  private readonly view = new BoardView(element('source-board'));
  private readonly drawing = new Task(() => undefined);
  private input = '';
  private board: Board | undefined;

  constructor(private readonly page: Page) {
    button('source-play', () => this.board && page.play(this.board));
    button('source-copy', () => {
      copy(this.input);
      page.check.noteCopied(this.input);
    });
  }

  show(report: Report | undefined): void {
    const input = report?.test.input ?? '';
    element('source-case').hidden = input === '';
    setText(element('source-input'), excerpt(input));
    setText(element('source-expected'), excerpt(report?.test.expected ?? ''));
    setText(element('source-actual'), excerpt(report?.test.actual ?? ''));
    if (input !== this.input) {
      this.input = input;
      this.page.check.noteReported(input);
      this.draw(report?.failure?.shownCase ?? 0);
    }
  }

  private draw(index: number): void {
    const board = (this.board = casesIn(this.page.library, this.input)[index]?.board);
    this.drawing.cancel();
    this.view.show(board && { board });
    setText(element('source-caption'), '');
    if (board) {
      this.view.element.setAttribute('aria-label', boardLabel(board));
      this.drawing.start(
        (lane) => lane.run('explain', [board, DRAWING_LIMITS]),
        (scene) => {
          this.view.show(pictureOf(board, scene));
          setText(element('source-caption'), captionOf(scene, board));
        },
      );
    }
  }
}
