import assert from 'node:assert/strict';

import { ELEVEN, linkTo, REBOUND, RING, thinice } from './fixtures';
import { addressOf, click, holds, onPage, openFile, paste, shows, visit } from './support';

export function storageTests(): void {
  onPage(
    'keeps a long edited input and its case through a reload and a new visit',
    {},
    async (page) => {
      await openFile(page, thinice(['gen', 'curling', '--count', '100', '--seed', '1']).stdout);
      await page.click('#case-3');
      await click(page, 'Edit');
      await click(page, 'Clear board');
      const edited = await page.inputValue('#input');
      for (const leave of [() => page.reload(), () => visit(page)]) {
        await leave();
        await shows(page, '#case-count', '100 cases');
        await holds(page, edited);
        assert.equal(await page.inputValue('#case-number'), '3');
      }
    },
  );

  onPage('lets no link destroy stored work, even once it is edited', {}, async (page) => {
    await paste(page, RING);
    await shows(page, '#route', 'DDRRUU');
    await visit(page, linkTo(REBOUND));
    await visit(page);
    await holds(page, RING);

    await page.goto(addressOf(page) + linkTo(REBOUND));
    await shows(page, '#answer', '3');
    await click(page, 'Edit');
    await click(page, 'Clear board');
    await page.goBack();
    await holds(page, RING);
    await visit(page);
    await holds(page, '5 1\n3 0 2 0 0\n0 0\n');
    await page.selectOption('#examples', { index: 3 });
    await holds(page, RING);
  });

  onPage('reads what the first version stored, and passes over damage', {}, async (page) => {
    await page.evaluate((text) => {
      localStorage.setItem(
        'thinice-v1-input-a',
        JSON.stringify({ text, chosen: 1, unlimited: true, savedAt: 1 }),
      );
      localStorage.setItem('thinice-v1-input-b', '{"text":7,"savedAt":2}');
      localStorage.setItem('thinice-v1-tests', '{"taken":[null,{}]');
    }, REBOUND + ELEVEN);
    await visit(page);
    await shows(page, '#answer', '11');
  });

  onPage(
    'says when storage is blocked or full, and still works',
    { locale: 'en-GB' },
    async (page) => {
      await openFile(page, `${'title '.repeat(1_000_000)}\n${RING}`);
      await shows(page, '#storage', /no room/);
      await page.addInitScript(() => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        });
      });
      await visit(page);
      await shows(page, '#storage', /blocks local storage/);
      await shows(page, '#answer', 'YES');
    },
  );
}
