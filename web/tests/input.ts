import assert from 'node:assert/strict';

import {
  addressOf,
  click,
  copiedBy,
  ELEVEN,
  holds,
  linkTo,
  onPage,
  painted,
  paste,
  REBOUND,
  RING,
  shows,
  thinice,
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
    await page.setInputFiles('#input-file', { name: 'input.txt', mimeType: 'text/plain', buffer });
    await shows(page, '#answer', '3');
    await holds(page, REBOUND);
    await shows(page, '#notes', /0 0/);
    await page.click('#input-undo');
    await holds(page, RING);
  });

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
      assert.equal(link, `${addressOf(page)}${linkTo(REBOUND + ELEVEN)}&case=2&throws=none`);
      await page.waitForURL((address) => address.href === link);
      await page.reload();
      await shows(page, '#answer', '11');
    },
  );
}
