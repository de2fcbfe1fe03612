import assert from 'node:assert/strict';

import { thinice } from './fixtures';
import { copiedBy, onPage, paste, shows } from './support';

/** Between them these reach the kernels for the judge's sizes and the general solvers. */
const BATCHES = [
  ['--count', '100', '--kind', 'random'],
  ['--count', '100', '--kind', 'edge'],
  ['--count', '20', '--kind', 'hard'],
  ['--count', '20', '--size', '3x40'],
  ['--count', '10', '--size', '26x26'],
];
const CASES = 250;

function generate(puzzle: string): string {
  const batches = BATCHES.map((flags) => {
    const { stdout, stderr, status } = thinice(['gen', puzzle, '--seed', '6', ...flags]);
    assert.equal(status, 0, stderr);
    return stdout.replace(/.*\n$/, '');
  });
  return batches.join('');
}

export function agreementTests(): void {
  for (const puzzle of ['bone', 'curling']) {
    onPage(`agrees on ${CASES} generated cases of ${puzzle}`, {}, async (page) => {
      const input = generate(puzzle);
      const expected = thinice(['solve'], input).stdout;
      await paste(page, input);
      await shows(page, '#case-count', `${CASES} cases`);
      assert.equal(await copiedBy(page, '#copy-answers'), expected);
    });
  }
}
