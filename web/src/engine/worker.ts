// The entry point of each worker.

import { type FromWorker, type JobRequest, type Jobs, jobsOf, type ToWorker } from './jobs';
import { Library } from './library';

let jobs: Promise<Jobs>;

function send(message: FromWorker): void {
  postMessage(message);
}

async function perform({ name, values }: JobRequest): Promise<void> {
  try {
    const job = (await jobs)[name] as (...values: unknown[]) => unknown;
    send({ result: job(...values) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('wasm' in data) {
    jobs = Library.load(data.wasm).then((library) => jobsOf(library, (parcel) => send({ parcel })));
  } else {
    void perform(data);
  }
});
