import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import type { Page } from 'playwright-core';

import { linkTo, REBOUND, RING, SQUARE, thinice } from './fixtures';
import {
  click,
  copiedBy,
  downloadedBy,
  holds,
  onPage,
  openFile,
  painted,
  press,
  shows,
} from './support';

async function fillIn(page: Page, fields: Record<string, number>): Promise<void> {
  for (const [name, value] of Object.entries(fields)) {
    await page.fill(`#level-${name}`, String(value));
  }
}

async function playPack(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await shows(page, '#level-name', 'Level 1 of 2');
  assert.equal(await page.locator('#input, #route, #reason').count(), 0);
  await page.dispatchEvent('#level-list :nth-child(2)', 'click');
  await press(page, 's', 's', 'd', 'd', 'w', 'w');
  await shows(page, '#play-status', 'You won in 6 steps!');
  await press(page, 'Enter', 'd');
  await shows(page, '#play-count', 'Steps: 1 / 2');
  await page.reload();
  await shows(page, '#level-name', 'Level 2 of 2');
  await press(page, 'h');
  await shows(page, '#play-status', /^Go down/);
  await press(page, 's');
  await shows(page, '#level-target', 'You have won every level!');
}

export function designTests(): void {
  onPage(
    'rates a level as it is drawn, and marks its idle pieces',
    { hash: linkTo('2 3 1\nSD.\n...\n') },
    async (page) => {
      await click(page, 'Edit');
      await shows(page, '#rating-odds', '50%');
      await shows(page, '#rating-idle', '0');
      await press(page, 'ArrowDown', 'x');
      await shows(page, '#rating-odds', '100%');
      await shows(page, '#rating-idle', '1');
      await painted(page, [2, 3], 1, 0, 'idle', { x: -13, y: -4 });
    },
  );

  onPage(
    'makes a level unique, as the command line does',
    { hash: linkTo('3 3 4\nS..\n...\n..D\n') },
    async (page) => {
      await click(page, 'Edit');
      await shows(page, '#rating-solutions', '6');
      await click(page, 'Make it unique');
      await shows(page, '#rating-solutions', '1');
      await shows(page, '#unique-message', /\d/);
      assert.equal(thinice(['count'], await page.inputValue('#input')).stdout, '1\n');
    },
  );

  onPage(
    'adds a generated level to the cases, or says why it cannot',
    { hash: linkTo(REBOUND) },
    async (page) => {
      await click(page, 'Edit');
      await fillIn(page, { moves: 12, seed: 5 });
      await click(page, 'Generate');
      await shows(page, '#answer', '12');
      const level = thinice([
        'gen',
        'curling',
        '--size',
        '8x8',
        '--moves',
        '12',
        '--count',
        '1',
        '--seed',
        '5',
      ]).stdout;
      await holds(page, REBOUND + level);

      await page.selectOption('#level-puzzle', 'bone');
      await fillIn(page, { moves: 36 });
      await click(page, 'Generate');
      await shows(page, '#level-failure', /36/);
      await holds(page, REBOUND + level);
    },
  );

  onPage(
    'shows the progress of a search, which another file ends',
    { hash: linkTo(REBOUND) },
    async (page) => {
      await click(page, 'Edit');
      await fillIn(page, { count: 200, moves: 25, last: 30, seed: 1 });
      await click(page, 'Generate');
      await shows(page, '#level-status', /of 200: [1-9]\d*%/);
      await openFile(page, RING);
      await shows(page, '#notice', /generator stopped/);
      await shows(page, '#level-make', 'Generate');
      await holds(page, RING);
    },
  );

  onPage('makes a pack that climbs', {}, async (page) => {
    await click(page, 'Edit');
    await page.selectOption('#level-puzzle', 'curling');
    await fillIn(page, { count: 3, moves: 3, last: 5, seed: 2 });
    await click(page, 'Generate');
    await shows(page, '#case-count', '3 cases');
    assert.equal(await copiedBy(page, '#copy-answers'), '3\n4\n5\n');
  });

  onPage(
    'saves a game that is played in order and keeps its progress',
    { hash: linkTo(`${RING}1 3 2\nSXD\n${SQUARE}`) },
    async (page) => {
      await shows(page, '#case-count', '3 cases');
      await click(page, 'Edit');
      const game = await downloadedBy(page, '#save-game');
      await shows(page, '#notice', /^Left out 1 case/);
      assert.doesNotMatch(game, /DDRRUU/);
      const folder = await mkdtemp(join(tmpdir(), 'thinice-'));
      try {
        await writeFile(join(folder, 'game.html'), game);
        await playPack(page, pathToFileURL(join(folder, 'game.html')).href);
      } finally {
        await rm(folder, { recursive: true });
      }
    },
  );
}
