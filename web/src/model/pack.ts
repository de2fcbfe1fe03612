// A pack of levels as a saved game holds it.

import type { Board } from '../engine/types';

export interface Pack {
  readonly maxThrows: number;
  /** In the order of play, each with the moves of a solution and never the solution itself. */
  readonly levels: readonly { readonly board: Board; readonly best: number }[];
}
