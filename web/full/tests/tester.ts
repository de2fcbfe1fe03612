// The whole tester, in Node and on the command line.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

import type { Puzzle } from '../../src/engine/types';
import type { Report, TestJson } from '../src/tester/report';
import { test, type TestRequest } from '../src/tester/tester';
import { setting } from '../tools/setting';
import { compiler } from './compiler';

export const testerModule = () => new WebAssembly.Module(readFileSync(setting('TESTER')));

export async function testSource(source: string, options: Partial<TestRequest> = {}) {
  const reports: Report[] = [];
  const end = await test(
    testerModule(),
    compiler(),
    { source, puzzle: undefined, language: 'en', searchSeconds: 0, ...options },
    { onProgress: () => undefined, onReport: (report) => reports.push(report) },
  );
  return { end, first: reports[0], report: reports.at(-1) };
}

export function onCommandLine(puzzle: Puzzle, path: string): TestJson {
  const words = ['test', puzzle, path, '--json', '--locate', '0', '--lang', 'en'];
  return JSON.parse(spawnSync(setting('THINICE'), words).stdout.toString()) as TestJson;
}
