import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import { linkTo, RING, thinice } from './fixtures';
import { click, downloadedBy, holds, onPage, paste, press, shows } from './support';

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
      await shows(page, '#reason', /偶数/);
      await click(page, 'English');
      await shows(page, '#reason', /chessboard/);
      await click(page, 'Dark theme');
      await page.reload();
      assert.equal(await root.getAttribute('data-theme'), 'light');
      assert.equal(await root.getAttribute('lang'), 'en');
    },
  );

  onPage(
    "gives the library's words in Chinese, as the command line does",
    { locale: 'zh-CN' },
    async (page) => {
      const residue = '3 3 3\nSD.\n.X.\n...\n';
      await paste(page, residue);
      await shows(page, '#reason', /\p{Script=Han}.*1.*7/u);
      const reason = (await page.textContent('#reason')) ?? '';
      const shown = thinice(['show', '--lang', 'zh'], residue).stdout;
      assert(shown.replace(/\s/g, '').includes(reason.replace(/\s/g, '')), shown);
      assert.equal(
        await downloadedBy(page, '#save-svg'),
        thinice(['show', '--lang', 'zh', '--svg', '-'], residue).stdout,
      );

      const bad = '2 2 1\nSD\n.?\n';
      const faultIn = (tag: string) =>
        /:(\d+:\d+: .*)/.exec(thinice(['solve', '--lang', tag], bad).stderr)?.[1] ?? '';
      await paste(page, bad);
      await shows(page, '#fault-message', faultIn('zh'));
      await click(page, 'English');
      await shows(page, '#fault-message', faultIn('en'));

      await click(page, '中文');
      const untranslated = await page.$$eval('[data-text]', (all: HTMLElement[]) =>
        all
          .filter((part) => part.textContent === part.dataset.text)
          .map((part) => part.textContent),
      );
      assert.deepEqual(untranslated, []);
    },
  );

  onPage('states every rule, and the format by valid examples', {}, async (page) => {
    await page.selectOption('#examples', 'curling');
    await shows(page, '#rules', /slide off.*touches.*-1 if 10 throws/);
    await click(page, 'Rules and input format');
    for (const puzzle of ['bone', 'curling']) {
      const sample = `${await page.innerText(`#help-${puzzle}`)}\n`;
      assert.equal(thinice(['validate', '--puzzle', puzzle], sample).status, 0);
    }
    await press(page, 'Escape');
    assert(await page.isHidden('#help'));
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
