// Keeps one worker answering the cases, the chosen one first.
//
// Each case gets a small amount of work, and those that need more queue up again for a larger
// amount. So a hard case never holds up the easy ones, and the last one left runs without a limit.

import { Lane } from '../engine/lane';
import { type Answer, type Case, JUDGE_THROWS, NO_LIMIT, type Scene } from '../engine/types';

const FIRST_WORK = 2_000_000;
const WORK_GROWTH = 8;
const BATCH_CASES = 1000;
const BATCH_CELLS = 500_000;

export interface Entry extends Case {
  answer?: Answer;
  /** How often it has run out of work. */
  tries: number;
}

export class Answers {
  maxThrows = JUDGE_THROWS;
  /** Of the chosen case. Until that has its answer, this is what is known so far. */
  scene: Scene | undefined;
  /** Whether the user has stopped the search. */
  stopped = false;

  private readonly lane = new Lane();
  private queue = new Set<Entry>();
  private chosen: Entry | undefined;
  private wantsScene = false;

  constructor(
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  get unanswered(): number {
    return this.queue.size;
  }

  get busy(): boolean {
    return this.wantsScene || (!this.stopped && this.queue.size > 0);
  }

  /** Takes on those of the entries that have no answer yet. */
  start(entries: readonly Entry[], chosen: Entry | undefined): void {
    this.queue = new Set(entries.filter((entry) => !entry.answer));
    this.stopped = false;
    this.choose(chosen);
  }

  choose(entry: Entry | undefined): void {
    this.chosen = entry;
    this.scene = undefined;
    this.wantsScene = entry !== undefined;
    this.restart();
  }

  stop(): void {
    this.stopped = true;
    this.wantsScene = false;
    this.restart();
  }

  resume(): void {
    this.stopped = false;
    this.wantsScene = this.chosen !== undefined && !this.scene;
    this.restart();
  }

  private restart(): void {
    this.lane.cancel();
    this.onChange();
    this.work().catch((error: unknown) => {
      this.stop();
      this.onError(error);
    });
  }

  private async work(): Promise<void> {
    while (this.busy && (await this.runNextJob())) {
      this.onChange();
    }
  }

  /** False if the job was cancelled. */
  private runNextJob(): Promise<boolean> {
    const [head] = this.queue;
    if (this.chosen && this.wantsScene) {
      return this.explain(this.chosen, this.chosen.answer ? NO_LIMIT : FIRST_WORK);
    }
    const tries = head?.tries ?? 0;
    const work = this.queue.size === 1 ? NO_LIMIT : FIRST_WORK * WORK_GROWTH ** tries;
    return head && head === this.chosen
      ? this.explain(head, work)
      : this.answer(this.batchOf(tries), work);
  }

  private batchOf(tries: number): Entry[] {
    const batch: Entry[] = [];
    let cells = 0;
    for (const entry of this.queue) {
      const full = batch.length === BATCH_CASES || cells > BATCH_CELLS;
      if (full || entry === this.chosen || entry.tries !== tries) {
        break;
      }
      batch.push(entry);
      cells += entry.board.cells.length;
    }
    return batch;
  }

  private async explain(entry: Entry, work: number): Promise<boolean> {
    const scene = await this.lane.run('explain', [
      entry.board,
      { maxThrows: this.maxThrows, work },
    ]);
    if (scene) {
      this.scene = scene;
      this.wantsScene = false;
      this.record(entry, { line: scene.line, status: scene.status, reason: scene.reason }, work);
    }
    return scene !== undefined;
  }

  private async answer(batch: Entry[], work: number): Promise<boolean> {
    const boards = batch.map((entry) => entry.board);
    const answers = await this.lane.run('answer', [boards, { maxThrows: this.maxThrows, work }]);
    batch.forEach((entry, at) => {
      const answer = answers?.[at];
      if (answer) {
        this.record(entry, answer, work);
      }
    });
    return answers !== undefined;
  }

  private record(entry: Entry, answer: Answer, work: number): void {
    this.queue.delete(entry);
    if (answer.reason !== 'work-limit') {
      entry.answer = answer;
      return;
    }
    if (work >= FIRST_WORK * WORK_GROWTH ** entry.tries) {
      entry.tries++;
    }
    this.queue.add(entry);
  }
}
