// Keeps one worker answering the cases, the chosen one first.
//
// Each case gets a small amount of work, and those that need more queue up again for a larger
// amount. So a hard case never holds up the easy ones, and the last one left runs without a limit.

import { Lane } from '../engine/lane';
import { type Answer, type Case, JUDGE_THROWS, NO_LIMIT } from '../engine/types';

const FIRST_WORK = 2_000_000;
const WORK_GROWTH = 8;
// The bounds on show are those of the last try that ended, and the first may end before any route.
const LIMITED_TRIES = 2;
const BATCH_CASES = 1000;
const BATCH_CELLS = 500_000;

export interface Entry extends Case {
  answer?: Answer;
  /** What the latest search knew when it ran out of work. */
  soFar?: Answer;
  /** How often that has happened. */
  tries: number;
}

export function entryOf({ board, text, fitsJudge }: Case): Entry {
  return { board, text, fitsJudge, tries: 0 };
}

export class Answers {
  /** Whether the user has stopped the search. */
  stopped = false;

  private readonly lane = new Lane();
  private queue = new Set<Entry>();
  private chosen: Entry | undefined;
  private maxThrows = JUDGE_THROWS;

  constructor(
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get unanswered(): number {
    return this.queue.size;
  }

  get busy(): boolean {
    return !this.stopped && this.queue.size > 0;
  }

  /** Takes on those of the entries that have no answer yet. */
  start(entries: readonly Entry[], chosen: Entry | undefined, maxThrows: number): void {
    this.queue = new Set(entries.filter((entry) => !entry.answer));
    this.chosen = chosen;
    this.maxThrows = maxThrows;
    this.setStopped(false);
  }

  /** Only a case that has had no turn yet interrupts the search. */
  choose(entry: Entry | undefined): void {
    this.chosen = entry;
    if (entry && this.queue.has(entry) && entry.tries === 0) {
      this.restart();
    }
  }

  setStopped(stopped: boolean): void {
    this.stopped = stopped;
    this.restart();
  }

  private restart(): void {
    this.lane.cancel();
    this.onChange();
    this.work().catch((error: unknown) => {
      this.setStopped(true);
      this.onError(error);
    });
  }

  private async work(): Promise<void> {
    while (this.busy && (await this.answer(this.nextBatch()))) {
      this.onChange();
    }
  }

  /** Cases that have had equally many tries. */
  private nextBatch(): Entry[] {
    const { chosen, queue } = this;
    const [head] = queue;
    if (chosen && head && queue.has(chosen) && chosen.tries <= head.tries) {
      return [chosen];
    }
    const batch: Entry[] = [];
    let cells = 0;
    for (const entry of queue) {
      if (batch.length === BATCH_CASES || cells > BATCH_CELLS || entry.tries !== head?.tries) {
        break;
      }
      batch.push(entry);
      cells += entry.board.cells.length;
    }
    return batch;
  }

  /** False if the job was cancelled. */
  private async answer(batch: Entry[]): Promise<boolean> {
    const tries = batch[0]?.tries ?? 0;
    const isLast = this.queue.size === 1 && tries >= LIMITED_TRIES;
    const work = isLast ? NO_LIMIT : FIRST_WORK * WORK_GROWTH ** tries;
    const boards = batch.map((entry) => entry.board);
    const answers = await this.lane.run('answer', [boards, { maxThrows: this.maxThrows, work }]);
    batch.forEach((entry, at) => {
      const answer = answers?.[at];
      if (answer) {
        this.record(entry, answer);
      }
    });
    return answers !== undefined;
  }

  private record(entry: Entry, answer: Answer): void {
    this.queue.delete(entry);
    if (answer.reason === 'work-limit') {
      entry.soFar = answer;
      entry.tries++;
      this.queue.add(entry);
    } else {
      entry.answer = answer;
    }
  }
}
