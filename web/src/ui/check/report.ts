// What the check found: the verdict, the first wrong case drawn, and the likely mistake.

import type { Picture } from '../../board/picture';
import { BoardView } from '../../board/view';
import type { Library } from '../../engine/library';
import type { Board } from '../../engine/types';
import type { Doubt, Finding } from '../../model/finding';
import type { Test } from '../../model/tests';
import { tr } from '../../text/tr';
import { boardLabel, boardSize, captionOf } from '../../text/words';
import { create, element, setMessage, setText } from '../dom';
import { pictureOf } from '../mode';
import { nameOf, notesOf, summaryOf } from './summary';

const PREVIEW_LENGTH = 200;

export class ReportPanel {
  private readonly view = new BoardView(element('report-board'));
  private shown: Finding | Doubt | undefined;

  constructor(private readonly library: Library) {}

  /** The text stands in for a finding that is not there yet. */
  wait(text: string): void {
    this.shown = undefined;
    this.showTitle(text, '');
  }

  ask(doubt: Doubt, onAnswer: (test: Test) => void): void {
    if (doubt === this.shown) {
      return;
    }
    this.wait(tr('Which input did your program run on?'));
    this.shown = doubt;
    element('report-title').className = 'unsure';
    element('report-question').hidden = false;
    element('report-candidates').replaceChildren(
      ...doubt.candidates.map((test) => {
        const name = nameOf(test);
        const answer = create('button', '', name.charAt(0).toUpperCase() + name.slice(1));
        answer.title = test.text.slice(0, PREVIEW_LENGTH);
        answer.addEventListener('click', () => onAnswer(test));
        return answer;
      }),
    );
  }

  show(finding: Finding): void {
    if (finding === this.shown) {
      return;
    }
    this.shown = finding;
    const { report } = finding;
    const { title, tone, why, blame } = summaryOf(finding);
    const blamesCase = blame === 'sure';
    this.showTitle(title, tone);
    setMessage(element('report-why'), why);
    setText(element('report-notes'), notesOf(finding));
    element('report-lines').hidden =
      !blamesCase && (report.fault !== 'not-an-answer' || finding.paste.isSource);
    setText(element('report-expected'), report.expected || tr('(nothing)'));
    setText(element('report-actual'), report.actual || tr('(nothing)'));
    element('mistake').hidden =
      !blamesCase || !('mistake' in report || report.fault === 'wrong-answer');
    this.showMistake(finding);
    this.showCase(blame ? report.board : undefined, finding);
  }

  private showTitle(text: string, tone: string): void {
    setText(element('report-title'), text);
    element('report-title').className = tone;
    element('report-question').hidden = true;
    element('report-details').hidden = tone === '';
  }

  private showMistake({ report, test }: Finding): void {
    const [name, advice, evidence] = [
      element('mistake-name'),
      element('mistake-advice'),
      element('mistake-evidence'),
    ];
    const triedTraps = test.kind === 'traps';
    element('try-traps').hidden = 'mistake' in report || triedTraps;
    if ('mistake' in report) {
      const { behaviour, mistake, agreed, probes } = report;
      setText(name, tr('Your program behaves like one that %s.', behaviour));
      setText(advice, report.advice);
      setMessage(
        evidence,
        tr(
          'It agrees with the known mistake “%s” on %d of the %d cases where either is wrong.',
          mistake,
          agreed,
          probes,
        ),
      );
    } else {
      setText(name, tr('No known mistake matches this output.'));
      setText(
        advice,
        triedTraps
          ? tr(
              'Trace your program on the case below, or have its source tested, as described at the top of this page.',
            )
          : tr('Try “Traps for known mistakes”: those cases are made to tell the mistakes apart.'),
      );
      setMessage(evidence, '');
    }
  }

  private pictureOfRoute(board: Board, route: string): Picture {
    const replay = this.library.replay(board, route);
    const time = replay.stops.length;
    const refused = (['U', 'D', 'L', 'R'] as const).find((letter) => letter === route[time]);
    return { board, replay, time, fallsShort: true, refused };
  }

  private showCase(board: Board | undefined, { report: { route }, scene }: Finding): void {
    element('report-case').hidden = !board;
    this.view.show(board && (route ? this.pictureOfRoute(board, route) : pictureOf(board, scene)));
    if (board) {
      this.view.element.setAttribute('aria-label', boardLabel(board));
      const caption = scene ? captionOf(scene, board) : '';
      setText(element('report-size'), boardSize(board));
      setText(
        element('report-reason'),
        route ? tr('This is your route, as far as it is legal.') : caption,
      );
    }
  }
}
