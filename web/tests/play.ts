import assert from 'node:assert/strict';

import { ELEVEN, linkTo, REBOUND, RING, thinice } from './fixtures';
import {
  centreOf,
  click,
  copiedBy,
  downloadedBy,
  onPage,
  painted,
  PHONE,
  press,
  shows,
} from './support';

export function playTests(): void {
  onPage('sinks the floor step by step', { hash: linkTo(RING) }, async (page) => {
    await painted(page, [3, 3], 1, 0, 'floor');
    await click(page, 'Step forward');
    await press(page, 'ArrowRight', 'ArrowRight');
    await shows(page, '#route mark', 'DDR');
    await painted(page, [3, 3], 1, 0, 'water');
    await page.fill('#watch-time', '2');
    await click(page, 'Step back');
    await shows(page, '#watch-count', '1 / 6');
    await painted(page, [3, 3], 0, 0, 'water');
  });

  // A stopped clock would outlive the test, so an option gets it a tab of its own.
  onPage(
    'runs, pauses and breaks the blocks',
    { reducedMotion: 'no-preference', hash: linkTo(REBOUND) },
    async (page) => {
      await painted(page, [1, 5], 0, 4, 'block-top');
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.dispatchEvent('#watch-toggle', 'click');
      await page.clock.runFor(400);
      await shows(page, '#watch-toggle-text', 'Pause');
      await page.dispatchEvent('#watch-toggle', 'click');
      await page.clock.runFor(5000);
      assert.equal(await page.textContent('#watch-count'), '1 / 3');
      await painted(page, [1, 5], 0, 4, 'floor');
      await page.dispatchEvent('#watch-toggle', 'click');
      await page.clock.fastForward(5000);
      await shows(page, '#watch-count', '3 / 3');
      await shows(page, '#watch-toggle-text', 'Run');
    },
  );

  onPage('plays bone by its rules, with undo and hints', { hash: linkTo(RING) }, async (page) => {
    await click(page, 'Play');
    const replies = [
      ['ArrowUp', /board ends/],
      ['ArrowRight', /^Reach the door/],
      ['ArrowDown', /wall/],
      ['ArrowLeft', /sunk/],
      ['ArrowRight', /second 2, and the door opens at second 6/],
      ['h', /Undo 2 steps/],
      ['z', /^Reach the door/],
      ['h', /Undo 1 step\./],
      ['z', /^Reach the door/],
      ['h', 'Go down. You can win in 6 steps.'],
    ] as const;
    for (const [key, reply] of replies) {
      await press(page, key);
      await shows(page, '#play-status', reply);
    }
    await press(page, 's', 's', 'd', 'd', 'w', 'w');
    await shows(page, '#play-status', 'You won in 6 steps!');
  });

  onPage(
    'opens a play link with no route or reason until asked',
    { hash: `${linkTo(`${RING}2 2 1\nS.\n.D\n`)}&mode=play` },
    async (page) => {
      await shows(page, '#reason', /^This level can be won/);
      assert.doesNotMatch((await page.textContent('main')) ?? '', /DDRRUU/);
      assert.equal(
        await downloadedBy(page, '#save-svg'),
        thinice(['show', '--unsolved', '--svg', '-'], RING).stdout,
      );
      assert.match(await copiedBy(page, '#copy-link'), /&mode=play$/);
      await click(page, 'Next case');
      await shows(page, '#reason', /^No route wins here/);
      await click(page, 'Show why');
      await shows(page, '#reason', /chessboard|too/);
      await click(page, 'Previous case');
      await shows(page, '#route', 'DDRRUU');
    },
  );

  onPage('gives the arrow keys back to the game after an example is chosen', {}, async (page) => {
    await click(page, 'Play');
    await page.focus('#examples');
    await page.selectOption('#examples', 'curling');
    await shows(page, '#play-count', 'Throws: 0 / 10');
    await press(page, 'ArrowLeft');
    await shows(page, '#play-count', 'Throws: 1 / 10');
    assert.equal(await page.inputValue('#examples'), 'curling');
  });

  onPage(
    'announces a dead end, and keeps the game through other cases and a reload',
    { hash: `${linkTo(`2 3 3\n.SD\nX..\n${RING}`)}&mode=play` },
    async (page) => {
      await press(page, 'ArrowLeft');
      await shows(page, '#play-status', /^Dead end/);
      await page.click('#case-2');
      await press(page, 'ArrowDown', 'ArrowDown');
      await shows(page, '#play-count', 'Steps: 2 / 6');
      await click(page, 'Previous case');
      await shows(page, '#play-count', 'Steps: 1 / 3');
      await click(page, 'Next case');
      await page.waitForURL(/case=2/);
      await page.reload();
      await shows(page, '#play-count', 'Steps: 2 / 6');
    },
  );

  onPage('holds a player to the limit on throws', { hash: linkTo(ELEVEN) }, async (page) => {
    await click(page, 'Play');
    assert(await page.isHidden('#lift-limit'));
    await press(page, ...Array<string>(11).fill('ArrowRight'));
    await shows(page, '#play-status', /last throw/);
    await shows(page, '#play-count', 'Throws: 10 / 10');
    await press(page, 'h');
    await shows(page, '#play-status', /^No route wins/);
    await click(page, 'Lift the limit');
    await shows(page, '#play-count', /^Throws: 10/);
    await press(page, 'h');
    await shows(page, '#play-status', 'Go right. You can win in 1 throw.');
  });

  onPage(
    'plays curling by tap, swipe and buttons',
    { ...PHONE, hash: linkTo(REBOUND) },
    async (page) => {
      await click(page, 'Play');
      await page.tap('#move-L');
      await shows(page, '#play-status', /right next to the stone/);
      const { x, y } = await centreOf(page, [1, 5], 0, 3);
      await page.touchscreen.tap(x, y);
      await shows(page, '#play-count', 'Throws: 1 / 10');

      const touch = await page.context().newCDPSession(page);
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 60, y }],
      });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await shows(page, '#play-count', 'Throws: 2 / 10');
      await click(page, 'Left');
      await shows(page, '#play-status', 'You won in 3 throws! Nobody can do better.');
    },
  );

  onPage(
    'keeps its place in a route when the scene is made anew',
    { hash: linkTo(RING), locale: 'en-GB' },
    async (page) => {
      await shows(page, '#route', 'DDRRUU');
      await press(page, 'ArrowRight', 'ArrowRight');
      await click(page, '中文');
      await shows(page, '#reason', /\p{Script=Han}/u);
      await shows(page, '#watch-count', '2 / 6');
    },
  );
}
