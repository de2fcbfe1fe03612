// Fetches the large files that lie beside the page, and keeps them for use offline.

import { CACHE_NAME } from './cache';

export interface Download {
  /** Holds a hash of the contents, so a kept copy is never out of date. */
  readonly name: string;
  /** As it is sent, which is compressed with gzip. */
  readonly bytes: number;
}

/** tools/site.js writes this into the page. */
declare const DOWNLOADS: Record<'tester' | 'clang' | 'files', Download>;

export const downloads = DOWNLOADS;

export class DownloadError extends Error {}

/** Undefined over plain HTTP, and where the browser is set to keep nothing. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(CACHE_NAME);
  } catch {
    return undefined;
  }
}

/** Fails if the file is damaged or cut short. */
function unpack(packed: Blob): Promise<ArrayBuffer> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

async function fetchPacked(name: string, onBytes: (count: number) => void, signal: AbortSignal) {
  const response = await fetch(name, { signal });
  if (!response.ok || !response.body) {
    throw new Error(`HTTP ${response.status}`);
  }
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(parts);
}

/** The file's contents. `onBytes` hears of each piece that comes over the network. */
export async function obtain(
  { name }: Download,
  signal: AbortSignal,
  onBytes: (count: number) => void = () => undefined,
): Promise<ArrayBuffer> {
  const cache = await openCache();
  const kept = await cache
    ?.match(name)
    .then((response) => response?.blob().then(unpack))
    .catch(() => undefined);
  if (kept) {
    return kept;
  }
  try {
    const packed = await fetchPacked(name, onBytes, signal);
    const contents = await unpack(packed);
    // A full disk costs only another download, the next time.
    await cache?.put(name, new Response(packed)).catch(() => undefined);
    return contents;
  } catch (cause) {
    throw new DownloadError(`${name}: ${cause instanceof Error ? cause.message : ''}`, { cause });
  }
}

/** Lets the page open offline from now on, and drops the files of its earlier releases. */
export async function keepForOffline(): Promise<void> {
  const cache = await openCache();
  if (!cache) {
    return;
  }
  const addressOf = (name: string) => new URL(name, location.href).href;
  const current = Object.values(downloads).map(({ name }) => addressOf(name));
  for (const { url } of await cache.keys()) {
    const isDownloadHere = url.endsWith('.bin') && new URL('.', url).href === addressOf('.');
    if (isDownloadHere && !current.includes(url)) {
      await cache.delete(url);
    }
  }
  await navigator.serviceWorker.register('offline.js');
}
