// The page beside the command line, on the sample programs that lie next to the repository.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, it } from 'node:test';

import { testsIn } from '../src/problem/problem';
import type { Report } from '../src/tester/report';
import type { TestRequest } from '../src/tester/tester';
import { onCommandLine, problemOf, testSource } from './tester';

const DATA = '../../../shared/data';

const read = (path: string) => readFileSync(path, 'utf8');

/** A program's path names its puzzle, or it is a numbered one in the folder of another problem. */
function programsIn(folder: string): string[] {
  return readdirSync(`${DATA}/${folder}`, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      return programsIn(path);
    }
    return /((bone|curling).*|^\.\/problems\/.*\/\d+)\.c(pp)?$/.test(path) ? path : [];
  });
}

/** What the program is tested on: as the page asks for it, and as the command line does. */
function taskOf(path: string): [Partial<TestRequest>, string[]] {
  if (!path.startsWith('./problems/')) {
    const puzzle = path.includes('bone') ? 'bone' : 'curling';
    return [{ puzzle }, [puzzle]];
  }
  const folder = `${DATA}/${dirname(path)}`;
  const [reference, shape, tests] = [
    `${folder}/reference.cpp`,
    `${folder}/shape.txt`,
    `${folder}/tests`,
  ];
  if (existsSync(reference)) {
    const problem = problemOf({ reference: read(reference), shape: read(shape) });
    return [{ problem }, ['--reference', reference, '--shape', shape]];
  }
  const files = readdirSync(tests).map((name) => [name, read(`${tests}/${name}`)] as const);
  return [
    { problem: problemOf({ tests: testsIn(Object.fromEntries(files)) }) },
    ['--problem', tests],
  ];
}

/** Only a crash's line is compared, so any other test may end at its final verdict. */
const hasVerdict = ({ test }: Report) => test.cases_tried > 0 && test.verdict !== 'RE';

describe('the page and the command line', { skip: !existsSync(DATA) }, () => {
  for (const path of existsSync(DATA) ? programsIn('.') : []) {
    it(`agree on ${path.slice(2)}`, async () => {
      const [request, words] = taskOf(path);
      const [native, { report }] = await Promise.all([
        onCommandLine(...words, `${DATA}/${path}`),
        testSource(read(`${DATA}/${path}`), request, hasVerdict),
      ]);
      // Whether a write outside a plain array crashes depends on what lies there.
      const strays =
        native.verdict === 'RE' && native.lines?.some(({ evidence }) => evidence === 'memory');
      if (strays && report?.test.verdict === 'WA') {
        return;
      }
      assert.equal(report?.test.verdict, native.verdict);
      if (request.problem && native.verdict === 'WA') {
        assert.equal(report.test.input, native.input);
      }
      if (native.verdict === 'CE' || native.verdict === 'RE') {
        // For a missing `return`, GCC names the last statement, and Clang the brace below it.
        const [here, there] = [report.test.lines?.[0], native.lines?.[0]];
        const below =
          there?.evidence === 'compiler' &&
          native.verdict === 'RE' &&
          here?.line === there.line + 1;
        assert.equal(here?.line, below ? there.line + 1 : there?.line);
      }
    });
  }
});
