// The page's side of a test: it loads what is needed, and has the worker do the rest.

import { downloads, obtain } from '../offline/download';
import { identify, type SourceLanguage } from './module';
import type { Listener, TestEnd, TestRequest } from './tester';
import type { FromWorker, Tools, ToWorker } from './worker';

/** tools/site.js writes this into the page, so that a stopped worker can be replaced offline. */
declare const TESTER_WORKER_SOURCE: string;

export const COMPILER_BYTES = downloads.clang.bytes + downloads.files.bytes;

export interface SessionListener extends Listener {
  /** Out of COMPILER_BYTES. It is not called for a compiler that was kept. */
  onDownload(bytes: number): void;
}

export type SessionEnd = TestEnd | Exclude<SourceLanguage, 'c'> | 'foreign-reference';

export class Session {
  private readonly workerAddress = URL.createObjectURL(
    new Blob([TESTER_WORKER_SOURCE], { type: 'text/javascript' }),
  );
  private tester: WebAssembly.Module | undefined;
  private tools: Tools | undefined;
  /** One that has finished a test. It has the compiler's files unpacked. */
  private idleWorker: Worker | undefined;

  /** The tester alone, which is small. */
  async module(signal = new AbortController().signal): Promise<WebAssembly.Module> {
    return (this.tester ??= await WebAssembly.compile(await obtain(downloads.tester, signal)));
  }

  /** Rejects once the signal is aborted, and tells the listener nothing more. */
  async test(
    request: TestRequest,
    listener: SessionListener,
    signal: AbortSignal,
  ): Promise<SessionEnd> {
    const tester = await this.module(signal);
    const language = await identify(tester, request.source);
    if (language !== 'c') {
      return language;
    }
    if ((await identify(tester, request.problem?.reference ?? '')) !== 'c') {
      return 'foreign-reference';
    }
    this.tools ??= await loadTools(tester, listener, signal);
    signal.throwIfAborted();
    return this.work({ tools: this.tools, request }, listener, signal);
  }

  private async work(job: ToWorker, listener: Listener, signal: AbortSignal): Promise<TestEnd> {
    const worker = this.idleWorker ?? new Worker(this.workerAddress);
    this.idleWorker = undefined;
    try {
      const end = await new Promise<TestEnd>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(new Error('stopped')));
        worker.onerror = (event) => reject(new Error(event.message || 'the worker did not start'));
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if ('progress' in data) {
            listener.onProgress(data.progress);
          } else if ('report' in data) {
            listener.onReport(data.report);
          } else if ('end' in data) {
            resolve(data.end);
          } else {
            reject(new Error(data.error));
          }
        };
        worker.postMessage(job);
      });
      this.idleWorker = worker;
      return end;
    } catch (error) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      throw error;
    }
  }
}

async function loadTools(
  tester: WebAssembly.Module,
  listener: SessionListener,
  signal: AbortSignal,
): Promise<Tools> {
  let arrived = 0;
  const onBytes = (count: number) => listener.onDownload((arrived += count));
  const [clang, files] = await Promise.all([
    obtain(downloads.clang, signal, onBytes).then((bytes) => WebAssembly.compile(bytes)),
    obtain(downloads.files, signal, onBytes).then((bytes) => new Blob([bytes])),
  ]);
  return { tester, clang, files };
}
