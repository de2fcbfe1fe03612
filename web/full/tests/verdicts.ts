// What the tester makes of whole programs, in Node.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, it } from 'node:test';

import { identify } from '../src/tester/module';
import type { TestJson, Verdict } from '../src/tester/report';
import * as sources from './sources';
import { BONE, CURLING, edited, lineOf, withCpp } from './sources';
import { onCommandLine, testerModule, testSource } from './tester';

async function reportOn(...request: Parameters<typeof testSource>) {
  const { report } = await testSource(...request);
  assert(report);
  return report;
}

async function nativeReportOn(source: string): Promise<TestJson> {
  const folder = mkdtempSync(`${tmpdir()}/thinice-`);
  try {
    writeFileSync(`${folder}/main.c`, source);
    return await onCommandLine('bone', `${folder}/main.c`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe('the tester', () => {
  it('passes right programs with time to spare, and tells their puzzles', async () => {
    for (const [puzzle, source] of Object.entries({ bone: BONE, curling: CURLING })) {
      const { test } = await reportOn(source);
      assert.deepEqual([test.verdict, test.puzzle, test.warnings], ['AC', puzzle, []]);
      assert(test.seconds < 0.25, `${test.seconds} s`); // counted, so the same on any machine
    }
  });

  it('gives the failing input and the mistake that the command line gives', async () => {
    const source = edited(BONE, "maze[row][column] = '.';", '');
    const findings = ({ verdict, input, expected, actual, mistake }: TestJson) =>
      [verdict, input, expected, actual, mistake] as const;
    const { test } = await reportOn(source);
    assert(test.mistake);
    assert.deepEqual(findings(test), findings(await nativeReportOn(source)));
  });

  const FAULTY: [behaviour: string, source: string, verdict: Verdict][] = [
    ['a search with no parity cut', sources.NO_PARITY_CUT, 'TLE'],
    ['a flood of output', sources.FLOODING, 'WA'],
    ['runaway memory', sources.LEAKING, 'MLE'],
  ];
  for (const [behaviour, source, verdict] of FAULTY) {
    it(`gives ${verdict} for ${behaviour}`, async () => {
      assert.equal((await reportOn(source)).test.verdict, verdict);
    });
  }

  it('tells of a hang before it has made the input small', async () => {
    const { first, report } = await testSource(sources.ENDLESS);
    assert.deepEqual([first?.test.verdict, first?.failure], ['TLE', undefined]);
    assert.match(report?.failure?.text ?? '', /still running after 1 s/);
  });

  it('finds the line of a crash with the checked build', async () => {
    const { test, failure } = await reportOn(sources.DIVIDING);
    assert.deepEqual(
      [test.verdict, failure?.text],
      ['RE', 'Your program is killed by a division by zero.\n'],
    );
    assert.equal(test.lines?.[0]?.line, lineOf(sources.DIVIDING, 'seconds / '));
  });

  it('crashes where a machine would, on a row outside a vector', async () => {
    for (const rows of [
      'vector<vector<char> > rows(2, vector<char>(2))',
      'vector<string> rows(2)',
    ]) {
      const source = withCpp(`${rows};\nif (rows[open - 99][0] == 7) return 0;`);
      const { test } = await reportOn(source, { puzzle: 'bone' });
      assert.deepEqual([test.verdict, test.lines?.[0]?.line], ['RE', lineOf(source, '- 99]')]);
    }
  });

  it('crashes on a row that is read before its bounds test', async () => {
    const source = withCpp(`vector<vector<int> > grid(2, vector<int>(2));
      int row = open - 99, cell = grid[row][0];
      if (row >= 0 && cell == 7) return 0;`);
    assert.equal((await reportOn(source, { puzzle: 'bone' })).test.verdict, 'RE');
  });

  it('lets pass the stray uses of a vector that a machine does', async () => {
    const source = withCpp(`vector<string> names(2); sort(&names[0], &names[2]);
      vector<int> numbers(2); volatile int stray = numbers[-1] + names[-1].size();
      vector<vector<int> > lists; lists.reserve(4); vector<int> *last = &lists[3];`);
    assert.equal((await reportOn(source)).test.verdict, 'AC');
  });

  it('finds the line of an endless recursion', async () => {
    const { test } = await reportOn(sources.RECURSING, { puzzle: 'bone' });
    assert.deepEqual(
      [test.verdict, test.lines?.[0]?.line],
      ['RE', lineOf(sources.RECURSING, 'sink(depth + 1)')],
    );
  });

  it('takes what g++ takes', async () => {
    const source = withCpp(`int zeros[rows][columns] = {0}; bool flags[rows][2] = {{false}};
      int ones[rows + 1] = {1}, none[rows] = {}; if (ones[0] != 1 || ones[1] || none[0]) return 0;
      if (zeros[rows - 1][0] || flags[0][1] || __gcd(12, 18) != 6 || __lg(9) != 3) return 0;
      for (int r = 0; r < rows; r++) zeros[r][0] = flags[r][1] = 1;`);
    assert.equal((await reportOn(source)).test.verdict, 'AC');
  });

  it('lets no bounds check set the verdict', async () => {
    const source = edited(
      BONE,
      'int seconds;',
      'int seconds; volatile int at = 8; at = maze[0][at];',
    );
    assert.equal((await reportOn(source)).test.verdict, 'AC');
  });

  it('finds a fix for C++, which then passes', async () => {
    const { test, mended } = await reportOn(sources.WRONG_LIMIT, { searchSeconds: 600 });
    assert.equal(test.lines?.[0]?.line, lineOf(sources.WRONG_LIMIT, 'best > 9'));
    assert.equal((await reportOn(mended ?? '')).test.verdict, 'AC');
  });

  it('says that time ran out, and not that no line can be blamed', async () => {
    const { test, failure } = await reportOn(sources.WRONG_BOUND, { searchSeconds: 1e-6 });
    assert.equal(test.search_out_of_time, true);
    assert.match(failure?.shortfall ?? '', /ran out of time/);
  });

  it('forgives old habits, and names that only this library has taken', async () => {
    let source = edited(BONE, '#include <stdlib.h>', '#include <iostream>\nusing namespace std;');
    source = edited(source, 'int main(void)', 'void main()').replaceAll('maze', 'queue');
    source = edited(source, '    }\n    return 0;', '    }\n    system("pause");');
    const { test } = await reportOn(source.replaceAll('door_row', 'y1'));
    assert.equal(test.verdict, 'AC');
    assert(test.warnings.some(({ id }) => id === 'repaired-source'));
  });

  it('supplies what only the linker misses', async () => {
    const source = edited(BONE, '#include <stdlib.h>', '').replace(
      'int seconds;',
      '$& srand(1); seconds = min(1, 2);',
    );
    assert.equal((await reportOn(source)).test.verdict, 'AC');
  });

  it('gives each compile error its line', async () => {
    const { test, errors } = await reportOn(sources.MISSPELT);
    assert.equal(test.verdict, 'CE');
    assert.deepEqual(
      errors.map(({ line }) => line),
      [lineOf(sources.MISSPELT, 'lfet')],
    );
  });

  it('asks which puzzle a program is for when it cannot tell', async () => {
    const source = 'int main(void) { return 0; }';
    const { end, report } = await testSource(source);
    assert.deepEqual([end, report], ['unknown-puzzle', undefined]);
    assert.equal((await reportOn(source, { puzzle: 'curling' })).test.verdict, 'WA');
  });

  it('tells Java and Python from C++', async () => {
    const TEXTS = {
      c: CURLING,
      java: 'import java.util.*;\npublic class Main { public static void main(String[] a) {} }',
      python: 'import sys\ndef main():\n    print("NO")\nmain()\n',
    };
    for (const [language, text] of Object.entries(TEXTS)) {
      assert.equal(await identify(testerModule(), text), language);
    }
  });
});
