import assert from 'node:assert/strict';

import {
  click,
  copiedBy,
  downloadedBy,
  holds,
  linkTo,
  onPage,
  RING,
  shows,
  thinice,
} from './support';

/** A student's program, which says YES if the door can be reached in T steps or fewer. */
function acceptEarlyArrival(input: string): string {
  const cases = input.matchAll(/\d+ (\d+) (\d+)\n([.XSD\n]+)/g);
  return Array.from(cases, ([, columns = '', steps = '', cells = '']) => {
    const down = Number(columns) + 1;
    let reached = [cells.indexOf('S')];
    for (let step = 0; step < Number(steps); step++) {
      const next = reached.flatMap((at) => [at, at - 1, at + 1, at - down, at + down]);
      reached = [...new Set(next)].filter((at) => /[.SD]/.test(cells.charAt(at)));
    }
    return reached.includes(cells.indexOf('D')) ? 'YES\n' : 'NO\n';
  }).join('');
}

export function checkTests(): void {
  onPage('draws the first wrong case and names the mistake', {}, async (page) => {
    await click(page, 'Check my program');
    const input = await copiedBy(page, '#test-copy');
    const right = thinice(['solve'], input).stdout.split('\n');
    const output = acceptEarlyArrival(input);
    const wrong = output.split('\n').findIndex((line, at) => line !== right[at]);
    await page.fill('#output', output);
    await shows(page, '#report-title', `Case ${wrong + 1} is wrong`);
    await shows(page, '#mistake-name', /accepts an early arrival/);
    assert(await page.isVisible('#report-board canvas'));
    await click(page, '中文');
    await shows(page, '#mistake-name', /提前到达/);
    await page.click('#report-open');
    await holds(page, `${input.match(/\d.*\n[.XSD\n]+/g)?.[wrong] ?? ''}0 0 0\n`);
    await shows(page, '#answer', 'NO');
  });

  onPage('hands out inputs that the judge allows, and passes right answers', {}, async (page) => {
    await click(page, 'Check my program');
    for (const [puzzle, kind] of [
      ['bone', 'edge'],
      ['curling', 'traps'],
      ['curling', 'random'],
    ] as const) {
      await page.selectOption('#test-puzzle', puzzle);
      await page.selectOption('#test-kind', kind);
      const input = await downloadedBy(page, '#test-download');
      assert.equal(thinice(['validate', '--puzzle', puzzle], input).status, 0);
      await page.fill('#output', thinice(['solve'], input).stdout);
      await shows(page, '#report-title', 'All 100 answers are right');
    }
  });

  onPage("judges output for the user's own input", { hash: linkTo(RING + RING) }, async (page) => {
    await click(page, 'Check my program');
    await page.selectOption('#test-kind', 'own');
    const findings = [
      ['YES', '#report-title', 'Case 2 has no answer'],
      ['YES\nYES\nNO', '#report-title', 'The output has too many lines'],
      ['YES\n<b>YES</b>', '#report-actual', '<b>YES</b>'],
      ['YES DR', '#report-reason', /your route/],
    ] as const;
    for (const [output, selector, expected] of findings) {
      await page.fill('#output', output);
      await shows(page, selector, expected);
    }
  });
}
