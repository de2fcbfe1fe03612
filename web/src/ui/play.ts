// Playing a board by hand. The library replays the whole route at each move and gives the verdict.

import type { Picture } from '../board/picture';
import { MOVE_MILLISECONDS, Playhead } from '../board/playhead';
import type { BoardView } from '../board/view';
import { Lane } from '../engine/lane';
import {
  type Board,
  Cell,
  type Direction,
  type Hint,
  type Place,
  type Replay,
  type Verdict,
} from '../engine/types';
import { placeOf } from '../model/boards';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { ARROW_KEYS, button, element, setEnabled, setText } from './dom';
import type { Mode } from './mode';
import { notifyError } from './transfer';

const SWIPE_PIXELS = 24;
const QUICKENING = 0.6;
const LETTER_KEYS: Partial<Record<string, Direction>> = { w: 'U', s: 'D', a: 'L', d: 'R' };

interface Game {
  readonly board: Board;
  readonly maxThrows: number;
  readonly route: string;
  readonly replay: Replay;
  /** The latest move that the rules did not allow. */
  readonly refusal?: { direction: Direction; verdict: Verdict };
  readonly hint?: Hint | 'wanted';
}

function directionOf({ row, column }: Place): Direction {
  if (Math.abs(row) > Math.abs(column)) {
    return row < 0 ? 'U' : 'D';
  }
  return column < 0 ? 'L' : 'R';
}

/** The moves that the game allows: T, or the limit on throws, which is negative if lifted. */
function allowance({ board, maxThrows }: Game): number {
  return board.puzzle === 'bone' ? board.steps : maxThrows;
}

function isOver(game: Game): boolean {
  return game.replay.verdict !== 'unfinished' || game.route.length === allowance(game);
}

export class PlayMode implements Mode {
  private readonly lane = new Lane();
  private readonly playhead: Playhead;
  private readonly undoButton = button('play-undo', () => this.undo());
  private readonly restartButton = button('play-restart', () => this.goBackTo(''));
  private readonly hintButton = button('play-hint', () => this.toggleHint());
  private game: Game | undefined;
  private touched: PointerEvent | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly view: BoardView,
    private readonly onChange: () => void,
  ) {
    this.playhead = new Playhead(onChange);
    for (const direction of ['U', 'D', 'L', 'R'] as const) {
      button(`move-${direction}`, () => this.move(direction));
    }
  }

  render(board: Board): Picture {
    const { maxThrows } = this.workspace.answers;
    if (this.game?.board !== board || this.game.maxThrows !== maxThrows) {
      this.lane.cancel();
      this.playhead.rewind();
      this.game = { board, maxThrows, route: '', replay: this.workspace.library.replay(board, '') };
    }
    const { game } = this;
    const { route, replay, hint, refusal } = game;
    const won = replay.verdict === 'wins';
    const status = element('play-status');
    setText(status, this.status(game));
    status.className = won ? 'good' : !hint && (refusal ?? isOver(game)) ? 'bad' : '';
    setText(element('play-count'), words().moveCount(board.puzzle, route.length, allowance(game)));
    setEnabled(this.undoButton, route !== '');
    setEnabled(this.restartButton, route !== '');
    setEnabled(this.hintButton, !won);
    setText(this.hintButton, hint === 'wanted' ? words().stop : words().askHint);
    const advised = typeof hint === 'object' && hint.kind === 'move' ? hint.direction : undefined;
    return { board, replay, time: this.playhead.time, hint: advised, refused: refusal?.direction };
  }

  press({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const letter = key.toLowerCase();
    const direction = ARROW_KEYS[key] ?? LETTER_KEYS[letter];
    if (letter === 'z' || key === 'Backspace') {
      this.undo();
    } else if (ctrlKey || metaKey) {
      return false;
    } else if (direction) {
      this.move(direction);
    } else if (letter === 'h') {
      this.toggleHint();
    } else if (letter === 'r') {
      this.goBackTo('');
    } else {
      return false;
    }
    return true;
  }

  /** A swipe moves its own way, and a tap moves towards the place tapped. */
  point(event: PointerEvent): void {
    const { touched, game } = this;
    if (event.type === 'pointerdown') {
      this.touched = event;
    } else if (event.type === 'pointerup' && touched && game) {
      const swipe = {
        row: event.clientY - touched.clientY,
        column: event.clientX - touched.clientX,
      };
      const player = placeOf(
        game.board,
        game.replay.stops.at(-1) ?? game.board.cells.indexOf(Cell.start),
      );
      const tapped = this.view.placeUnder(event);
      const tap = {
        row: tapped.row - player.row - 0.5,
        column: tapped.column - player.column - 0.5,
      };
      if (Math.hypot(swipe.row, swipe.column) > SWIPE_PIXELS) {
        this.move(directionOf(swipe));
      } else if (Math.max(Math.abs(tap.row), Math.abs(tap.column)) > 0.5) {
        this.move(directionOf(tap));
      }
    }
  }

  leave(): void {
    if (this.game?.hint === 'wanted') {
      this.toggleHint();
    }
  }

  private status(game: Game): string {
    const { board, route, replay, refusal, hint } = game;
    if (hint) {
      return hint === 'wanted' ? words().solving : words().hint(hint, board.puzzle);
    }
    if (refusal) {
      return words().refusal(refusal.verdict, board.puzzle);
    }
    if (replay.verdict === 'wins') {
      const { scene } = this.workspace.answers;
      return words().victory(
        board.puzzle,
        route.length,
        scene?.status === 'solved' ? scene.route.length : undefined,
      );
    }
    if (replay.verdict === 'wrong-time') {
      return words().tooEarly(route.length, board.steps);
    }
    return isOver(game) ? words().outOfMoves(board.puzzle) : words().aim(board);
  }

  /** Drops any refusal or hint, since they were about the position before. */
  private update({ board, maxThrows, route, replay }: Game, changes: Partial<Game>): void {
    this.lane.cancel();
    this.game = { board, maxThrows, route, replay, ...changes };
    this.onChange();
  }

  private move(direction: Direction): void {
    const { game } = this;
    if (!game || isOver(game)) {
      return;
    }
    const route = game.route + direction;
    const replay = this.workspace.library.replay(game.board, route);
    if (replay.stops.length < route.length) {
      this.update(game, { refusal: { direction, verdict: replay.verdict } });
    } else {
      this.update(game, { route, replay });
      this.playhead.stepTo(route.length, QUICKENING * MOVE_MILLISECONDS[game.board.puzzle]);
    }
  }

  private undo(): void {
    this.goBackTo(this.game?.route.slice(0, -1) ?? '');
  }

  private goBackTo(route: string): void {
    if (this.game) {
      this.update(this.game, {
        route,
        replay: this.workspace.library.replay(this.game.board, route),
      });
      this.playhead.jumpTo(route.length);
    }
  }

  private toggleHint(): void {
    const { game } = this;
    if (!game || game.replay.verdict === 'wins') {
      return;
    }
    if (game.hint === 'wanted') {
      this.update(game, {});
      return;
    }
    this.update(game, { hint: 'wanted' });
    this.lane
      .run('hint', [game.board, game.route, game.maxThrows])
      .then((hint) => {
        if (hint) {
          this.update(game, { hint });
        }
      })
      .catch((error: unknown) => {
        this.update(game, {});
        notifyError(error);
      });
  }
}
