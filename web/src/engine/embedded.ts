// What pack.js writes into the page, so that it has nothing to fetch.

declare const WORKER_SOURCE: string;

/** The module lies outside the script, so that a saved game can have a copy. */
export const wasmBase64 = document.getElementById('wasm')?.textContent ?? '';

/** Compressed with gzip. */
export const wasm = Uint8Array.from(atob(wasmBase64), (letter) => letter.charCodeAt(0));
export const workerAddress = URL.createObjectURL(
  new Blob([WORKER_SOURCE], { type: 'text/javascript' }),
);
