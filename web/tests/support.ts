// Drives the built page in Chromium, from disk. test.sh sets the environment.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

/** Generous, since it is only ever reached by a test that fails. */
const PATIENCE_MILLISECONDS = 30_000;

function setting(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is not set; run these tests through test.sh`);
  return value;
}

const ADDRESS = pathToFileURL(setting('PLAYGROUND')).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Its only route is DDRRUU, though RR reaches the door too early. */
export const RING = '3 3 6\nS.D\n.X.\n...\n';
/** Its only shortest route is RLL. */
export const REBOUND = '5 1\n3 1 2 0 1\n';
/** It takes eleven throws to the right. */
export const ELEVEN = `13 1\n2 0 ${'1 '.repeat(10)}3\n`;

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

export function thinice(words: string[], input: string | Buffer = '') {
  const { stdout, stderr, status, error } = spawnSync(setting('THINICE'), words, {
    input,
    encoding: 'utf8',
  });
  assert.ifError(error);
  return { stdout, stderr, status };
}

export const linkTo = (input: string) => `#input=${encodeURIComponent(input)}`;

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
    if (!request.url().startsWith(ADDRESS) && !/^(blob|data):/.test(request.url())) {
      troubles.push(`a request for ${request.url()}`);
    }
  });
  return { page, troubles };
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
      // A new query forces a load, which a new hash alone would not.
      await page.goto(`${ADDRESS}?${++loads}${hash}`);
      await page.waitForSelector('#reason:not(:empty)');
      await test(page);
      assert.deepEqual(troubles.splice(0), []);
    } finally {
      await (shares ? page.evaluate(() => localStorage.clear()) : page.context().close());
    }
  });
}

export const addressOf = (page: Page) => page.url().replace(/#.*/, '');

/** Reads until the value is as expected, and fails with the last one read if it never is. */
export async function eventually(
  read: () => Promise<string | null>,
  expected: string | RegExp,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const actual = (await read()) ?? '';
    if (typeof expected === 'string' ? actual === expected : expected.test(actual)) {
      return;
    }
    assert(Date.now() < deadline, `expected ${String(expected)}, but found ${actual}`);
    await sleep(20);
  }
}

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

/** Replaces the input through the clipboard, as a user would. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.focus('#input');
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await press(page, 'ControlOrMeta+a', 'ControlOrMeta+v');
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

/** Waits for a spot of the cell that no route covers to take the colour --board-NAME. */
export async function painted(
  page: Page,
  size: [number, number],
  row: number,
  column: number,
  name: string,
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
      { x: x - 16, y: y - 30 },
    );
  await eventually(read, colour.trim());
}
