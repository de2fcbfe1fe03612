// The inputs that "Check my program" hands out, and which of them an output belongs to.

import type { Puzzle, TestInput, TestKind } from '../engine/types';
import { load, save } from './store';

const MOST_KEPT = 6;

export interface TestChoice {
  readonly puzzle: Puzzle;
  readonly kind: TestKind | 'own';
  readonly seed: number;
}

export interface Test extends TestChoice, TestInput {
  /** The first case that lies past the judge's limits, counted from 1; or 0. */
  readonly oversized: number;
}

function isTest(value: unknown): value is Test {
  const { puzzle, kind, seed, text, cases, oversized } = Object(value) as Record<string, unknown>;
  return (
    (puzzle === 'bone' || puzzle === 'curling') &&
    ['traps', 'edge', 'random', 'own'].includes(kind as string) &&
    typeof text === 'string' &&
    [seed, cases, oversized].every(Number.isInteger)
  );
}

export class HandedTests {
  /** Those that were copied or downloaded, the latest first. */
  private taken: Test[];
  /** Until one is, the test that was on show when the output was entered. */
  private assumed: Test | undefined;

  constructor() {
    const { taken, assumed } = Object(load('tests')) as Record<string, unknown>;
    this.taken = Array.isArray(taken) ? taken.filter(isTest) : [];
    this.assumed = isTest(assumed) ? assumed : undefined;
  }

  /** What an output is taken to answer. */
  get current(): Test | undefined {
    return this.taken[0] ?? this.assumed;
  }

  get earlier(): Test[] {
    return this.taken.slice(1);
  }

  /**
   * The user's earlier inputs are dropped: two of those may differ in one answer, so that a wrong
   * output for one is right for the other.
   */
  take(test: Test): void {
    const others = this.taken.filter(({ kind, text }) => kind !== 'own' && text !== test.text);
    this.taken = [test, ...others].slice(0, MOST_KEPT);
    this.assumed = undefined;
    this.store();
  }

  assume(test: Test | undefined): void {
    if (this.taken.length === 0 && test !== this.assumed) {
      this.assumed = test;
      this.store();
    }
  }

  private store(): void {
    save('tests', { taken: this.taken, assumed: this.assumed });
  }
}
