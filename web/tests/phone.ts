import assert from 'node:assert/strict';

import { eventually, linkTo, RING, SQUARE } from './fixtures';
import { centreOf, click, holds, inSight, onPage, openFile, paste, PHONE, shows } from './support';

export function phoneTests(): void {
  onPage(
    'fits 320 pixels in every view and both languages',
    { ...PHONE, viewport: { width: 320, height: 640 } },
    async (page) => {
      await openFile(page, RING.repeat(100));
      await shows(page, '#case-count', '100 cases');
      for (const view of ['watch', 'play', 'edit', 'check']) {
        await page.click(`button[value=${view}]`);
        for (let languages = 0; languages < 2; languages++) {
          const cutOff = await page.$$eval('header *, main *', (all) =>
            all
              .filter((part) => {
                const edge = part.parentElement?.closest('.card')?.getBoundingClientRect().right;
                return part.getBoundingClientRect().right > (edge ?? innerWidth);
              })
              .map((part) => part.id || part.tagName),
          );
          assert.deepEqual(cutOff, [], view);
          await page.dispatchEvent('#language', 'click');
        }
      }
    },
  );

  onPage(
    'brings a fault, a reason and a verdict into sight',
    { ...PHONE, hash: linkTo(`${SQUARE}${RING}2 2 1\nS?\n`) },
    async (page) => {
      await page.getByRole('button', { name: 'fault on line 9' }).tap();
      await inSight(page, '#fault-message');
      await page.tap('#case-2');
      await inSight(page, '#reason');
      await click(page, 'Check my program');
      await paste(page, 'NO\n'.repeat(100), '#output');
      await shows(page, '#report-title', /is wrong/);
      await inSight(page, '#report-title');
    },
  );

  const open = `S${'.'.repeat(39)}\n${`${'.'.repeat(40)}\n`.repeat(38)}${'.'.repeat(39)}D\n`;
  onPage(
    'pans a zoomed board without drawing, and draws with a tap',
    { ...PHONE, hash: linkTo(`40 40 78\n${open}`) },
    async (page) => {
      await click(page, 'Edit');
      await click(page, 'Zoom in');
      await page.waitForSelector('#board.zoomed');
      const { x, y } = await centreOf(page, [1, 1], 0, 0);
      const touch = await page.context().newCDPSession(page);
      for (const [type, left] of [
        ['touchStart', 0],
        ['touchMove', 30],
        ['touchMove', 60],
      ] as const) {
        await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x - left, y }] });
      }
      await eventually(() => page.$eval('#board', (board) => String(board.scrollLeft > 0)), 'true');
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      assert.doesNotMatch(await page.inputValue('#input'), /X/);
      await page.touchscreen.tap(x, y);
      await holds(page, /^[^X]*X[^X]*$/);
    },
  );

  onPage(
    'draws nothing with a pinch, and has a slider fit for a thumb',
    { ...PHONE, hash: linkTo(RING) },
    async (page) => {
      const slider = await page.locator('#watch-time').boundingBox();
      assert(slider && slider.width >= 300 && slider.height >= 44);
      await click(page, 'Edit');
      const { x, y } = await centreOf(page, [3, 3], 2, 1);
      const touch = await page.context().newCDPSession(page);
      const fingers = (apart: number) => [
        { x: x - apart, y, id: 0 },
        { x: x + apart, y: y - 40, id: 1 },
      ];
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: fingers(10).slice(0, 1),
      });
      await holds(page, /\.X\.\n0 0 0/);
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: fingers(10),
      });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(90) });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await holds(page, RING);
    },
  );
}
