import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { eventually, linkTo, REBOUND, RING } from './fixtures';
import { click, onPage, paste, press, shows } from './support';

/** A curling board that, with no limit on throws, no search that we have tried can finish. */
const ENDLESS = readFileSync('tests/endless.in', 'utf8');

export function loadTests(): void {
  onPage(
    'answers the other cases during an endless search, which can be stopped',
    { hash: `${linkTo(ENDLESS + REBOUND)}&throws=none` },
    async (page) => {
      await shows(page, '#case-2 .chip', '3');
      await shows(page, '#answer', '');
      await shows(page, '#reason', /at least \d+ throws/);
      const ended = Promise.race(
        page.workers().map((worker) => new Promise((resolve) => worker.once('close', resolve))),
      );
      await click(page, 'Stop');
      await shows(page, '#answer', 'UNKNOWN');
      await ended;
      await click(page, 'Resume');
      await shows(page, '#answer', '');
      await paste(page, RING);
      await shows(page, '#answer', 'YES');
    },
  );

  onPage('lists 30,000 cases with a screenful of rows', {}, async (page) => {
    await paste(page, `${RING.repeat(29_999)}1 2 2\nSD\n`);
    await shows(page, '#case-count', '30,000 cases');
    await shows(page, '#notes', /only its start is shown/);
    await page.focus('#cases');
    await press(page, 'End');
    await shows(page, '#case-30000 .chip', 'NO');
    await shows(page, '#answer', 'NO');
    assert((await page.locator('.case').count()) < 30);
    await paste(page, REBOUND);
    await shows(page, '#case-count', '1 case');
  });

  onPage('shows the largest board, and follows the player when zoomed in', {}, async (page) => {
    const ice = '0'.repeat(1023);
    await paste(page, `1024 1024\n2${ice}\n${`0${ice}\n`.repeat(1022)}3${ice}\n0 0\n`);
    await shows(page, '#answer', '1');
    await click(page, 'Play');
    await press(page, '+', '+', '+', '+', 'ArrowDown');
    await shows(page, '#play-status', /^You won/);
    const atBottom = (board: HTMLElement) => String(board.scrollTop > 0.9 * board.scrollHeight);
    await eventually(() => page.$eval('#board', atBottom), 'true');
  });
}
