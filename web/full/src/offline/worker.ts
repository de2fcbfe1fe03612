// The service worker. It serves the last copy of the page when the network does not.

import { CACHE_NAME } from './cache';

/** TypeScript cannot have its own types for these in a program that also has a window's. */
interface InstallEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const FOLDER = new URL('.', location.href).pathname;
const PAGE = `${FOLDER}index.html`;

/** Copies only the contents: a response that was redirected cannot answer a navigation. */
async function keep(page: Response): Promise<void> {
  if (page.ok) {
    const copy = new Response(await page.blob(), { headers: { 'Content-Type': 'text/html' } });
    await (await caches.open(CACHE_NAME)).put(PAGE, copy);
  }
}

async function openPage(request: Request): Promise<Response> {
  try {
    const page = await fetch(request);
    keep(page.clone()).catch(() => undefined); // the older copy stays
    return page;
  } catch {
    return (await caches.match(PAGE, { cacheName: CACHE_NAME })) ?? Response.error();
  }
}

addEventListener('install', (event) => (event as InstallEvent).waitUntil(fetch(PAGE).then(keep)));

addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  if (request.mode === 'navigate' && [FOLDER, PAGE].includes(new URL(request.url).pathname)) {
    (event as FetchEvent).respondWith(openPage(request));
  }
});
