// The page in Chromium. Starting the compiler is slow, so the tests that need it share a tab.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

import {
  launchChromium,
  PATIENCE_MILLISECONDS,
  submit,
  testEnded,
  verdictShown,
} from '../tools/browser';
import { SiteServer } from '../tools/server';
import { BONE, ENDLESS, lineOf, MISSPELT, WRONG_BOUND } from './sources';

const NARROW_PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const shown = (page: Page, text: string | RegExp) =>
  page.locator('#findings').getByText(text).filter({ visible: true }).first().waitFor();
const editorText = async (page: Page) =>
  (await page.locator('#source-editor .cm-line').allTextContents()).join('\n');

async function pasteOutside(page: Page, text: string): Promise<void> {
  await page.click('#source-card .foot .help');
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    const options = { clipboardData, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new ClipboardEvent('paste', options));
  }, text);
}

describe('the full page', () => {
  const server = new SiteServer();
  const troubles: string[] = [];
  const compilerRequests = () => server.requests.filter((line) => /clang|files/.test(line));
  let address: string;
  let browser: Browser;
  let shared: Page;

  async function openPage(options: BrowserContextOptions = {}): Promise<Page> {
    const page = await (await browser.newContext({ locale: 'en-US', ...options })).newPage();
    page.on('pageerror', (error) => troubles.push(String(error)));
    page.context().on('request', (request) => {
      const isOurs = request.url().replace('blob:', '').startsWith(new URL(address).origin);
      if (!isOurs || request.method() !== 'GET' || request.url().includes('?')) {
        troubles.push(`a request for ${request.url()}`);
      }
    });
    await page.goto(`${address}#check`);
    return page;
  }

  before(async () => {
    address = await server.start();
    browser = await launchChromium();
    shared = await openPage();
  });
  after(async () => {
    await browser.close();
    server.stop();
  });

  it('keeps another problem over a reload and in a second tab, and helps with its shape', async () => {
    const page = await openPage();
    await page.selectOption('#problem-kind', 'other');
    await page.click('#shape-tab');
    await page.fill('#shape', 'n=1..5\nints(m, 1..9)');
    await page.locator('#shape-note').getByText('Line 2, column 6').waitFor();
    await page.fill('#shape-sample', '3\n4 5 6\n');
    assert.match(await page.inputValue('#shape'), /ints\(m/);
    await page.click('#shape-guess');
    await page
      .locator('#shape-input')
      .getByText(/^\d+\s/)
      .waitFor();
    const guessed = await page.inputValue('#shape');

    await page.click('#tests-tab');
    const file = (name: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('1\n') });
    await page.setInputFiles('#tests-files-picker', file('tests.zip'));
    await page.getByText('Unpack it').waitFor();
    await page.setInputFiles('#tests-files-picker', ['1.in', '1.out', '2.in'].map(file));
    await page.getByText('2.in: no answer').waitFor();

    const second = await page.context().newPage();
    await second.goto(`${address}#check`);
    assert.equal(await second.inputValue('#shape'), guessed);
    await second.click('#shape-tab');
    await second.fill('#shape', '1..2');
    await page.reload();
    assert.equal(await page.inputValue('#shape'), guessed);
    assert.equal(await page.textContent('#tests-tab'), 'Tests (2)');
    await submit(page, BONE);
    await shown(page, 'The inputs of a shape need their answers.');
    assert(await page.isVisible('#reference-editor'));
    await page.context().close();
  });

  it('leaves the front page’s input in its place', async () => {
    const page = await openPage();
    await page.goto(address);
    const box = await page.locator('textarea:visible').boundingBox();
    assert(box && box.x > 0 && box.y > 0);
    await page.context().close();
  });

  it('keeps the editor and #source in step, and both over a reload', async () => {
    await shared.fill('#source', 'int a;\nint b;');
    assert.equal(await editorText(shared), 'int a;\nint b;');
    await shared.click('#source-editor .cm-line >> nth=1');
    await shared.keyboard.type(' // <b>');
    assert.equal(await shared.inputValue('#source'), 'int a;\nint b; // <b>');
    await shared.reload();
    assert.equal(await shared.inputValue('#source'), 'int a;\nint b; // <b>');
  });

  it('takes a dropped file in GBK in place of the source, which Undo brings back', async () => {
    await shared.fill('#source', 'int old;');
    const dataTransfer = await shared.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['//', Uint8Array.of(0xc3, 0xd4, 0xb9, 0xac), '\r\nx'], 'a.c'));
      return transfer;
    });
    await shared.dispatchEvent('#source-editor .cm-content', 'drop', { dataTransfer });
    await shared.getByText('//迷宫').first().waitFor();
    assert.equal(await editorText(shared), '//迷宫\nx');
    await shared.press('#source-editor .cm-content', 'ControlOrMeta+z');
    assert.equal(await shared.inputValue('#source'), 'int old;');
  });

  it('takes a source that is pasted outside the editor, and no console that quotes one', async () => {
    await pasteOutside(shared, BONE);
    assert.equal(await shared.inputValue('#source'), BONE);
    assert.equal(await shared.inputValue('#output'), '');
    const console = "a.cpp: In function 'int main()':\na.cpp:3:1: warning: x\nint main() {\nNO\n";
    await pasteOutside(shared, console);
    assert.equal(await shared.inputValue('#source'), BONE);
    assert.equal(await shared.inputValue('#output'), console);
  });

  it('leads a source from the front page to the editor, and keeps the one before', async () => {
    await shared.click('button[value=playground]');
    await shared.fill('#input', ENDLESS);
    await shared.waitForSelector('#source-editor .cm-content');
    assert.equal(await shared.inputValue('#source'), ENDLESS);
    await shared.selectOption('#sources', { index: 1 });
    await shared.click('#source-delete');
    assert.equal(await shared.inputValue('#source'), '');
    await shared.click('#source-undo');
    assert.equal(await shared.inputValue('#source'), BONE);
  });

  it('opens the first release’s source, and keeps each tab’s own', async () => {
    const first = await openPage();
    await first.evaluate(() => localStorage.setItem('thinice-v1-source', '{"text":"int old;"}'));
    await first.reload();
    await first.waitForSelector('#source-editor .cm-content');
    assert.equal(await first.inputValue('#source'), 'int old;');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await first.fill('#source', 'int first;');
    await second.fill('#source', 'int second;');
    for (const [tab, text] of [
      [first, 'int first;'],
      [second, 'int second;'],
    ] as const) {
      await tab.reload();
      await tab.waitForSelector('#source-editor .cm-content');
      assert.equal(await tab.inputValue('#source'), text);
    }
    await first.close();
    await second.selectOption('#sources', { index: 1 });
    assert.equal(await second.inputValue('#source'), 'int first;');
    await second.context().close();
  });

  it('opens offline before any test has run', async () => {
    await shared.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    server.tamper = () => undefined;
    await shared.reload();
    await shown(shared, 'From Wrong Answer to the faulty line');
    server.tamper = (_, contents) => contents;
  });

  it('refuses a program that is already built', async () => {
    await shared.fill('#source', 'int old;');
    const file = { name: 'a.exe', mimeType: '', buffer: Buffer.from('MZ\0\0') };
    await shared.setInputFiles('#program-file', file);
    await shared.getByText('That file is not source code').waitFor();
    assert.equal(await shared.inputValue('#source'), 'int old;');
  });

  it('points Python to the command line, and has fetched no compiler so far', async () => {
    await submit(shared, ' ');
    await shown(shared, 'There is no source yet');
    await submit(shared, 'import sys\ndef main():\n    print("NO")\nmain()\n');
    await shown(shared, 'thinice main.py');
    await shared.fill('#source', BONE);
    await shown(shared, 'From Wrong Answer to the faulty line');
    assert.deepEqual(compilerRequests(), []);
  });

  it('says so if a download is cut short, and keeps none of it', async () => {
    server.tamper = (name, contents) =>
      /clang|files/.test(name) ? contents.subarray(0, 1e5) : contents;
    await submit(shared, BONE);
    await shown(shared, 'The compiler could not be downloaded');
    assert.equal(await shared.textContent('#source-verdict'), '');
    server.tamper = (_, contents) => contents;
  });

  it('goes from a source to its faulty line, and shows the fix only when asked', async () => {
    const downloading = shown(shared, /Downloading the compiler: \d+ of \d+ MB/);
    await submit(shared, WRONG_BOUND);
    await downloading;
    assert.equal(await verdictShown(shared), 'WA');
    await testEnded(shared);
    await shown(shared, `Line ${lineOf(WRONG_BOUND, 'c >= rows')}`);
    assert.match((await shared.textContent('.marked-line.fault')) ?? '', /c >= rows/);
    assert.doesNotMatch(await shared.innerText('#findings'), /c >= columns/);
    await shared.click('#fix-show');
    await shown(shared, /c >= columns/);

    await shared.click('#source-copy');
    await shared.fill('#output', (await shared.textContent('#source-expected')) ?? '');
    await shared.getByText('The answer is right').waitFor();

    await shared.click('#source-play');
    await shared.waitForSelector('#board');
    await shared.goBack();
    await shared.click('#fix-apply');
    assert.equal(await verdictShown(shared), 'AC');
    assert.equal(await shared.inputValue('#source'), BONE);
  });

  it('offers more time when the search runs out of it', async () => {
    await shared.evaluate(() => {
      // The next request alone gets next to no time, however fast the machine is.
      const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage') as {
        value: (message: unknown) => void;
      };
      Worker.prototype.postMessage = function (message: { request?: object }) {
        if (message.request) {
          Object.assign(message.request, { searchSeconds: 1e-6 });
          Worker.prototype.postMessage = post;
        }
        post.call(this, message);
      };
    });
    await submit(shared, WRONG_BOUND);
    await testEnded(shared);
    await shown(shared, /ran out of time/);
    await shared.getByRole('button', { name: 'Search for up to 4 minutes' }).click();
    await testEnded(shared);
    await shown(shared, 'Show the fix');
    assert(await shared.isHidden('#source-shortfall'));
  });

  it('marks a compile error until its line is edited', async () => {
    await submit(shared, MISSPELT);
    assert.equal(await verdictShown(shared), 'CE');
    assert.match((await shared.textContent('.line-note')) ?? '', /undeclared identifier 'lfet'/);
    await shared.click('#source-lines button');
    await shared.keyboard.press('Enter');
    await shown(shared, 'The source has changed');
    assert.match((await shared.textContent('.marked-line')) ?? '', /lfet/);
    await shared.keyboard.press('End');
    await shared.keyboard.type(';');
    assert.equal(await shared.locator('.marked-line').count(), 0);
  });

  it('scrolls to an error far down, and glosses it in Chinese', async () => {
    await shared.click('#language');
    await shared.fill('#source', `// ${'a long comment '.repeat(20)}\n`.repeat(200) + MISSPELT);
    await shared.press('#source-editor .cm-content', 'ControlOrMeta+Enter');
    await shown(shared, /lfet 没有声明.*undeclared identifier/);
    await shared.waitForFunction(() => {
      const [line, frame] = ['.marked-line', '#source-editor'].map((selector) =>
        document.querySelector(selector)?.getBoundingClientRect(),
      );
      return line && frame && line.top >= frame.top && line.bottom <= frame.bottom;
    });
    await shared.click('#language');
  });

  it('can be stopped in an endless loop, and then tests again', async () => {
    await submit(shared, ENDLESS);
    await shown(shared, /Testing: run/);
    await shared.click('#source-stop');
    await shown(shared, 'The test was stopped');
    await shared.click('#check-source');
    assert.equal(await verdictShown(shared), 'TLE');
  });

  it('tests a value that a script gave #source, and translates the result', async () => {
    await shared.$eval('#source', (area: HTMLTextAreaElement, text) => (area.value = text), BONE);
    await shared.click('#check-source');
    assert.equal(await verdictShown(shared), 'AC');
    await shared.click('#language');
    await verdictShown(shared);
    assert.match(await shared.innerText('#source-title'), /^\p{Script=Han}+$/u);
    assert.doesNotMatch(await shared.innerText('#findings'), /[a-z]+ [a-z]+/);
    await shared.click('#language');
  });

  it('opens and tests offline once the compiler has been loaded', async () => {
    await shared.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    server.tamper = () => undefined;
    await shared.reload();
    await submit(shared, BONE);
    assert.equal(await verdictShown(shared), 'AC');
    server.tamper = (_, contents) => contents;
  });

  it('brings the result into sight on a narrow phone', async () => {
    const phone = await openPage(NARROW_PHONE);
    await submit(phone, WRONG_BOUND);
    await verdictShown(phone);
    const box = await phone.locator('#source-verdict').boundingBox();
    assert(box && box.y >= 0 && box.y + box.height <= NARROW_PHONE.viewport.height);
    const width = await phone.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, NARROW_PHONE.viewport.width);
    await phone.context().close();
  });

  it('steps through a run with the keys and the buttons, and lights its line', async () => {
    await submit(shared, WRONG_BOUND);
    await shared.click('#run-start', { timeout: PATIENCE_MILLISECONDS });
    await shared.keyboard.press('ArrowRight');
    await shared.keyboard.press('ArrowRight');
    await shared.click('#run-back');
    await testEnded(shared);
    assert.match((await shared.textContent('#run-count')) ?? '', /^Step 2 of/);
    await shared.click('#run-wrong');
    await shown(shared, 'Here it goes wrong.');
    assert.match((await shared.textContent('.running-line')) ?? '', /c >= rows/);
    await shared.keyboard.press('Escape');
    assert.equal(await shared.locator('.running-line').count(), 0);
  });

  it('has thrown nothing, and has sent nothing anywhere', () => assert.deepEqual(troubles, []));
});
