import type { Picture } from '../board/picture';
import type { Board, Scene } from '../engine/types';

/** One of the ways to use the board: watching, playing or editing. */
export interface Mode {
  /** Brings the mode's controls up to date, and says what to draw. */
  render(board: Board): Picture;
  /** True if the key meant something. */
  press(event: KeyboardEvent): boolean;
  /** Hears of a press on the board, and of the moves and the release that follow it. */
  point?(event: PointerEvent): void;
  leave?(): void;
}

export function pictureOf(board: Board, scene: Scene | undefined): Picture {
  if (!scene) {
    return { board };
  }
  const { replay, chessboard, marks } = scene;
  return { board, replay, chessboard, marks, fallsShort: scene.role !== 'solution' };
}
