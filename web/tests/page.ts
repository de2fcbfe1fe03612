import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import { click, holds, linkTo, onPage, PHONE, press, RING, shows } from './support';

async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
    assert(presses < 60, `Tab never reaches ${selector}`);
    await press(page, 'Tab');
  }
}

export function pageTests(): void {
  onPage('opens on a solved example, and names every control', {}, async (page) => {
    await shows(page, '#answer', 'YES');
    await shows(page, '#route', /^[UDLR]+$/);
    const nameless = await page.$$eval(
      'button, input, select, textarea',
      (controls: HTMLInputElement[]) =>
        controls
          .filter(
            (control) => !control.ariaLabel && !control.labels?.length && !control.textContent,
          )
          .filter(
            (control) => control.type !== 'file' && !control.closest('#tools, #play-controls'),
          )
          .map((control) => control.id),
    );
    assert.deepEqual(nameless, []);
    await page.selectOption('#examples', 'curling');
    await shows(page, '#answer', '7');
  });

  onPage(
    "follows the system's theme and language until told otherwise",
    { colorScheme: 'dark', locale: 'zh-CN' },
    async (page) => {
      const root = page.locator('html');
      assert.equal(await root.getAttribute('data-theme'), 'dark');
      assert.equal(await root.getAttribute('lang'), 'zh-Hans');
      await click(page, '下一组');
      await shows(page, '#reason', /任何路线的步数都是偶数，而 7 是奇数/);
      await click(page, 'English');
      await shows(page, '#reason', /chessboard/);
      await click(page, 'Dark theme');
      await page.reload();
      assert.equal(await root.getAttribute('data-theme'), 'light');
      assert.equal(await root.getAttribute('lang'), 'en');
    },
  );

  onPage('gives the reason for every example in Chinese', { locale: 'zh-CN' }, async (page) => {
    for (const [example, first] of [
      ['bone', 'YES'],
      ['curling', '7'],
    ] as const) {
      await page.selectOption('#examples', example);
      await shows(page, '#answer', first);
      for (const row of (await page.getByRole('option', { name: /^\d/ }).all()).slice(1)) {
        const before = await page.textContent('#reason');
        await row.click();
        await page.waitForFunction(
          (text) => document.querySelector('#reason')?.textContent !== text,
          before,
        );
        assert.doesNotMatch((await page.textContent('#reason')) ?? '', /[a-z]|-1/);
      }
    }
  });

  onPage("fits a phone's width in every view", PHONE, async (page) => {
    for (const name of ['Watch', 'Play', 'Edit', 'Check my program']) {
      await click(page, name);
      const outside = await page.$$eval('header *, main *', (all) =>
        all
          .filter((part) => part.getBoundingClientRect().right > 360)
          .map((part) => part.id || part.tagName),
      );
      assert.deepEqual(outside, [], name);
    }
  });

  onPage('works by keyboard alone', { hash: linkTo(`1 2 1\nSD\n${RING}`) }, async (page) => {
    await tabTo(page, '#cases');
    await press(page, 'ArrowDown');
    await shows(page, '#route', 'DDRRUU');
    await tabTo(page, '#modes [value=play]');
    await press(page, 'Enter', 'ArrowDown');
    await shows(page, '#play-count', 'Steps: 1 / 6');
    await tabTo(page, '#modes [value=edit]');
    await press(page, 'Enter', 'ArrowDown', 'Space');
    await holds(page, /S\.D\nXX\./);
    await shows(page, '#answer', 'NO');
  });
}
