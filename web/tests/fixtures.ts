// What the tests need whichever browser they drive. test.sh sets the environment.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

/** Generous, since it is only ever reached by a test that fails. */
export const PATIENCE_MILLISECONDS = 30_000;

export function setting(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is not set; run these tests through test.sh`);
  return value;
}

export const ADDRESS = pathToFileURL(setting('PLAYGROUND')).href;

/** Its only route is DDRRUU, though RR reaches the door too early. */
export const RING = '3 3 6\nS.D\n.X.\n...\n';
/** Its only shortest route is RLL. */
export const REBOUND = '5 1\n3 1 2 0 1\n';
/** It takes eleven throws to the right. */
export const ELEVEN = `13 1\n2 0 ${'1 '.repeat(10)}3\n`;

/** It has the two routes RD and DR. */
export const SQUARE = '2 2 2\nS.\n.D\n';

export function thinice(words: string[], input: string | Buffer = '') {
  const { stdout, stderr, status, error } = spawnSync(setting('THINICE'), words, {
    input,
    encoding: 'utf8',
  });
  assert.ifError(error);
  return { stdout, stderr, status };
}

export const linkTo = (input: string) => `#input=${encodeURIComponent(input)}`;

export const answersTo = (input: string) => thinice(['solve'], input).stdout;

/** Reads until the value is as expected, and fails with the last one read if it never is. */
export async function eventually(
  read: () => Promise<string | null>,
  expected: string | RegExp,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    const actual = (await read()) ?? '';
    if (typeof expected === 'string' ? actual === expected : expected.test(actual)) {
      return;
    }
    assert(Date.now() < deadline, `expected ${String(expected)}, but found ${actual}`);
    await sleep(20);
  }
}
