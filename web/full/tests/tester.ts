// The whole tester, in Node.

import { readFileSync } from 'node:fs';

import type { Report } from '../src/tester/report';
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
