import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import type { Page } from 'playwright-core';

import { eventually, linkTo, REBOUND, RING } from './fixtures';
import { click, onPage, paste, press, shows } from './support';

/** A curling board that, with no limit on throws, no search that we have tried can finish. */
const ENDLESS = readFileSync('tests/endless.in', 'utf8');

/** From now on, the jobs of this name that have no limit on work never end. */
async function stall(page: Page, job: string): Promise<void> {
  await page.evaluate((stalled) => {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is given its worker below
    const post: (message: unknown) => void = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job: { name?: string; values?: { work?: number }[] }) {
      if (job.name !== stalled || job.values?.[1]?.work !== -1) {
        post.call(this, job);
      }
    };
  }, job);
}

export function loadTests(): void {
  onPage('gives an answer without waiting for its reason', {}, async (page) => {
    await stall(page, 'explain');
    await paste(page, `2 2 1\nS.\n.D\n${RING}`);
    await shows(page, '#answer', 'NO');
    await shows(page, '#case-2 .chip', 'YES');
    await shows(page, '#reason', /Looking for its reason/);
    await click(page, 'Stop');
    await shows(page, '#reason', /before the reason/);
    await shows(page, '#answer', 'NO');
  });

  onPage(
    'answers the other cases during an endless search, which can be stopped',
    { hash: `${linkTo(ENDLESS + REBOUND)}&throws=none` },
    async (page) => {
      await shows(page, '#case-2 .chip', '3');
      await shows(page, '#answer', '');
      await shows(page, '#reason', /best so far, with \d+ throws.*at least \d+ throws/);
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
