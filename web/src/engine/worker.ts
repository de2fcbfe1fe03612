// The entry point of each worker.

import { type FromWorker, type JobRequest, jobsOf, type ToWorker } from './jobs';
import { Library } from './library';

let loading: Promise<Library>;

function send(message: FromWorker): void {
  postMessage(message);
}

async function perform({ name, values, language }: JobRequest): Promise<void> {
  try {
    const library = await loading;
    library.setLanguage(language);
    const job = jobsOf(library, (news) => send({ news }))[name] as (
      ...values: unknown[]
    ) => unknown;
    send({ result: job(...values) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('wasm' in data) {
    loading = Library.load(data.wasm);
  } else {
    void perform(data);
  }
});
