// The whole tester, in Node and on the command line.

import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';

import type { Problem } from '../src/problem/problem';
import type { Report, TestJson } from '../src/tester/report';
import { test, type TestRequest } from '../src/tester/tester';
import { setting } from '../tools/setting';
import { compiler } from './compiler';

export const testerModule = () => new WebAssembly.Module(readFileSync(setting('TESTER')));

/** With `isEnough`, the test is broken off at the first report that satisfies it. */
export async function testSource(
  source: string,
  options: Partial<TestRequest> = {},
  isEnough?: (report: Report) => boolean,
) {
  const reports: Report[] = [];
  const enough = new Error('enough');
  const onReport = (report: Report) => {
    reports.push(report);
    if (isEnough?.(report)) {
      throw enough;
    }
  };
  const end = await test(
    testerModule(),
    compiler(),
    { source, puzzle: undefined, problem: undefined, language: 'en', searchSeconds: 0, ...options },
    { onProgress: () => undefined, onReport },
  ).catch((error: unknown) => {
    if (error !== enough) {
      throw error;
    }
  });
  return { end, first: reports[0], report: reports.at(-1) };
}

export const problemOf = (parts: Partial<Problem>): Problem => ({
  reference: '',
  shape: '',
  tests: [],
  seconds: 0,
  tolerance: 0,
  ...parts,
});

/** It runs beside whatever the caller does before awaiting it. */
export async function onCommandLine(...words: string[]): Promise<TestJson> {
  const options = ['--json', '--locate', '0', '--lang', 'en'];
  const { stdout } = spawn(setting('THINICE'), ['test', ...words, ...options], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return (await json(stdout)) as TestJson;
}
