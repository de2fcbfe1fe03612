// The phrases that several panels share.

import { type Board, Cell, type Explanation, type Puzzle } from '../engine/types';
import { language, plural, sentences, tr, TR_LATER } from './tr';

const CELLS: Record<Puzzle, Record<Cell, string>> = {
  bone: {
    [Cell.floor]: TR_LATER('Floor'),
    [Cell.wall]: TR_LATER('Wall'),
    [Cell.start]: TR_LATER('Start'),
    [Cell.goal]: TR_LATER('Door'),
  },
  curling: {
    [Cell.floor]: TR_LATER('Ice'),
    [Cell.wall]: TR_LATER('Block'),
    [Cell.start]: TR_LATER('Start'),
    [Cell.goal]: TR_LATER('Goal'),
  },
};

export const cellName = (puzzle: Puzzle, cell: Cell) => tr(CELLS[puzzle][cell]);

export const grouped = (number: number) => number.toLocaleString('en');

export function puzzleName(puzzle: Puzzle): string {
  return puzzle === 'bone' ? tr('Bone (HDU 1010)') : tr('Curling (POJ 3009)');
}

export function rules(puzzle: Puzzle): string {
  return puzzle === 'bone'
    ? tr(
        'Reach the door D at second T exactly, one step a second. You cannot wait or enter a wall, and the floor sinks behind you.',
      )
    : tr(
        'Reach the goal G in the fewest throws. The stone slides until it hits a block, which breaks. It may not slide off the board, or be thrown at a block that it touches.',
      );
}

export function boardSize({ puzzle, rows, columns, steps }: Board): string {
  return puzzle === 'bone'
    ? tr('%d × %d, T = %d', rows, columns, steps)
    : tr('%d wide, %d high', columns, rows);
}

export function boardLabel({ puzzle, rows, columns }: Board): string {
  return tr('%s: a board of %d by %d cells', puzzleName(puzzle), rows, columns);
}

/** The library's messages about levels are phrases, made to follow the program's name. */
export function asSentence(phrase: string): string {
  const stop = language() === 'zh' ? '。' : '.';
  return phrase && phrase.charAt(0).toUpperCase() + phrase.slice(1) + stop;
}

/** What is proven of a curling board that has no answer yet, and what its route is. */
export function boundsOf({ role, route, lower }: Explanation, board: Board): string {
  const bounded = board.puzzle === 'curling' && lower > 0;
  return sentences(
    role === 'best-so-far'
      ? tr(
          'The route shown is the best so far, with %d throws; a shorter one may exist.',
          route.length,
        )
      : '',
    bounded ? tr('Any route takes at least %d throw%s.', lower, plural(lower)) : '',
  );
}

/** What to say under a scene. The reason that there is no route is in the library's words. */
export function captionOf(scene: Explanation, board: Board): string {
  const moves = scene.route.length;
  if (scene.status !== 'solved') {
    return scene.explanation;
  }
  return board.puzzle === 'bone'
    ? tr('This route reaches the door in exactly %d step%s.', moves, plural(moves))
    : tr('This route wins in %d throw%s, and none is shorter.', moves, plural(moves));
}
