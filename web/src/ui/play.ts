// Playing a board by hand. The library replays the whole route at each move and gives the verdict.

import type { Picture } from '../board/picture';
import { MOVE_MILLISECONDS, Playhead } from '../board/playhead';
import type { BoardView } from '../board/view';
import { Lane } from '../engine/lane';
import type { Library } from '../engine/library';
import { Cell, type Direction, NO_LIMIT, type Place } from '../engine/types';
import { placeOf } from '../model/boards';
import { type Game, isOver, type Level, Routes } from '../model/game';
import { tr } from '../text/tr';
import { ARROW_KEYS, button, element, setEnabled, setText } from './dom';
import type { Mode } from './mode';
import { moveCountOf, statusOf } from './play-status';
import { notifyError } from './transfer';

const SWIPE_PIXELS = 24;
const QUICKENING = 0.6;
const LETTER_KEYS: Partial<Record<string, Direction>> = { w: 'U', s: 'D', a: 'L', d: 'R' };

function directionOf({ row, column }: Place): Direction {
  if (Math.abs(row) > Math.abs(column)) {
    return row < 0 ? 'U' : 'D';
  }
  return column < 0 ? 'L' : 'R';
}

export class PlayMode implements Mode {
  private readonly lane = new Lane();
  private readonly routes = new Routes();
  private readonly playhead: Playhead;
  private readonly undoButton = button('play-undo', () => this.undo());
  private readonly restartButton = button('play-restart', () => this.goBackTo(''));
  private readonly hintButton = button('play-hint', () => this.toggleHint());
  private game: Game | undefined;
  private touched: PointerEvent | undefined;

  constructor(
    private readonly library: Library,
    private readonly view: BoardView,
    private readonly onChange: () => void,
  ) {
    this.playhead = new Playhead(onChange);
    for (const direction of ['U', 'D', 'L', 'R'] as const) {
      button(`move-${direction}`, () => this.move(direction));
    }
  }

  get keys(): string {
    return tr('Arrow keys or WASD move; Z undoes, H hints, R restarts.');
  }

  /** The moves that won the game on show; undefined if it is not won. */
  get wonIn(): number | undefined {
    return this.game?.replay.verdict === 'wins' ? this.game.route.length : undefined;
  }

  render(level: Level): Picture {
    const { board, maxThrows } = level;
    if (this.game?.board !== board || this.game.maxThrows !== maxThrows) {
      this.game = this.resume(level);
    }
    const { game } = this;
    const { route, replay, hint, refusal } = game;
    const won = replay.verdict === 'wins';
    const lost = replay.stuck || isOver(game);
    const status = element('play-status');
    setText(status, statusOf(game, level.best));
    status.className = won ? 'good' : !hint && (refusal ?? lost) ? 'bad' : '';
    element('stage').classList.toggle('lost', lost && !won);
    setText(element('play-count'), moveCountOf(game));
    setEnabled(this.undoButton, route !== '');
    setEnabled(this.restartButton, route !== '');
    setEnabled(this.hintButton, !won);
    setText(this.hintButton, hint === 'wanted' ? tr('Stop') : tr('Hint'));
    const advised = typeof hint === 'object' && hint.kind === 'move' ? hint.direction : undefined;
    return {
      board,
      replay,
      time: this.playhead.time,
      hint: advised,
      fallsShort: lost && !won,
      refused: refusal?.direction,
    };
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

  /** Takes up the game where it was left. It goes on when only the limit on throws has changed. */
  private resume(level: Level): Game {
    const { board, maxThrows } = level;
    const stored = this.routes.of(level);
    const sofar = this.game?.board === board ? this.game.route : '';
    const carried = maxThrows === NO_LIMIT ? sofar : sofar.slice(0, maxThrows);
    const played = stored.startsWith(carried) ? stored : carried;
    const replay = this.library.replay(board, played);
    this.lane.cancel();
    this.playhead.rewind(replay.stops.length);
    const game = { board, maxThrows, route: played.slice(0, replay.stops.length), replay };
    if (played !== stored) {
      this.routes.keep(game);
    }
    return game;
  }

  /** Drops any refusal or hint, since they were about the position before. */
  private update({ board, maxThrows, route, replay }: Game, changes: Partial<Game>): void {
    this.lane.cancel();
    this.game = { board, maxThrows, route, replay, ...changes };
    if (this.game.route !== route) {
      this.routes.keep(this.game);
    }
    this.onChange();
  }

  private move(direction: Direction): void {
    const { game } = this;
    if (!game || isOver(game)) {
      return;
    }
    const route = game.route + direction;
    const replay = this.library.replay(game.board, route);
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
        replay: this.library.replay(this.game.board, route),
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
