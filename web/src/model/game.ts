// A level that is being played by hand, and the unfinished games that are kept.

import type { Board, Direction, Hint, Replay, Verdict } from '../engine/types';
import { fingerprint } from '../storage/names';
import { isText, Store } from '../storage/store';

const MOST_KEPT = 200;

export interface Level {
  readonly board: Board;
  readonly maxThrows: number;
  /** The moves of a solution, if one is known. */
  readonly best: number | undefined;
}

export interface Game {
  readonly board: Board;
  readonly maxThrows: number;
  readonly route: string;
  readonly replay: Replay;
  /** The latest move that the rules did not allow. */
  readonly refusal?: { direction: Direction; verdict: Verdict };
  readonly hint?: Hint | 'wanted';
}

/** The moves that the game allows: T, or the limit on throws, which is negative if lifted. */
export function allowance({ board, maxThrows }: Game): number {
  return board.puzzle === 'bone' ? board.steps : maxThrows;
}

export function isOver(game: Game): boolean {
  return game.replay.verdict !== 'unfinished' || game.route.length === allowance(game);
}

function keyOf({ board: { puzzle, columns, steps, cells }, maxThrows }: Level | Game): string {
  return fingerprint([puzzle, columns, steps, maxThrows, cells].join());
}

/** The moves made on each level. A solution is not stored, as it would greet the next player. */
export class Routes {
  private readonly played = new Map<string, string>();
  private readonly store = new Store('game', isText, MOST_KEPT);

  of(level: Level): string {
    const key = keyOf(level);
    return this.played.get(key) ?? this.store.load(key) ?? '';
  }

  keep(game: Game): void {
    const key = keyOf(game);
    this.played.set(key, game.route);
    this.store.save(game.replay.verdict === 'wins' ? '' : game.route, key);
  }
}
