// Another problem, in Node.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

import { gapIn } from '../src/problem/gaps';
import { type Problem, strayAnswers, testsIn } from '../src/problem/problem';
import { edited, lineOf } from './sources';
import { problemOf, testSource } from './tester';

const [reference = '', mine = '', shape = ''] = ['accepted.c', 'mine.cpp', 'shape.txt'].map(
  (name) => readFileSync(`../../examples/warming/${name}`, 'utf8'),
);
const tests = testsIn({ 'a.in': '3\n1 1 2\n', 'a.out': '2\n' });

async function faultOf(parts: Partial<Problem>) {
  const { end, report } = await testSource(mine, { problem: problemOf(parts) });
  assert.equal(report, undefined);
  assert(typeof end === 'object');
  return end;
}

describe('another problem', () => {
  it('gets the smallest input, the first difference, the run, the line and the fix', async () => {
    const problem = problemOf({ reference, shape: 'n=1..3\nints(n, 0..3)' }); // Few inputs fit it.
    const { report } = await testSource(mine, { problem, searchSeconds: 600 });
    assert.equal(report?.test.input, '2\n0 0\n');
    assert.deepEqual(report.failure?.mismatch, { actual: 1, expected: 1 });
    assert.match(report.failure.text, /you print `2`, and the answer has `1`/);
    assert.equal(report.run?.steps.find((step) => step.printed)?.printed, '2\n');
    assert.equal(report.test.lines?.[0]?.line, lineOf(mine, '>='));
    assert.equal(report.mended, edited(mine, '>=', '>'));
  });

  it('takes tests alone, and an allowed error', async () => {
    const source = '#include <stdio.h>\nint main(void) { puts("2.0001"); return 0; }';
    const strict = await testSource(source, { problem: problemOf({ tests }) });
    assert.deepEqual([strict.report?.test.verdict, strict.report?.test.file], ['WA', 'a.in']);
    const loose = await testSource(source, { problem: problemOf({ tests, tolerance: 1e-3 }) });
    assert.equal(loose.report?.test.verdict, 'AC');
  });

  it('gives no verdict where the reference or the shape is at fault', async () => {
    const misspelt = edited(reference, 'yesterday = today', 'yesterday = tody');
    assert.equal(
      (await faultOf({ reference: misspelt, shape })).errors?.[0]?.line,
      lineOf(misspelt, 'tody'),
    );
    const aborting = '#include <stdlib.h>\nint main(void) { abort(); }';
    assert.match(
      (await faultOf({ reference: aborting, shape })).text,
      /the reference .* is killed/,
    );
    assert.match((await faultOf({ reference: mine, tests })).text, /disagrees with .* a\.in/);
    assert.match((await faultOf({ reference, shape: '\nints(m, 1..2)' })).text, /^shape:2:6: /);
  });

  it('pairs files as the command line does', () => {
    const files = { '10.in': 'b', '2.IN': 'a', '2.out': 'mine', '2.ans': 'right', '3.out': 'c' };
    assert.deepEqual(testsIn(files), [
      { name: '2.IN', input: 'a', answer: 'right' },
      { name: '10.in', input: 'b', answer: undefined },
    ]);
    assert.deepEqual(strayAnswers(files), ['3.out']);
  });

  it('names the tab in which something is missing or misplaced', () => {
    const cases: [Partial<Problem>, string | undefined][] = [
      [{}, 'reference'],
      [{ shape, tests }, 'reference'],
      [{ reference }, 'shape'],
      [{ shape: reference }, 'shape'],
      [{ reference: mine, shape }, 'source'],
      [{ tests: testsIn({ 'a.in': '1' }) }, 'tests'],
      [{ tests, seconds: NaN }, 'tests'],
      [{ tests }, undefined],
      [{ reference, tests: testsIn({ 'a.in': '1' }) }, undefined],
    ];
    for (const [parts, part] of cases) {
      assert.equal(gapIn(problemOf(parts), mine)?.part, part);
    }
  });
});
