// The inputs that "Check my program" hands out, and which of them an output belongs to.

import type { Library } from '../engine/library';
import type { Case, Puzzle, TestInput, TestKind } from '../engine/types';
import { membersOf } from '../storage/local';
import { fingerprint } from '../storage/names';
import { isOwn, isText, Store } from '../storage/store';

const MOST_KEPT = 8;

export interface TestChoice {
  readonly puzzle: Puzzle;
  readonly kind: TestKind | 'own';
  readonly seed: number;
}

export interface Test extends TestChoice, TestInput {
  /** The first case that lies past the judge's limits, counted from 1; or 0. */
  readonly oversized: number;
}

export function isTestChoice(value: unknown): value is TestChoice {
  const { puzzle, kind, seed } = membersOf(value);
  return (
    (puzzle === 'bone' || puzzle === 'curling') &&
    ['traps', 'edge', 'random', 'own'].includes(kind as string) &&
    Number.isInteger(seed)
  );
}

function isTest(value: unknown): value is Test {
  const { text, cases, oversized } = membersOf(value);
  return isTestChoice(value) && isText(text) && [cases, oversized].every(Number.isInteger);
}

/** The cases as the judge would give them, with no title, notes or lower case. */
export function testOfCases(library: Library, cases: readonly Case[]): Test | undefined {
  const board = cases[0]?.board;
  return (
    board && {
      puzzle: board.puzzle,
      kind: 'own',
      seed: 0,
      text: cases.map(({ text }) => text).join('') + library.format(board).terminator,
      cases: cases.length,
      oversized: cases.findIndex(({ fitsJudge }) => !fitsJudge) + 1,
    }
  );
}

/** The first of each input, in the same order. */
export function distinct(tests: readonly (Test | undefined)[]): Test[] {
  return tests.filter(
    (test, at): test is Test =>
      test !== undefined && tests.findIndex((other) => other?.text === test.text) === at,
  );
}

export class HandedTests {
  private readonly stored = new Store('test', isTest, MOST_KEPT);
  private readonly storedAssumed = new Store('assumed', isTest, MOST_KEPT);
  /** Those taken since the page was loaded, since storage may be blocked. */
  private recent: Test[] = [];
  private assumed = this.storedAssumed.load();

  /**
   * Those that were copied or downloaded in any tab, with this tab's latest first. Until one is,
   * the test that was on show when the output was entered stands in.
   */
  get all(): Test[] {
    const taken = distinct([...this.recent, ...this.stored.copies().map(({ value }) => value)]);
    return taken.length > 0 ? taken.slice(0, MOST_KEPT) : distinct([this.assumed]);
  }

  take(test: Test): void {
    const id = fingerprint(test.text);
    this.recent = distinct([test, ...this.recent]).slice(0, MOST_KEPT);
    // It is stored anew, so that it counts as the latest.
    for (const copy of this.stored.copies(id).filter(isOwn)) {
      this.stored.remove(copy);
    }
    this.stored.save(test, id);
  }

  assume(test: Test | undefined): void {
    if (test && this.all[0] === this.assumed) {
      this.assumed = test;
      this.storedAssumed.save(test);
    }
  }
}
