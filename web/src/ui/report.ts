// What the check found: the verdict, the first wrong case drawn, and the likely mistake.

import type { Picture } from '../board/picture';
import { BoardView } from '../board/view';
import type { Board, Replay, Report, Scene } from '../engine/types';
import { words } from '../text/language';
import { element, setMessage, setText } from './dom';
import { pictureOf } from './mode';

export interface Finding {
  readonly report: Report;
  readonly maxThrows: number;
  /** The solver's view of the wrong case, and the route that the output gave for it. */
  readonly scene?: Scene | undefined;
  readonly given?: Replay | undefined;
}

function pictureOfFinding(board: Board, { report, scene, given }: Finding): Picture {
  if (!given) {
    return pictureOf(board, scene);
  }
  const time = given.stops.length;
  const refused = (['U', 'D', 'L', 'R'] as const).find((letter) => letter === report.route[time]);
  return { board, replay: given, time, fallsShort: true, refused };
}

export class ReportPanel {
  private readonly view = new BoardView(element('report-board'));

  /** Text stands in for a finding that is not there yet. */
  show(finding: Finding | string): void {
    const title = element('report-title');
    const waiting = typeof finding === 'string';
    element('report-details').hidden = waiting;
    if (waiting) {
      setText(title, finding);
      title.className = '';
      return;
    }
    const { report } = finding;
    const right = report.fault === 'none';
    setText(title, words().reportTitle(report));
    title.className = !right ? 'bad' : report.unknown > 0 ? '' : 'good';
    setMessage(element('report-why'), right ? words().reportCaveat : words().reportWhy(report));
    element('report-lines').hidden = right;
    setText(element('report-expected'), report.expected || words().nothing);
    setText(element('report-actual'), report.actual || words().nothing);
    this.showMistake(report);
    this.showCase(finding);
  }

  private showMistake(report: Report): void {
    const named = 'mistake' in report;
    element('mistake').hidden = !named && report.fault !== 'wrong-answer';
    setText(element('mistake-name'), named ? words().mistake(report) : words().noKnownMistake);
    setMessage(element('mistake-advice'), named ? words().advice(report) : '');
    setMessage(element('mistake-evidence'), named ? words().evidence(report) : '');
  }

  private showCase(finding: Finding): void {
    const {
      report: { board },
      scene,
      given,
      maxThrows,
    } = finding;
    element('report-case').hidden = !board;
    this.view.show(board && pictureOfFinding(board, finding));
    if (board) {
      this.view.element.setAttribute('aria-label', words().boardLabel(board));
      const reason = given
        ? words().givenRoute
        : scene
          ? words().reason(scene, board, maxThrows)
          : '';
      setText(element('report-size'), words().boardSize(board));
      setText(element('report-reason'), reason);
    }
  }
}
