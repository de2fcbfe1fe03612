// Judges a paste against the test that it answers.

import type { Lane } from '../engine/lane';
import { JUDGE_THROWS, type Report, type Scene } from '../engine/types';
import { type Paste, readPaste } from './console';
import type { Test } from './tests';

/** A wrong case that takes more than this is drawn without its solution. */
const EXPLAINING_WORK = 100_000_000;

export interface Finding {
  readonly test: Test;
  readonly paste: Paste;
  readonly report: Report;
  /** Whether there are too few lines, which are the right answers to the test's last cases. */
  readonly lacksStart: boolean;
  /** The solver's view of the wrong case. */
  readonly scene?: Scene | undefined;
}

/** Undefined if the lane's job was cancelled, here and below. */
async function judgeAgainst(lane: Lane, test: Test, pasted: string): Promise<Finding | undefined> {
  const paste = readPaste(pasted, test.text);
  const report = await lane.run('check', [test.text, 0, paste.output]);
  const missing = test.cases - paste.lines;
  if (!report || missing <= 0 || paste.lines === 0 || report.fault === 'missing-line') {
    return report && { test, paste, report, lacksStart: false };
  }
  const ending = await lane.run('check', [test.text, missing, paste.output]);
  return ending && { test, paste, report, lacksStart: ending.fault === 'none' };
}

/** An output that is wrong for `test`, but wholly right for one of `others`, answers that one. */
export async function judgePaste(
  lane: Lane,
  pasted: string,
  test: Test,
  others: readonly Test[],
): Promise<Finding | undefined> {
  const finding = await judgeAgainst(lane, test, pasted);
  if (!finding?.report.board) {
    return finding;
  }
  for (const other of others) {
    const rival = await judgeAgainst(lane, other, pasted);
    if (!rival || rival.report.fault === 'none') {
      return rival;
    }
  }
  const limits = { maxThrows: JUDGE_THROWS, work: EXPLAINING_WORK };
  const scene = await lane.run('explain', [finding.report.board, limits]);
  return scene && { ...finding, scene };
}
