// A worker that runs one job at a time, where a new job replaces the last.

import { language } from '../text/tr';
import { wasm, workerAddress } from './embedded';
import type { FromWorker, JobRequest, Jobs, News, ToWorker } from './jobs';

/** A cancelled job may run on for this long, as most end sooner than a new worker would start. */
const GRACE_MILLISECONDS = 120;

interface Job {
  readonly request: JobRequest;
  readonly onNews: ((news: never) => void) | undefined;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: Error) => void;
}

export class Lane {
  private worker: Worker | undefined;
  /** The job whose result someone waits for, and the one that the worker is busy with. */
  private wanted: Job | undefined;
  private running: Job | undefined;
  private graceTimer: number | undefined;

  /** Resolves to undefined if the job is cancelled or replaced. */
  run<Name extends keyof Jobs>(
    name: Name,
    values: Parameters<Jobs[Name]>,
    onNews?: (news: News[Name & keyof News]) => void,
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    this.cancel();
    return new Promise<unknown>((resolve, reject) => {
      this.wanted = { request: { name, values, language: language() }, onNews, resolve, reject };
      this.startWanted();
    }) as Promise<ReturnType<Jobs[Name]> | undefined>;
  }

  cancel(): void {
    this.wanted?.resolve(undefined);
    this.wanted = undefined;
    if (this.running) {
      this.graceTimer ??= window.setTimeout(() => {
        this.endWorker();
        this.becomeIdle();
      }, GRACE_MILLISECONDS);
    }
  }

  private startWanted(): void {
    if (this.wanted && !this.running) {
      this.running = this.wanted;
      this.worker ??= this.startWorker();
      this.worker.postMessage(this.running.request satisfies ToWorker);
    }
  }

  private startWorker(): Worker {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = (event) =>
      this.receive({ error: event.message || 'the worker did not start' });
    worker.postMessage({ wasm } satisfies ToWorker);
    return worker;
  }

  private endWorker(): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
      this.worker = undefined;
    }
  }

  private receive(message: FromWorker): void {
    const job = this.running === this.wanted ? this.wanted : undefined;
    if ('news' in message) {
      job?.onNews?.(message.news as never);
      return;
    }
    if ('error' in message) {
      this.endWorker(); // its memory may be in any state
      job?.reject(new Error(message.error));
    } else {
      job?.resolve(message.result);
    }
    if (job) {
      this.wanted = undefined;
    }
    this.becomeIdle();
  }

  private becomeIdle(): void {
    clearTimeout(this.graceTimer);
    this.graceTimer = this.running = undefined;
    this.startWanted();
  }
}
