// What to tell a player about the game as it stands.

import type { Direction, Hint, Puzzle, Verdict } from '../engine/types';
import { allowance, type Game, isOver } from '../model/game';
import { plural, sentences, tr, TR_LATER } from '../text/tr';

const ADVICE: Record<Direction, string> = {
  U: TR_LATER('Go up.'),
  D: TR_LATER('Go down.'),
  L: TR_LATER('Go left.'),
  R: TR_LATER('Go right.'),
};

function hintText(hint: Hint, bone: boolean): string {
  switch (hint.kind) {
    case 'move': {
      const win = bone
        ? TR_LATER('You can win in %d step%s.')
        : TR_LATER('You can win in %d throw%s.');
      return sentences(tr(ADVICE[hint.direction]), tr(win, hint.moves, plural(hint.moves)));
    }
    case 'undo':
      return bone
        ? tr('There is no win from here. Undo %d step%s.', hint.moves, plural(hint.moves))
        : tr('There is no win from here. Undo %d throw%s.', hint.moves, plural(hint.moves));
    case 'hopeless':
      return tr('No route wins on this board in the moves allowed.');
    case 'unknown':
      return tr('The search ran out of memory.');
  }
}

function refusalText(verdict: Verdict, bone: boolean): string {
  if (verdict === 'off-board') {
    return bone ? tr('The board ends there.') : tr('The stone would slide off the board.');
  }
  if (verdict === 'revisits') {
    return tr('That floor has sunk.');
  }
  return bone
    ? tr('A wall is in the way.')
    : tr('You cannot throw at a block right next to the stone.');
}

function victoryText(puzzle: Puzzle, made: number, best: number | undefined): string {
  if (puzzle === 'bone') {
    return tr('You won in %d step%s!', made, plural(made));
  }
  const won = tr('You won in %d throw%s!', made, plural(made));
  if (best === undefined) {
    return won;
  }
  return sentences(
    won,
    best === made ? tr('Nobody can do better.') : tr('It can be done in %d.', best),
  );
}

function positionText(game: Game): string {
  const { board, route, replay } = game;
  const bone = board.puzzle === 'bone';
  if (replay.verdict === 'wrong-time') {
    return tr(
      'Too early: it is second %d, and the door opens at second %d.',
      route.length,
      board.steps,
    );
  }
  if (isOver(game)) {
    return bone
      ? tr('Time is up. Undo, or restart.')
      : tr('That was the last throw. Undo, or restart.');
  }
  if (replay.stuck) {
    return route
      ? tr('Dead end: no move is left. Undo, or restart.')
      : tr('Dead end: there is no first move.');
  }
  const aim = bone
    ? tr('Reach the door in exactly %d step%s.', board.steps, plural(board.steps))
    : tr('Slide the stone to the goal.');
  return sentences(aim, tr('Swipe, tap or use the arrows.'));
}

/** `best` is the length of a solution, if one is known. */
export function statusOf(game: Game, best: number | undefined): string {
  const { board, route, replay, refusal, hint } = game;
  if (hint) {
    return hint === 'wanted' ? tr('Searching…') : hintText(hint, board.puzzle === 'bone');
  }
  if (refusal && !replay.stuck) {
    return refusalText(refusal.verdict, board.puzzle === 'bone');
  }
  return replay.verdict === 'wins'
    ? victoryText(board.puzzle, route.length, best)
    : positionText(game);
}

export function moveCountOf(game: Game): string {
  const allowed = allowance(game);
  const count = allowed < 0 ? game.route.length : `${game.route.length} / ${allowed}`;
  return game.board.puzzle === 'bone' ? tr('Steps: %s', count) : tr('Throws: %s', count);
}
