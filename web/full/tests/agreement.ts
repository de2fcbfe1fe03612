// The page beside the command line, on the sample programs that lie next to the repository.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

import { onCommandLine, testSource } from './tester';

const DATA = '../../../shared/data';

/** A program's path names its puzzle. Those for other problems name neither. */
function programsIn(folder: string): string[] {
  return readdirSync(`${DATA}/${folder}`, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      return programsIn(path);
    }
    return /(bone|curling).*\.c(pp)?$/.test(path) ? path : [];
  });
}

describe('the page and the command line', { skip: !existsSync(DATA) }, () => {
  for (const path of existsSync(DATA) ? programsIn('.') : []) {
    it(`agree on ${path.slice(2)}`, async () => {
      const puzzle = path.includes('bone') ? 'bone' : 'curling';
      const native = onCommandLine(puzzle, `${DATA}/${path}`);
      const { report } = await testSource(readFileSync(`${DATA}/${path}`, 'utf8'), { puzzle });
      // Whether a write outside a plain array crashes depends on what lies there.
      const strays = native.verdict === 'RE' && native.lines?.[0]?.evidence === 'memory';
      if (strays && report?.test.verdict === 'WA') {
        return;
      }
      assert.equal(report?.test.verdict, native.verdict);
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
