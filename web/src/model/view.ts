// An input, and how it is being looked at: what links, undo and storage each bring back.

import { JUDGE_THROWS } from '../engine/types';
import { newId } from '../storage/names';
import type { Source } from './source';

export interface View {
  /** Names the input through all its edits. */
  readonly id: string;
  /** Whether it is the user's work, and so is stored. An untouched example or link is not. */
  readonly own: boolean;
  readonly source: Source;
  /** The case, from 0. */
  readonly chosen: number;
  readonly maxThrows: number;
}

/** A new input starts at its first case, under the judge's rules. */
export function viewOf(source: Source, changes: Partial<View> = {}): View {
  return { id: newId(), own: false, source, chosen: 0, maxThrows: JUDGE_THROWS, ...changes };
}

export function sameView(a: View, b: View): boolean {
  return (Object.keys(a) as (keyof View)[]).every((key) => a[key] === b[key]);
}
