import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import { ELEVEN, eventually, linkTo, REBOUND, RING, SQUARE, thinice } from './fixtures';
import {
  click,
  copiedBy,
  holds,
  inSight,
  onPage,
  openFile,
  painted,
  press,
  shows,
  withSavedGame,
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
      const input = await page.inputValue('#input');
      assert.equal(thinice(['count'], input).stdout, '1\n');
      const wall = input.replace(/^.*|\n/g, '').indexOf('X');
      await painted(page, [3, 3], Math.floor(wall / 3), wall % 3, 'goal', { x: -40, y: -20 });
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
      await withSavedGame(page, async (address, html) => {
        await shows(page, '#notice', /^Left out 1 case/);
        assert.doesNotMatch(html, /DDRRUU/);
        await playPack(page, address);
      });
    },
  );

  onPage(
    'says so if a unique level is past the limit on throws',
    { hash: linkTo(ELEVEN) },
    async (page) => {
      await click(page, 'Edit');
      await shows(page, '#answer', '-1');
      await click(page, 'Make it unique');
      await shows(page, '#unique-message', /now allowed.*the answer is still -1/);
      await shows(page, '#answer', '11');
      await shows(page, '#rating-solutions', '1');
    },
  );

  onPage('keeps the levels that were made before Stop', {}, async (page) => {
    await click(page, 'Edit');
    await page.selectOption('#level-puzzle', 'curling');
    await fillIn(page, { count: 200, moves: 3, last: 40, seed: 1 });
    await click(page, 'Generate');
    await shows(page, '#level-status', /^Level ([3-9]|\d\d+) of 200/);
    await page.click('#level-make');
    await shows(page, '#level-status', /^Added \d+ levels/);
    await shows(page, '#case-1 .chip', '3');

    await fillIn(page, { seed: 2 });
    await click(page, 'Generate');
    await shows(page, '#level-status', /^Level ([3-9]|\d\d+) of 200/);
    await openFile(page, RING);
    await shows(page, '#notice', /finished levels are in the menu/);
    await eventually(async () => String(await page.locator('#input-drafts option').count()), '2');
  });

  onPage('keeps blank boards out of a pack and of a game', {}, async (page) => {
    await click(page, 'Edit');
    await click(page, 'Blank board');
    await shows(page, '#case-count', '1 case');
    await fillIn(page, { count: 3, moves: 8, last: 10, seed: 2 });
    await click(page, 'Generate');
    await shows(page, '#case-count', '3 cases');
    await click(page, 'Add case');
    await shows(page, '#level-status', /^Ask for several/);
    await shows(page, '#case-count', '4 cases');
    await withSavedGame(page, async (address) => {
      await shows(page, '#notice', 'Left out 1 blank board.');
      await page.goto(address);
      await shows(page, '#level-name', 'Level 1 of 3');
    });
  });

  onPage(
    'leads to a refusal on a low screen, and drops it with the input',
    { viewport: { width: 1000, height: 650 } },
    async (page) => {
      await click(page, 'Edit');
      await page.getByRole('button', { name: 'Rating · Solutions' }).click();
      await inSight(page, '#rating-figures');
      await fillIn(page, { moves: 36 });
      await page.evaluate(() => scrollTo(0, 0));
      await page.dispatchEvent('#level-make', 'click');
      await page.getByRole('button', { name: 'Why the generator gave up' }).click();
      await inSight(page, '#level-failure');
      await openFile(page, RING);
      await page.waitForSelector('#level-failure', { state: 'hidden' });
    },
  );
}
