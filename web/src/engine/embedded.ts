// What bundle.js writes into the page, so that it has nothing to fetch.

declare const WASM_BASE64: string;
declare const WORKER_SOURCE: string;

/** Compressed with gzip. */
export const wasm = Uint8Array.from(atob(WASM_BASE64), (letter) => letter.charCodeAt(0));
export const workerAddress = URL.createObjectURL(
  new Blob([WORKER_SOURCE], { type: 'text/javascript' }),
);
