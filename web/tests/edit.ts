import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import { linkTo, RING, SQUARE, thinice } from './fixtures';
import { centreOf, click, copiedBy, downloadedBy, holds, onPage, press, shows } from './support';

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

  onPage('drags the start over a wall without erasing it', { hash: linkTo(RING) }, async (page) => {
    await click(page, 'Edit');
    await drag(page, [0, 0], [1, 1], [2, 2]);
    await holds(page, '3 3 6\n..D\n.X.\n..S\n0 0 0\n');
  });

  onPage(
    'draws nothing with the click that ends the typing of a size',
    { hash: linkTo(RING) },
    async (page) => {
      await click(page, 'Edit');
      await page.click('#edit-columns', { clickCount: 3 });
      await press(page, '6');
      await drag(page, [2, 0], [2, 0.1]);
      await holds(page, '3 6 6\nS.D...\n.X....\n......\n0 0 0\n');
    },
  );

  onPage(
    'undoes a typed T whole, and redoes it',
    { hash: linkTo('3 3 13\nS.D\n.X.\n...\n') },
    async (page) => {
      await click(page, 'Edit');
      await page.click('#edit-steps', { clickCount: 3 });
      await press(page, '1', '5');
      await holds(page, /^3 3 15\n/);
      await page.click('#edit-undo');
      await holds(page, /^3 3 13\n/);
      await page.click('#edit-redo');
      await holds(page, /^3 3 15\n/);
    },
  );

  onPage(
    'adds, copies and deletes cases between the title and the notes',
    { hash: linkTo(`Week 3\n2 2 2\ns .\n. d\n0 0 0\nmine, 7 of 9\n`) },
    async (page) => {
      const file = (...cases: string[]) => `Week 3\n${cases.join('')}0 0 0\nmine, 7 of 9\n`;
      const walled = '2 2 2\nSX\n.D\n';
      await click(page, 'Edit');
      await press(page, 'ArrowRight', 'x');
      await holds(page, file(walled));
      await click(page, 'Copy case');
      await click(page, 'Add case');
      await holds(page, file(walled, walled, SQUARE));
      await click(page, 'Previous case');
      await click(page, 'Delete case');
      await holds(page, file(walled, SQUARE));
      await click(page, 'Delete case');
      await click(page, 'Delete case');
      await holds(page, file());
      await click(page, 'Blank board');
      await shows(page, '#answer', 'YES');
    },
  );

  onPage('saves the picture that the command line draws', { hash: linkTo(RING) }, async (page) => {
    const saved = await downloadedBy(page, '#save-svg');
    assert.match(saved, /<svg/);
    assert.equal(saved, thinice(['show', '--svg', '-'], RING).stdout);
  });

  onPage(
    'brings back what a smaller size cut off',
    { hash: linkTo('4 2 4\nS.\n..\nX.\nXD\n') },
    async (page) => {
      const setRows = async (rows: number) => {
        await page.fill('#edit-rows', String(rows));
        await press(page, 'Enter');
      };
      await click(page, 'Edit');
      await setRows(3);
      await setRows(2);
      await page.press('#board', 'ArrowRight');
      await press(page, 'x');
      await holds(page, '2 2 4\nSX\n.D\n0 0 0\n');
      await setRows(5);
      await holds(page, '5 2 4\nSX\n..\nX.\nXD\n..\n0 0 0\n');
    },
  );

  onPage('undoes the deletion of the only case', { hash: linkTo(RING) }, async (page) => {
    await click(page, 'Edit');
    for (const undo of [() => page.click('#edit-undo'), () => press(page, 'z')]) {
      await click(page, 'Delete case');
      await shows(page, '#reason', /no case yet/);
      await undo();
      await shows(page, '#answer', 'YES');
    }
  });
}
