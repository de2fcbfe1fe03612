import assert from 'node:assert/strict';

import { ELEVEN, linkTo, REBOUND, RING, SQUARE, thinice } from './fixtures';
import {
  addressOf,
  click,
  copiedBy,
  holds,
  onPage,
  openFile,
  painted,
  paste,
  pasteHere,
  press,
  shows,
} from './support';

export function inputTests(): void {
  onPage('answers each pasted case, and shows the one that is picked', {}, async (page) => {
    await paste(page, `${RING}1 3 2\nSXD\n2 2 1\nS.\n.D\n0 0 0\n`);
    await shows(page, '#case-count', '3 cases');
    await shows(page, '#case-3 .chip', 'NO');
    assert.deepEqual(await page.locator('.chip').allTextContents(), ['YES', 'NO', 'NO']);
    await page.click('#case-3');
    await shows(page, '#answer', 'NO');
    await painted(page, [2, 2], 0, 1, 'shaded');
    await click(page, 'Previous case');
    await shows(page, '#reason', /^Walls cut D off/);
  });

  onPage(
    "gives the command line's message for bad input, after the earlier answers",
    {},
    async (page) => {
      for (const bad of [
        '2 2 1\nSD\n.?\n',
        '2 3 1\nSD.\n..\n0 0 0\n',
        '2 2 1\nS.\n..\n',
        '9999 2 1\n',
      ]) {
        const { stderr, status } = thinice(['solve'], RING + bad);
        assert.equal(status, 2);
        await paste(page, RING + bad);
        await shows(page, '#fault-message', /:(\d+:\d+: .*)/.exec(stderr)?.[1] ?? stderr);
        await shows(page, '#answer', 'YES');
      }
      await click(page, 'Go to the line');
      const selected = await page.$eval('#input', (area: HTMLTextAreaElement) =>
        area.value.slice(area.selectionStart, area.selectionEnd),
      );
      assert.equal(selected, '9999 2 1');
      await shows(page, '#line-numbers .faulty', '5');
    },
  );

  onPage('keeps pasted markup as text', {}, async (page) => {
    const markup = '<img src=x>';
    await paste(page, `${markup}\n1 2 1\n${markup}\n`);
    await shows(page, '#fault-excerpt', markup);
    await shows(page, '#answer', '');
    assert.equal(await page.locator('img').count(), 0);
  });

  onPage('opens a UTF-16 file, and undoes that', { hash: linkTo(RING) }, async (page) => {
    const buffer = Buffer.from(`\ufeff${REBOUND.replaceAll('\n', '\r\n')}`, 'utf16le');
    await openFile(page, buffer);
    await shows(page, '#answer', '3');
    await holds(page, REBOUND);
    await shows(page, '#notes', /0 0/);
    await page.click('#input-undo');
    await holds(page, RING);
  });

  onPage(
    'stays on the case that is being typed in',
    { hash: `${linkTo(`${SQUARE}${SQUARE}${RING}0 0 0\n`)}&case=3` },
    async (page) => {
      await page.focus('#input');
      await press(page, 'ControlOrMeta+End', 'ArrowUp', 'ArrowLeft', 'Backspace');
      await shows(page, '#reason', /^Case 3 cannot be read/);
      await press(page, 'X');
      await shows(page, '#answer', 'NO');
      assert.equal(await page.inputValue('#case-number'), '3');
    },
  );

  onPage(
    'takes a paste after the example, or outside the box, as a new input',
    {},
    async (page) => {
      await page.click('#case-3');
      await page.focus('#input');
      await press(page, 'ControlOrMeta+End');
      await pasteHere(page, REBOUND.repeat(4));
      await shows(page, '#case-count', '4 cases');
      assert.equal(await page.inputValue('#case-number'), '1');
      await press(page, 'ControlOrMeta+z');
      await shows(page, '#case-count', '6 cases');
      await page.click('#case-2');
      await pasteHere(page, RING + SQUARE);
      await shows(page, '#route', 'DDRRUU');
    },
  );

  onPage(
    'opens a new file at its first case, under the limit on throws',
    { hash: `${linkTo(ELEVEN + ELEVEN)}&case=2&throws=none` },
    async (page) => {
      await shows(page, '#answer', '11');
      await openFile(page, ELEVEN + REBOUND);
      await shows(page, '#answer', '-1');
    },
  );

  onPage(
    'opens a link of the first release',
    {
      hash: '#input=5%201%0A3%201%202%200%201%0A13%201%0A2%200%201%201%201%201%201%201%201%201%201%201%203%0A0%200%0A&case=2&throws=none',
    },
    async (page) => {
      await shows(page, '#answer', '11');
      await shows(page, '#case-1 .chip', '3');
    },
  );

  onPage(
    'passes over parameters that others add to a link',
    { hash: `${linkTo(SQUARE + SQUARE + RING)}&from=chat&case=3&utm_source=x` },
    async (page) => {
      await shows(page, '#route', 'DDRRUU');
      assert(await page.isHidden('#fault'));
    },
  );

  onPage('follows a link, and each change of it', { hash: linkTo(REBOUND) }, async (page) => {
    await shows(page, '#answer', '3');
    await page.goto(addressOf(page) + linkTo(`样例输入\n${RING}`));
    await shows(page, '#answer', 'YES');
    await page.goBack();
    await shows(page, '#answer', '3');
  });

  onPage(
    'survives a malformed link',
    { hash: `${linkTo(RING)}1%202%201%0AS%E4%ZZ%` },
    async (page) => {
      await shows(page, '#answer', 'YES');
      await shows(page, '#notes', /damaged/);
      await shows(page, '#fault-message', /^6:/);
      await page.goto(`${addressOf(page)}#input=`);
      await shows(page, '#reason', /no case yet/);
      await page.goto(`${addressOf(page)}${linkTo(REBOUND)}&case=999`);
      await shows(page, '#answer', '3');
    },
  );

  onPage(
    'shares the chosen case and a lifted limit',
    { hash: linkTo(REBOUND + ELEVEN) },
    async (page) => {
      await click(page, 'Next case');
      await shows(page, '#answer', '-1');
      await click(page, 'Lift the limit');
      await shows(page, '#answer', '11');
      const link = await copiedBy(page, '#copy-link');
      assert.equal(link, `${addressOf(page)}${linkTo(`${ELEVEN}0 0\n`)}&throws=none`);
      await shows(page, '#notice', /will not work for anyone else/);
      await page.waitForURL(/&case=2&throws=none$/);
      await page.reload();
      await shows(page, '#answer', '11');
    },
  );

  onPage('gives a player one case, and none of the author’s notes', {}, async (page) => {
    await paste(page, `Week 3\n${SQUARE}${RING}0 0 0\nsolution: DDRRUU\n`);
    await page.click('#case-2');
    await click(page, 'Play');
    const link = `${addressOf(page)}${linkTo(`${RING}0 0 0\n`)}&mode=play`;
    assert.equal(await copiedBy(page, '#copy-link'), link);
    await page.waitForURL((address) => address.href === link);
    await page.reload();
    await holds(page, /solution: DDRRUU/);
    await openFile(page, SQUARE);
    await page.waitForURL((address) => address.hash === `${linkTo(`${SQUARE}0 0 0\n`)}&mode=play`);
  });

  onPage(
    'scrolls to the chosen case, and enters it on Enter',
    { hash: linkTo(RING.repeat(60)) },
    async (page) => {
      await page.fill('#case-number', '40');
      await shows(page, '#line-numbers :first-child', String(39 * 4 + 1));
      await page.focus('#cases');
      await press(page, 'Enter', 'ArrowRight');
      await shows(page, '#watch-count', '1 / 6');
    },
  );
}
