// The main flows in Firefox, which puppeteer-core drives with no other driver.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { type Browser, type KeyInput, launch, type Page } from 'puppeteer-core';

import { ADDRESS, answersTo, eventually, linkTo, REBOUND, RING, setting, SQUARE } from './fixtures';

let browser: Browser;
let page: Page;
let loads = 0;
const troubles: string[] = [];

const textOf = (selector: string) => page.$eval(selector, (found) => found.textContent);
const shows = (selector: string, expected: string | RegExp) =>
  eventually(() => textOf(selector), expected);
const input = () => page.$eval('textarea#input', (area) => area.value);

async function visit(hash = ''): Promise<void> {
  await page.goto(`${ADDRESS}?${++loads}${hash}`);
  await shows('#reason', /./);
}

async function press(...keys: KeyInput[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

async function shortcut(key: KeyInput): Promise<void> {
  await page.keyboard.down('Control');
  await press(key);
  await page.keyboard.up('Control');
}

function flow(name: string, hash: string, test: () => Promise<void>): void {
  it(name, async () => {
    await visit(hash);
    await test();
    assert.deepEqual(troubles.splice(0), []);
  });
}

describe('the playground in Firefox', () => {
  before(async () => {
    browser = await launch({ browser: 'firefox', executablePath: setting('FIREFOX') });
    page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    page.on('pageerror', (error) => troubles.push(String(error)));
  });
  after(() => browser.close());

  flow('solves the example, and explains it in both languages', '', async () => {
    await shows('#answer', 'YES');
    await page.click('#case-2');
    await shows('#reason', /chessboard/);
    await page.click('#language');
    await shows('#reason', /偶数/);
    await page.click('#language');
  });

  flow('plays a link, with a hint', `${linkTo(REBOUND)}&mode=play`, async () => {
    await press('ArrowRight', 'h');
    await shows('#play-status', /^Go left/);
    await press('ArrowLeft', 'ArrowLeft');
    await shows('#play-status', /^You won/);
  });

  flow('rates a level, makes it unique and keeps it', linkTo(SQUARE), async () => {
    await page.click('#modes [value=edit]');
    await shows('#rating-solutions', '2');
    await page.click('#make-unique');
    await shows('#rating-solutions', '1');
    const edited = await input();
    await visit(linkTo(RING));
    await visit();
    await eventually(input, edited);
  });

  flow(
    'copies a test, takes it as a paste outside the box, and judges its output',
    '#check',
    async () => {
      await page.click('#test-copy');
      await shows('#notice', 'Copied.');
      await page.click('#pages [value=playground]');
      await shortcut('v');
      await shows('#case-count', '100 cases');
      const output = answersTo(await input());
      await page.click('#copy-answers');
      await page.click('#pages [value=check]');
      await page.focus('#output');
      await shortcut('v');
      await eventually(() => page.$eval('textarea#output', (area) => area.value), output);
      await shows('#report-title', 'All 100 answers are right');
    },
  );
});
