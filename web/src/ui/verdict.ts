// The chosen case's number, its answer and the reason for it.

import { NO_LIMIT } from '../engine/types';
import type { Entry } from '../model/answers';
import type { Workspace } from '../model/workspace';
import { plural, sentences, tr } from '../text/tr';
import { boundsOf, captionOf } from '../text/words';
import { answerLine } from './cases';
import { button, element, field, setEnabled, setText, setValue } from './dom';
import type { Stage } from './stage';

/** A search that ends sooner than this is never mentioned, so that nothing flickers. */
const PATIENCE_MILLISECONDS = 250;

/** What a player may know of an answered case: neither its route nor its reason. */
function challengeOf({ board, answer }: Entry): string {
  const moves = answer?.route.length ?? 0;
  if (answer?.status !== 'solved') {
    return tr('No route wins here. Try it, and see why.');
  }
  return board.puzzle === 'bone'
    ? tr('This level can be won. Can you find the way?')
    : tr('This level can be won in %d throw%s. Can you match that?', moves, plural(moves));
}

export class VerdictPanel {
  private readonly number = field('case-number');
  private readonly previous = button('case-previous', () => this.step(-1));
  private readonly next = button('case-next', () => this.step(1));
  private readonly stop = button('stop', () => this.toggleSearch());
  private readonly lift = button('lift-limit', () => {
    this.workspace.setMaxThrows(NO_LIMIT);
    element('board').focus();
  });
  private readonly reveal = button('reveal', () => {
    this.stage.enter('watch');
    element('board').focus();
  });
  private patienceTimer: number | undefined;
  private slow = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly stage: Stage,
  ) {
    this.number.addEventListener('input', () => {
      if (Number.isInteger(this.number.valueAsNumber)) {
        workspace.choose(this.number.valueAsNumber - 1);
      }
    });
    this.number.addEventListener('keydown', ({ key }) => key === 'Enter' && stage.reveal());
    this.number.addEventListener('blur', () => this.render());
    workspace.subscribe(() => this.render());
  }

  private get searching(): boolean {
    return this.workspace.answers.busy || this.workspace.explainer.busy;
  }

  private step(stride: number): void {
    this.workspace.choose(this.workspace.view.chosen + stride);
  }

  private toggleSearch(): void {
    const { answers, explainer } = this.workspace;
    const stopping = this.searching;
    if (stopping) {
      explainer.stop();
    } else {
      explainer.resume();
    }
    answers.setStopped(stopping);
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

  private whyNoCase(): string {
    const {
      remarks: { fault },
      view,
    } = this.workspace;
    return fault
      ? tr('Case %d cannot be read: see line %d of the input.', view.chosen + 1, fault.line)
      : tr(
          'There is no case yet. Paste an input file, pick an example, or make a level under Edit.',
        );
  }

  private whyNoAnswer({ board, answer }: Entry): string {
    const {
      answers,
      explainer: { scene },
    } = this.workspace;
    const bounds = scene && this.stage.mode !== 'play' ? boundsOf(scene, board) : '';
    if (answer) {
      return sentences(tr('The search ran out of memory.'), bounds);
    }
    if (!answers.busy) {
      return sentences(tr('Stopped before the end.'), bounds);
    }
    return sentences(this.slow ? tr('Searching…') : '', bounds);
  }

  private reason(): string {
    const { entry, explainer, reading } = this.workspace;
    if (reading) {
      return this.slow ? tr('Reading…') : '';
    }
    if (!entry) {
      return this.whyNoCase();
    }
    if (!entry.answer || entry.answer.status === 'unknown') {
      return this.whyNoAnswer(entry);
    }
    if (this.stage.mode === 'play') {
      return challengeOf(entry);
    }
    if (explainer.scene) {
      return captionOf(explainer.scene, entry.board);
    }
    if (!explainer.busy) {
      return tr('Stopped before the reason was found.');
    }
    return this.slow ? tr('The answer is certain. Looking for its reason…') : '';
  }

  private render(): void {
    const { entry, answers, explainer, reading } = this.workspace;
    const { searching } = this;
    this.timeSearch(reading || searching);

    const line = answerLine(this.workspace, entry);
    const status = line ? (entry?.answer?.status ?? 'unknown') : undefined;
    const answer = element('answer');
    setText(answer, line);
    answer.className = status ?? (this.slow ? 'waiting' : '');
    setText(element('reason'), this.reason());

    const unfinished = answers.unanswered > 0 || (entry !== undefined && !explainer.scene);
    const stoppable = this.slow || document.activeElement === this.stop;
    this.stop.hidden = reading || !(searching ? stoppable : unfinished);
    setText(this.stop, searching ? tr('Stop') : tr('Resume'));

    const playing = this.stage.mode === 'play';
    this.lift.hidden = explainer.scene?.reason !== 'throw-limit';
    const offer = status === 'solved' ? tr('Show the solution') : tr('Show why');
    setText(this.reveal, offer);
    this.reveal.hidden = !playing || !status || status === 'unknown';
    this.renderPicker();
  }

  private renderPicker(): void {
    const {
      entries,
      view: { chosen },
    } = this.workspace;
    const count = Math.max(entries.length, chosen + 1);
    element('case-picker').hidden = count < 2;
    this.number.max = String(count);
    this.number.style.width = `${String(count).length + 2}ch`;
    setValue(this.number, chosen + 1);
    setText(element('case-total'), `/ ${count}`);
    setEnabled(this.previous, chosen > 0);
    setEnabled(this.next, chosen + 1 < entries.length);
  }
}
