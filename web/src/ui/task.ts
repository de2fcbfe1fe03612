// A button's job, which the same button cancels while it runs.

import { Lane } from '../engine/lane';
import { notifyError } from './transfer';

export class Task {
  private readonly lane = new Lane();
  private current: object | undefined;

  constructor(private readonly onChange: () => void) {}

  get busy(): boolean {
    return this.current !== undefined;
  }

  /** Replaces any job that is running. A cancelled job's result is never used. */
  start<Result>(
    job: (lane: Lane) => Promise<Result | undefined>,
    use: (result: Result) => void,
  ): void {
    const started = (this.current = {});
    this.onChange();
    job(this.lane)
      .then((result) => {
        if (result !== undefined && this.current === started) {
          use(result);
        }
      })
      .catch(notifyError)
      .finally(() => {
        if (this.current === started) {
          this.cancel();
        }
      });
  }

  cancel(): void {
    this.current = undefined;
    this.lane.cancel();
    this.onChange();
  }
}
