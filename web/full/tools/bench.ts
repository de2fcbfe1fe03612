// The time from pressing the button to the verdict, and to the end of the search for the line.

import * as sources from '../tests/sources';
import { launchChromium, submit, testEnded, verdictShown } from './browser';
import { SiteServer } from './server';

const C_SECONDS = 10;
const CPP_SECONDS = 20;

/** The first also starts the compiler, and each language's first warms its part of it. */
const CASES: [name: string, source: string, verdict: string, target: number][] = [
  ['C, right, with the download', sources.BONE, 'AC', Infinity],
  ['C, right', sources.BONE, 'AC', C_SECONDS],
  ['C, wrong bound', sources.WRONG_BOUND, 'WA', C_SECONDS],
  ['C, too slow', sources.NO_PARITY_CUT, 'TLE', C_SECONDS],
  ['C, endless loop', sources.ENDLESS, 'TLE', C_SECONDS],
  ['C, flood of output', sources.FLOODING, 'WA', C_SECONDS],
  ['C, runaway memory', sources.LEAKING, 'MLE', C_SECONDS],
  ['C, compile error', sources.MISSPELT, 'CE', C_SECONDS],
  ['bits/stdc++.h, right', sources.CURLING, 'AC', CPP_SECONDS],
  ['bits/stdc++.h, wrong limit', sources.WRONG_LIMIT, 'WA', CPP_SECONDS],
];

const server = new SiteServer();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(`${await server.start()}#check`);
  console.log(`Chromium ${browser.version()}\n`);
  console.log('| Program | Verdict | Seconds to it | Target | Seconds to the end |');
  console.log('|---|---|---|---|---|');
  for (const [name, source, expected, target] of CASES) {
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    await submit(page, source);
    const verdict = await verdictShown(page);
    const seconds = elapsed();
    await testEnded(page);
    const limit = Number.isFinite(target) ? target : '';
    console.log(
      `| ${[name, verdict, seconds.toFixed(1), limit, elapsed().toFixed(1)].join(' | ')} |`,
    );
    if (verdict !== expected || seconds > target) {
      console.error(`${name}: wanted ${expected} within ${target} s`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  server.stop();
}
