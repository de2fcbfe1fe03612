// The entry point of the worker that compiles and tests.

import { filesOf } from '../compiler/archive';
import { Llvm } from '../compiler/llvm';
import type { Progress, Report } from './report';
import { type Listener, test, type TestEnd, type TestRequest } from './tester';

export interface Tools {
  readonly tester: WebAssembly.Module;
  readonly clang: WebAssembly.Module;
  /** A tar file. */
  readonly files: Blob;
}

export interface ToWorker {
  readonly tools: Tools;
  readonly request: TestRequest;
}

export type FromWorker =
  { progress: Progress } | { report: Report } | { end: TestEnd } | { error: string };

const PROGRESS_MILLISECONDS = 100;

let llvm: Llvm | undefined;
let lastProgress = { stage: '', time: 0 };

function send(message: FromWorker): void {
  postMessage(message);
}

const listener: Listener = {
  onProgress(progress) {
    const time = performance.now();
    if (progress.stage !== lastProgress.stage || time > lastProgress.time + PROGRESS_MILLISECONDS) {
      lastProgress = { stage: progress.stage, time };
      send({ progress });
    }
  },
  onReport: (report) => send({ report }),
};

async function perform({ tools, request }: ToWorker): Promise<void> {
  try {
    llvm ??= new Llvm(tools.clang, filesOf(new Uint8Array(await tools.files.arrayBuffer())));
    send({ end: await test(tools.tester, llvm, request, listener) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => void perform(data));
