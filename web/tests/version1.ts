// What the first release stored, key for key, must still open.

import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import { ELEVEN, linkTo, REBOUND, RING, SQUARE } from './fixtures';
import { click, holds, onPage, shows, visit, withSavedGame } from './support';

const testOf = (text: string, cases: number) => ({
  puzzle: 'bone',
  kind: 'own',
  seed: 0,
  text,
  cases,
  oversized: 0,
});

async function storeAsVersion1(page: Page, values: Record<string, unknown>): Promise<void> {
  await page.evaluate((entries) => {
    for (const [name, value] of entries) {
      localStorage.setItem(`thinice-v1-${name}`, JSON.stringify(value));
    }
  }, Object.entries(values));
}

export function version1Tests(): void {
  onPage('opens its inputs, passes over damage, and deletes one for good', {}, async (page) => {
    await storeAsVersion1(page, {
      'input-a': { text: REBOUND + ELEVEN, chosen: 1, unlimited: true, savedAt: 2 },
      'input-b': { text: 7, savedAt: 3 },
      'input-c': { text: SQUARE + RING, chosen: 1, unlimited: false, savedAt: 1 },
      tests: { taken: [null, {}] },
    });
    await page.evaluate(() => localStorage.setItem('thinice-v1-games', '{"cut":'));
    await visit(page);
    await shows(page, '#answer', '11');
    await page.selectOption('#examples', { index: 3 });
    await shows(page, '#route', 'DDRRUU');
    await page.click('#input-delete');
    await visit(page);
    await holds(page, REBOUND + ELEVEN);
    assert.equal(await page.locator('#input-drafts option').count(), 0);
  });

  onPage('opens its menus, its copied or assumed input, and its output', {}, async (page) => {
    const test = testOf(`${RING}${SQUARE}0 0 0\n`, 2);
    for (const tests of [
      { taken: [test, testOf(`${RING}0 0 0\n`, 1)] },
      { taken: [], assumed: test },
    ]) {
      await storeAsVersion1(page, {
        'test-choice': { puzzle: 'curling', kind: 'edge', seed: 7 },
        tests,
        output: { text: 'YES\nNO\n' },
      });
      await visit(page, '#check');
      await shows(page, '#report-title', 'Case 2 is wrong');
      const menus = ['puzzle', 'kind', 'seed'].map((name) => page.inputValue(`#test-${name}`));
      assert.deepEqual(await Promise.all(menus), ['curling', 'edge', '7']);
    }
  });

  onPage('opens its unfinished games and its won levels', {}, async (page) => {
    await storeAsVersion1(page, { games: { 'url6ci-14oy0ui': 'DD' }, 'pack-1p49dfb-1jkizhj': [6] });
    await visit(page, `${linkTo(RING + SQUARE)}&mode=play`);
    await shows(page, '#play-count', 'Steps: 2 / 6');
    await shows(page, '#case-2 .chip', 'YES');
    await click(page, 'Edit');
    await withSavedGame(page, async (address) => {
      await page.goto(address);
      await shows(page, '#level-name', 'Level 2 of 2');
    });
  });
}
