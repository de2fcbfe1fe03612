import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import {
  centreOf,
  click,
  copiedBy,
  downloadedBy,
  holds,
  linkTo,
  onPage,
  press,
  REBOUND,
  RING,
  shows,
  thinice,
} from './support';

async function drag(page: Page, ...cells: [row: number, column: number][]): Promise<void> {
  for (const [at, cell] of cells.entries()) {
    const { x, y } = await centreOf(page, [3, 3], ...cell);
    await page.mouse.move(x, y);
    if (at === 0) {
      await page.mouse.down();
    }
  }
  await page.mouse.up();
}

export function editTests(): void {
  onPage(
    'redraws the answer with each stroke, and undoes a stroke whole',
    { hash: linkTo(RING) },
    async (page) => {
      await click(page, 'Edit');
      await drag(page, [2, 0], [2, 2]);
      await holds(page, '3 3 6\nS.D\n.X.\nXXX\n0 0 0\n');
      await shows(page, '#answer', 'NO');
      await page.fill('#edit-steps', '2');
      await shows(page, '#answer', 'YES');
      await drag(page, [0, 2], [1, 2], [1, 1], [1, 0]);
      await holds(page, '3 3 2\nS..\nDX.\nXXX\n0 0 0\n');
      for (let undone = 0; undone < 3; undone++) {
        await page.click('#edit-undo');
      }
      await holds(page, RING);
    },
  );

  onPage(
    'resizes one case, keeping its ends and the other cases',
    { hash: `${linkTo(RING + RING)}&case=2` },
    async (page) => {
      await click(page, 'Edit');
      await page.fill('#edit-columns', '1');
      await press(page, 'Enter');
      await holds(page, `${RING}3 1 6\nS\nD\n.\n0 0 0\n`);
      await page.fill('#edit-rows', '1');
      await press(page, 'Enter');
      assert.equal(await copiedBy(page, '#copy-board'), '3 1 6\nS\nD\n.\n0 0 0\n');
    },
  );

  onPage(
    'will not edit away the text after a fault',
    { hash: linkTo(`${RING}2 2 1\nS?\n`) },
    async (page) => {
      await click(page, 'Edit');
      await page.waitForSelector('#edit-locked');
      await press(page, 'ArrowDown', 'x');
      await click(page, 'Clear board');
      assert.equal(await page.inputValue('#input'), `${RING}2 2 1\nS?\n`);
    },
  );

  onPage(
    'generates a level to order, or says why it cannot',
    { hash: linkTo(REBOUND) },
    async (page) => {
      await click(page, 'Edit');
      await page.fill('#level-moves', '12');
      await click(page, 'Generate');
      await shows(page, '#answer', '12');
      const level = await copiedBy(page, '#copy-board');
      assert.match(level, /^8 8\n/);
      assert.equal(thinice(['solve', '--max-throws', 'none'], level).stdout, '12\n');

      await page.selectOption('#level-puzzle', 'bone');
      await page.fill('#level-moves', '36');
      await click(page, 'Generate');
      await shows(page, '#level-failure', /36/);
      await holds(page, level);
    },
  );

  onPage('saves the picture that the command line draws', { hash: linkTo(RING) }, async (page) => {
    const saved = await downloadedBy(page, '#save-svg');
    assert.match(saved, /<svg/);
    assert.equal(saved, thinice(['show', '--svg', '-'], RING).stdout);
  });
}
