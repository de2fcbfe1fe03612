import type { Picture } from '../board/picture';
import type { Board, Scene } from '../engine/types';

/**
 * One of the ways to use the board: watching, playing or editing. Each has a `render`, which
 * brings its controls up to date and says what to draw.
 */
export interface Mode {
  /** Tells what the keys do. */
  readonly keys: string;
  /** True if the key meant something. */
  press(event: KeyboardEvent): boolean;
  /** Hears of a press on the board, and of the moves and the release that follow it. */
  point?(event: PointerEvent): void;
  /** Hears that the press was the start of a pinch or a pan, and meant nothing else. */
  abandon?(): void;
  leave(): void;
}

export function pictureOf(board: Board, scene: Scene | undefined): Picture {
  if (!scene) {
    return { board };
  }
  const { replay, chessboard, marks } = scene;
  return { board, replay, chessboard, marks, fallsShort: scene.role !== 'solution' };
}
