import assert from 'node:assert/strict';

import { answersTo, eventually, linkTo, REBOUND, RING, SQUARE, thinice } from './fixtures';
import {
  addressOf,
  click,
  copiedBy,
  holds,
  onPage,
  openFile,
  paste,
  press,
  shows,
  stored,
  visit,
  withSavedGame,
  withSecondTab,
} from './support';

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

  onPage('lets no tab overwrite an input that another has edited', {}, async (page) => {
    const [first, edited] = [`${SQUARE}${RING}0 0 0\n`, `2 2 2\nSX\n.D\n${RING}0 0 0\n`];
    await paste(page, first);
    await stored(page, first);
    await withSecondTab(page, '', async (second) => {
      await click(second, 'Edit');
      await press(second, 'ArrowRight', 'x');
      await stored(second, edited);
      await page.click('#case-2');
      await page.waitForURL(/case=2/);
      await second.reload();
      await holds(second, edited);
    });
    await withSecondTab(page, '', (third) => holds(third, edited));
    await page.reload();
    await holds(page, first);
    await page.selectOption('#examples', { index: 3 });
    await holds(page, edited);
  });

  onPage('keeps each tab’s copied input and output', { hash: '#check' }, async (page) => {
    const traps = await copiedBy(page, '#test-copy');
    await withSecondTab(page, '#check', async (second) => {
      await paste(page, answersTo(traps).replace(/^.*/, 'YES RRRRRRRRRR'), '#output');
      await second.selectOption('#test-kind', 'random');
      await paste(second, answersTo(await copiedBy(second, '#test-copy')), '#output');
      await shows(second, '#report-title', 'All 100 answers are right');
      await page.reload();
      await shows(page, '#report-title', 'Case 1 is wrong');
      await shows(page, '#report-notes', /the traps/);
    });
  });

  onPage('counts the levels won in every tab', { hash: linkTo(SQUARE + RING) }, async (page) => {
    await shows(page, '#case-2 .chip', 'YES');
    await click(page, 'Edit');
    await withSavedGame(page, (address) =>
      withSecondTab(page, '', async (second) => {
        await Promise.all([page.goto(address), second.goto(address)]);
        await shows(page, '#level-name', 'Level 1 of 2');
        await shows(second, '#level-name', 'Level 1 of 2');
        await press(second, 'd', 's', 'Enter', 's', 's', 'd', 'd', 'w', 'w');
        await shows(second, '#level-target', 'You have won every level!');
        await press(page, 'd', 's');
        await page.reload();
        await shows(page, '#level-target', 'You have won every level!');
      }),
    );
  });

  onPage('drops no input until it is deleted, and undoes that', {}, async (page) => {
    const numbered = (number: number) => `1 2 ${number}\nSD\n`;
    const listed = async () => String(await page.locator('#input-drafts option').count());
    for (let number = 1; number <= 22; number++) {
      await openFile(page, numbered(number));
      await holds(page, numbered(number));
    }
    await page.reload();
    await eventually(listed, '21');
    await page.selectOption('#examples', { index: 23 });
    await holds(page, numbered(1));
    await page.click('#input-delete');
    await page.click('#input-undo');
    await stored(page, numbered(1));
    await page.click('#input-delete');
    await visit(page);
    await holds(page, numbered(22));
    await eventually(listed, '20');
  });
}
