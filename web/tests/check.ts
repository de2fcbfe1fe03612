import assert from 'node:assert/strict';

import { answersTo, ELEVEN, eventually, linkTo, RING, thinice } from './fixtures';
import {
  click,
  copiedBy,
  downloadedBy,
  holds,
  inSight,
  onPage,
  openFile,
  paste,
  shows,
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
    await paste(page, output, '#output');
    await shows(page, '#report-title', `Case ${wrong + 1} is wrong`);
    await shows(page, '#mistake-name', /accepts an early arrival/);
    assert(await page.isVisible('#report-board canvas'));
    await click(page, '中文');
    await shows(page, '#mistake-name', /^从输出看[^a-z]+$/);
    await page.click('#report-open');
    await holds(page, `${input.match(/\d.*\n[.XSD\n]+/g)?.[wrong] ?? ''}0 0 0\n`);
    await shows(page, '#answer', 'NO');
    await page.goBack();
    await inSight(page, '#report-title');
    await page.goBack();
    await holds(page, /^5 6 19\n/);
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
      await paste(page, thinice(['solve'], input).stdout, '#output');
      await shows(page, '#report-title', 'All 100 answers are right');
    }
  });

  onPage('ties an output to the input that was copied', { hash: '#check' }, async (page) => {
    await page.selectOption('#test-kind', 'random');
    await page.fill('#test-seed', '7');
    const seventh = await copiedBy(page, '#test-copy');
    assert.equal(seventh, thinice(['gen', 'bone', '--count', '100', '--seed', '7']).stdout);
    await page.reload();
    await eventually(() => page.inputValue('#test-seed'), '7');
    await page.selectOption('#test-puzzle', 'curling');
    await page.selectOption('#test-kind', 'edge');
    await paste(page, answersTo(seventh), '#output');
    await shows(page, '#report-title', 'All 100 answers are right');
    await shows(page, '#report-notes', /random boards for Bone.*seed 7/);

    await page.fill('#test-seed', '');
    const edge = await copiedBy(page, '#test-copy');
    assert.equal(await page.inputValue('#output'), '');
    await paste(page, answersTo(seventh), '#output');
    await shows(page, '#report-title', 'All 100 answers are right');
    await paste(page, answersTo(edge).replace(/^.*/, '77'), '#output');
    await shows(page, '#report-title', 'Case 1 is wrong');
    await shows(page, '#mistake-advice', /Traps for known mistakes/);
    await click(page, 'Switch to the traps');
    assert.equal(await page.inputValue('#test-kind'), 'traps');
  });

  onPage(
    'sees through a console, or says what the paste holds',
    { hash: '#check' },
    async (page) => {
      const input = await copiedBy(page, '#test-copy');
      const output = answersTo(input);
      const lines = output.split('\n');
      const echoed = input.replace(/\d.*\n[.XSD\n]+/g, (one) => `${one}${lines.shift() ?? ''}\n`);
      const right = 'All 100 answers are right';
      const pastes = [
        [`C:\\code>a.exe\n${echoed}请按任意键继续. . .`, right],
        [input, 'This is the input, with no answers'],
        [
          `${output}\n${'-'.repeat(32)}\nProcess exited after 2.1 seconds with return value 0\nPress any key to continue . . .`,
          right,
        ],
        [output.split('\n').slice(70).join('\n'), '30 answers for 100 cases'],
        [
          `${output.replaceAll('\n', '\u00a0\n')}Process returned 0 (0x0)   execution time : 0.05 s\nPress any key to continue.`,
          right,
        ],
        [`Enter n, m and T:\n${output}`, 'Line 1 is not an answer'],
        [`me@lab:~$ ./a.out < input.txt\n${output.trimEnd()}me@lab:~$ `, right],
        [
          `Windows PowerShell\n版权所有（C） Microsoft Corporation。保留所有权利。\n\n安装最新的 PowerShell，了解新功能和改进！https://aka.ms/PSWindows\n\nPS C:\\> .\\a\n${output}`,
          right,
        ],
        ['Last login: today', 'There are no answers in this text'],
        [`Last login: Sat Jan  2 on ttys000\n${output}請按任意鍵繼續 . . .`, right],
        ['#include <stdio.h>\nint main() {}', 'This is source code, not output'],
      ] as const;
      for (const [text, title] of pastes) {
        await paste(page, text, '#output');
        await shows(page, '#report-title', title);
      }
      const gbkPause = Buffer.from('c7ebb0b4c8ced2e2bcfcbcccd0f82e202e202e20', 'hex');
      await openFile(page, Buffer.concat([Buffer.from(output), gbkPause]), '#output-file');
      await shows(page, '#report-title', right);
    },
  );

  onPage(
    "hands out the user's input as the judge would, under the judge's limit",
    { hash: `${linkTo(`Sample\n${ELEVEN.replaceAll(' ', '  ')}`)}&throws=none` },
    async (page) => {
      await shows(page, '#answer', '11');
      await click(page, 'Check my program');
      await page.selectOption('#test-kind', 'own');
      assert.equal(await copiedBy(page, '#test-copy'), `${ELEVEN}0 0\n`);
      await paste(page, '-1', '#output');
      await shows(page, '#report-title', 'The answer is right');
    },
  );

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
      await paste(page, output, '#output');
      await shows(page, selector, expected);
    }
  });

  onPage(
    'judges against the input that the output fits, or asks',
    { hash: '#check' },
    async (page) => {
      const traps = answersTo(await copiedBy(page, '#test-copy'));
      await page.selectOption('#test-kind', 'random');
      await copiedBy(page, '#test-copy');
      await paste(page, traps.replace('YES', 'NO'), '#output');
      await shows(page, '#report-title', `Case ${traps.split('\n').indexOf('YES') + 1} is wrong`);
      await shows(page, '#report-notes', /the traps/);

      await paste(page, 'NO\n'.repeat(100), '#output');
      await shows(page, '#report-title', 'Which input did your program run on?');
      assert(await page.isHidden('#report-case'));
      await page.getByRole('button', { name: 'The traps for' }).click();
      await shows(page, '#report-title', /is wrong/);

      await page.click('#report-open');
      const alone = await copiedBy(page, '#copy-board');
      await click(page, 'Check my program');
      await paste(page, answersTo(alone), '#output');
      await shows(page, '#report-title', 'The answer is right');
    },
  );
}
