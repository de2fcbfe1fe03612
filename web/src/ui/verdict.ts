// The chosen case's number, its answer and the reason for it.

import { NO_LIMIT } from '../engine/types';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { answerLine } from './cases';
import { button, element, field, setEnabled, setText, setValue } from './dom';

/** A search that ends sooner than this is never mentioned, so that nothing flickers. */
const PATIENCE_MILLISECONDS = 250;

export class VerdictPanel {
  private readonly number = field('case-number');
  private readonly previous = button('case-previous', () =>
    this.workspace.choose(this.workspace.chosen - 1),
  );
  private readonly next = button('case-next', () =>
    this.workspace.choose(this.workspace.chosen + 1),
  );
  private readonly stop = button('stop', () => {
    const { answers } = this.workspace;
    if (answers.busy) {
      answers.stop();
    } else {
      answers.resume();
    }
  });
  private readonly lift = button('lift-limit', () => {
    this.workspace.setMaxThrows(NO_LIMIT);
    element('board').focus();
  });
  private patienceTimer: number | undefined;
  private slow = false;

  constructor(private readonly workspace: Workspace) {
    this.number.addEventListener('input', () => {
      if (Number.isInteger(this.number.valueAsNumber)) {
        workspace.choose(this.number.valueAsNumber - 1);
      }
    });
    this.number.addEventListener('blur', () => this.render());
    workspace.subscribe(() => this.render());
  }

  private timeSearch(working: boolean): void {
    if (working) {
      this.patienceTimer ??= window.setTimeout(() => {
        this.slow = true;
        this.render();
      }, PATIENCE_MILLISECONDS);
    } else {
      clearTimeout(this.patienceTimer);
      this.patienceTimer = undefined;
      this.slow = false;
    }
  }

  /** Undefined where the last words may stand a moment longer. */
  private reason(): string | undefined {
    const { entry, answers, reading, remarks } = this.workspace;
    if (reading) {
      return this.slow ? words().reading : undefined;
    }
    if (!entry) {
      return remarks.fault ? words().noCaseBeforeFault : words().noCases;
    }
    if (entry.answer && answers.scene) {
      return words().reason(answers.scene, entry.board, answers.maxThrows);
    }
    const least = answers.scene?.lower ?? -1;
    const bound = entry.board.puzzle === 'curling' && least > 0 ? words().throwsAtLeast(least) : '';
    if (!answers.busy) {
      return words().sentences(words().stopped, bound);
    }
    return this.slow ? words().sentences(words().solving, bound) : undefined;
  }

  private render(): void {
    const { entry, entries, chosen, answers, reading } = this.workspace;
    this.timeSearch(reading || answers.busy);

    const line = answerLine(this.workspace, entry);
    const answer = element('answer');
    setText(answer, line);
    answer.className = line ? (entry?.answer?.status ?? 'unknown') : this.slow ? 'waiting' : '';
    const reason = this.reason();
    if (reason !== undefined) {
      setText(element('reason'), reason);
    }

    const resumable =
      entry !== undefined && !answers.busy && (answers.unanswered > 0 || !answers.scene);
    this.stop.hidden =
      reading ||
      !(resumable || (answers.busy && (this.slow || document.activeElement === this.stop)));
    setText(this.stop, resumable ? words().resume : words().stop);
    this.lift.hidden = answers.scene?.reason !== 'throw-limit';

    element('case-picker').hidden = entries.length < 2;
    this.number.max = String(entries.length);
    this.number.style.width = `${String(entries.length).length + 2}ch`;
    setValue(this.number, chosen + 1);
    setText(element('case-total'), `/ ${entries.length}`);
    setEnabled(this.previous, chosen > 0);
    setEnabled(this.next, chosen + 1 < entries.length);
  }
}
