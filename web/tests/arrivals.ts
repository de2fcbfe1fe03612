// Text that is pasted or dropped, wherever it lands.

import assert from 'node:assert/strict';

import type { Page } from 'playwright-core';

import { answersTo, linkTo, REBOUND, RING, SQUARE } from './fixtures';
import { copiedBy, drop, holds, onPage, paste, pasteHere, shows, visit } from './support';

const SOURCE = `#include <stdio.h>\n/* ${RING} */\nint main() {}\n`;

async function pasteAt(page: Page, offset: number, text: string): Promise<void> {
  await page.focus('#input');
  await page.$eval(
    '#input',
    (area: HTMLTextAreaElement, at) => area.setSelectionRange(at, at),
    offset,
  );
  await pasteHere(page, text);
}

export function arrivalTests(): void {
  onPage('opens a file that is dropped anywhere', {}, async (page) => {
    await drop(page, '#board', REBOUND);
    await holds(page, REBOUND);
    await page.click('#lead');
    await drop(page, 'header', answersTo(await copiedBy(page, '#test-copy')));
    await shows(page, '#report-title', 'All 100 answers are right');
  });

  onPage('splices no file into another, but adds cases between cases', {}, async (page) => {
    const pastes = [
      [0, `${SQUARE}0 0 0\n`, `${SQUARE}0 0 0\n`],
      [8, SQUARE, SQUARE],
      [RING.length, REBOUND, REBOUND],
      [RING.length, SQUARE, RING + SQUARE + RING],
    ] as const;
    for (const [offset, text, result] of pastes) {
      await visit(page, linkTo(RING + RING));
      await pasteAt(page, offset, text);
      await holds(page, result);
    }
  });

  onPage(
    'leads a source to the check, and keeps the input',
    { hash: linkTo(RING) },
    async (page) => {
      const ways = [
        () => paste(page, SOURCE),
        () => pasteAt(page, 3, SOURCE),
        () => page.fill('#input', SOURCE),
        () => drop(page, '#board', 'while True:\n    n, m, t = map(int, input().split())\n'),
      ];
      for (const bring of ways) {
        await bring();
        await page.waitForSelector('#check');
        await shows(page, '#notice', /a program’s source/);
        await page.goBack();
        await holds(page, RING);
      }
      await paste(page, `${RING}0 0 0\n${SOURCE}`);
      await holds(page, /#include/);
      assert(await page.isHidden('#check'));
    },
  );
}
