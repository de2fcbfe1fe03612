// Judges a paste against the test that it answers.

import type { Lane } from '../engine/lane';
import { JUDGE_THROWS, type Report, type Scene } from '../engine/types';
import { type Paste, readPaste } from './console';
import { distinct, type Test } from './tests';

/** A wrong case that takes more than this is drawn without its solution. */
const EXPLAINING_WORK = 100_000_000;
/**
 * An output is taken to answer a test if it has this many answers, and this agreement with the right
 * ones. Unrelated answers score 0, give or take 1 over the root of their number.
 */
const LEAST_ANSWERS = 50;
const LEAST_AGREEMENT = 0.5;

/** The output may answer any of these tests, so the user must say which. */
export interface Doubt {
  readonly candidates: readonly Test[];
}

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

/** Cohen's kappa: 1 if the lists agree everywhere, and 0 if they agree as often as by chance. */
function agreement(given: readonly string[], right: readonly string[]): number {
  const share = (lines: readonly string[], line: string) =>
    lines.filter((other) => other === line).length / lines.length;
  const observed = given.filter((line, at) => line === right[at]).length / given.length;
  const byChance = [...new Set(given)].reduce(
    (sum, line) => sum + share(given, line) * share(right, line),
    0,
  );
  return byChance < 1 ? (observed - byChance) / (1 - byChance) : 0;
}

/** The tests whose right answers are too like the output for that to be chance. */
async function resembled(lane: Lane, pasted: string, tests: readonly Test[]) {
  const found: Test[] = [];
  for (const test of tests) {
    const answers = readPaste(pasted, test.text).output.match(/^\S+/gm) ?? [];
    if (answers.length >= LEAST_ANSWERS) {
      const right = await lane.run('answerLines', [test.text]);
      if (!right) {
        return undefined;
      }
      if (agreement(answers, right.slice(0, answers.length)) >= LEAST_AGREEMENT) {
        found.push(test);
      }
    }
  }
  return found;
}

/** The tests whose number of cases is nearest to the output's number of lines, as a ratio. */
function nearestInLength(pasted: string, tests: readonly Test[]): Test[] {
  const distances = tests.map(({ text, cases }) =>
    Math.abs(Math.log((readPaste(pasted, text).lines || 1) / cases)),
  );
  return tests.filter((_, at) => distances[at] === Math.min(...distances));
}

/**
 * Judges the output against the test that it fits, of those that the user has `taken`, the latest
 * first. The one that is merely `shown` counts only if it fits better. No board is blamed while
 * the output may answer another test.
 */
export async function judgePaste(
  lane: Lane,
  pasted: string,
  taken: readonly Test[],
  shown?: Test,
): Promise<Finding | Doubt | undefined> {
  const fits = shown && (taken.length === 0 || readPaste(pasted, shown.text).lines === shown.cases);
  const nearest = nearestInLength(pasted, distinct([...taken, fits ? shown : undefined]));
  const nearestTaken = nearest.filter((test) => taken.includes(test));
  const candidates = nearestTaken.length > 0 ? nearestTaken : nearest;
  let finding = candidates[0] && (await judgeAgainst(lane, candidates[0], pasted));
  const hasAnswers = finding && finding.paste.lines > 0 && !finding.paste.isSource;
  if (nearest.length > 1 && hasAnswers && finding?.report.board) {
    const alike = await resembled(lane, pasted, nearest);
    const [test, rival] = alike?.length === 1 ? alike : candidates;
    if (!alike || !test || rival) {
      return alike && { candidates };
    }
    finding = await judgeAgainst(lane, test, pasted);
  }
  if (!finding?.report.board) {
    return finding;
  }
  const limits = { maxThrows: JUDGE_THROWS, work: EXPLAINING_WORK };
  const scene = await lane.run('explain', [finding.report.board, limits]);
  return scene && { ...finding, scene };
}
