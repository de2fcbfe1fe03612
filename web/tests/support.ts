// Drives the built page in Chromium, from disk.

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';

import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

import { ADDRESS, eventually, PATIENCE_MILLISECONDS, setting } from './fixtures';

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

interface Tab {
  page: Page;
  troubles: string[];
}

let launched: Promise<Browser> | undefined;
let sharedTab: Promise<Tab> | undefined;
let loads = 0;

export async function closeBrowser(): Promise<void> {
  await (await launched)?.close();
}

/** A tab that notes whatever the page throws, logs as an error or asks the network for. */
async function openTab(options: BrowserContextOptions): Promise<Tab> {
  launched ??= chromium.launch({
    executablePath: setting('CHROMIUM'),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const context = await (
    await launched
  ).newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    offline: true,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const page = await context.newPage();
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  context.on('request', (request) => {
    if (!/^(file|blob|data):/.test(request.url())) {
      troubles.push(`a request for ${request.url()}`);
    }
  });
  return { page, troubles };
}

/** Loads the page afresh, as a new tab would. A new hash alone would not, so the query is new. */
export async function visit(page: Page, hash = ''): Promise<void> {
  await page.goto(`${ADDRESS}?${++loads}${hash}`);
  await page.waitForSelector('#reason:not(:empty)', { state: 'attached' });
}

/** Leaves nothing in storage, nor anything for the page to store as it is left. */
async function forgetWork(page: Page): Promise<void> {
  await page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    localStorage.clear();
  });
}

/** A test on the page, freshly loaded. Opening a tab is slow, so those with no options share one. */
export function onPage(
  name: string,
  { hash = '', ...options }: BrowserContextOptions & { hash?: string },
  test: (page: Page) => Promise<void>,
): void {
  it(name, async () => {
    const shares = Object.keys(options).length === 0;
    const { page, troubles } = await (shares ? (sharedTab ??= openTab({})) : openTab(options));
    try {
      await visit(page, hash);
      await test(page);
      assert.deepEqual(troubles.splice(0), []);
    } finally {
      await (shares ? forgetWork(page) : page.context().close());
    }
  });
}

/** Runs the test with another tab of the same browser, which shares the first one's storage. */
export async function withSecondTab(
  page: Page,
  hash: string,
  test: (second: Page) => Promise<void>,
): Promise<void> {
  const second = await page.context().newPage();
  try {
    await visit(second, hash);
    await test(second);
  } finally {
    await second.goto('about:blank'); // so that it has stored its last change by now
    await second.close();
  }
}

/** Waits until the page has stored the text, which it does a moment after each change. */
export async function stored(page: Page, text: string): Promise<void> {
  const isStored = (json: string) =>
    Object.values(localStorage).some((value: string) => value.includes(json));
  await eventually(async () => String(await page.evaluate(isStored, JSON.stringify(text))), 'true');
}

export const addressOf = (page: Page) => page.url().replace(/#.*/, '');

export const shows = (page: Page, selector: string, expected: string | RegExp) =>
  eventually(() => page.textContent(selector), expected);

export const holds = (page: Page, expected: string | RegExp) =>
  eventually(() => page.inputValue('#input'), expected);

export const click = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

/** Pastes wherever the focus is. */
export async function pasteHere(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await press(page, 'ControlOrMeta+v');
}

/** Replaces a text area's text through the clipboard, as a user would. */
export async function paste(page: Page, text: string, selector = '#input'): Promise<void> {
  await page.focus(selector);
  await press(page, 'ControlOrMeta+a');
  await pasteHere(page, text);
}

export async function openFile(
  page: Page,
  text: string | Buffer,
  picker = '#input-file',
): Promise<void> {
  await page.setInputFiles(picker, {
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
}

export async function drop(page: Page, selector: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([contents], 'a.txt'));
    return transfer;
  }, text);
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}

/** Saves the input as a game, and gives the test the file's address. */
export async function withSavedGame(
  page: Page,
  test: (address: string, html: string) => Promise<void>,
): Promise<void> {
  const html = await downloadedBy(page, '#save-game');
  const folder = await mkdtemp(join(tmpdir(), 'thinice-'));
  try {
    await writeFile(join(folder, 'game.html'), html);
    await test(pathToFileURL(join(folder, 'game.html')).href, html);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Waits until all of the element is on the screen. */
export async function inSight(page: Page, selector: string): Promise<void> {
  const test = (target: HTMLElement) => {
    const { top, bottom, height } = target.getBoundingClientRect();
    return String(height > 0 && top >= 0 && bottom <= innerHeight);
  };
  await eventually(() => page.$eval(selector, test), 'true');
}

export async function copiedBy(page: Page, selector: string): Promise<string> {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(selector);
  await eventually(read, /./);
  return read();
}

export async function downloadedBy(page: Page, selector: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
  return readFile(await download.path(), 'utf8');
}

/** A cell of a board that is small enough to be drawn at the largest size, in the middle. */
export async function centreOf(
  page: Page,
  [rows, columns]: [number, number],
  row: number,
  column: number,
) {
  const CELL_PIXELS = 88;
  const frame = await page.locator('#board').boundingBox();
  assert(frame);
  return {
    x: frame.x + frame.width / 2 + (column + 0.5 - columns / 2) * CELL_PIXELS,
    y: frame.y + frame.height / 2 + (row + 0.5 - rows / 2) * CELL_PIXELS,
  };
}

/** Waits for a spot of the cell, by default one that no route covers, to take the colour --board-NAME. */
export async function painted(
  page: Page,
  size: [number, number],
  row: number,
  column: number,
  name: string,
  offset = { x: -16, y: -30 },
): Promise<void> {
  const { x, y } = await centreOf(page, size, row, column);
  const colour = await page.evaluate(
    (property) => getComputedStyle(document.body).getPropertyValue(property),
    `--board-${name}`,
  );
  const read = () =>
    page.$eval(
      '#board canvas',
      (canvas: HTMLCanvasElement, spot) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pixel = canvas.getContext('2d')?.getImageData(spot.x - left, spot.y - top, 1, 1).data;
        return `#${Array.from(pixel?.slice(0, 3) ?? [], (part) => part.toString(16).padStart(2, '0')).join('')}`;
      },
      { x: x + offset.x, y: y + offset.y },
    );
  await eventually(read, colour.trim());
}
