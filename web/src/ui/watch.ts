// Watching the solver's route: play, pause, step and seek.

import type { Picture } from '../board/picture';
import { MOVE_MILLISECONDS, Playhead } from '../board/playhead';
import type { Board, Scene } from '../engine/types';
import type { Workspace } from '../model/workspace';
import { tr } from '../text/tr';
import { button, create, element, field, setEnabled, setText } from './dom';
import { type Mode, pictureOf } from './mode';

/** A longer route is played faster. */
const MOST_MILLISECONDS = 20_000;
const LETTERS_SHOWN = 50;

export class WatchMode implements Mode {
  private readonly playhead: Playhead;
  private readonly slider = field('watch-time');
  private readonly toggleButton = button('watch-toggle', () => this.toggle());
  private readonly back = button('watch-back', () => this.step(-1));
  private readonly forward = button('watch-forward', () => this.step(1));
  private board: Board | undefined;
  private scene: Scene | undefined;
  private moveMilliseconds = 0;
  private playing = false;

  constructor(
    private readonly workspace: Workspace,
    onChange: () => void,
  ) {
    this.playhead = new Playhead(onChange);
    this.slider.addEventListener('input', () => this.seek(this.slider.valueAsNumber));
  }

  get keys(): string {
    return tr('← and → step; on the board, Space runs and pauses.');
  }

  private get moves(): number {
    return this.scene?.route.length ?? 0;
  }

  /** The move that has been made or is under way. */
  private get position(): number {
    return this.playing ? Math.ceil(this.playhead.time) : this.playhead.target;
  }

  render(board: Board): Picture {
    this.playing &&= this.playhead.moving;
    this.follow(board);
    this.moveMilliseconds = MOVE_MILLISECONDS[board.puzzle];
    const { scene } = this;

    const { moves, position } = this;
    this.toggleButton.classList.toggle('playing', this.playing);
    setText(element('watch-toggle-text'), this.playing ? tr('Pause') : tr('Run'));
    setEnabled(this.toggleButton, moves > 0);
    setEnabled(this.back, position > 0);
    setEnabled(this.forward, position < moves);
    Object.assign(this.slider, { max: moves, value: position, disabled: moves === 0 });
    setText(element('watch-count'), `${position} / ${moves}`);
    this.renderLetters(scene?.route ?? '', position);
    return { ...pictureOf(board, scene), time: this.playhead.time };
  }

  press({ key, target }: KeyboardEvent): boolean {
    const actions: Partial<Record<string, () => void>> = {
      ' ': () => this.toggle(),
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.seek(0),
      End: () => this.seek(this.moves),
    };
    // Away from the board, only the arrows have no use of their own.
    const action =
      target === element('board') || key.startsWith('Arrow') ? actions[key] : undefined;
    action?.();
    return action !== undefined;
  }

  leave(): void {
    this.renderLetters('', 0);
    this.playhead.rewind();
  }

  /** News of the same board never rewinds its route: a better one waits for the end of a run. */
  private follow(board: Board): void {
    const { scene } = this.workspace.explainer;
    if (board === this.board && scene?.route === this.scene?.route) {
      this.scene = scene;
    } else if (board !== this.board || !this.playing) {
      this.board = board;
      this.scene = scene;
      this.playing = false;
      this.playhead.rewind();
    }
  }

  private renderLetters(route: string, position: number): void {
    const first = Math.max(0, Math.min(position - LETTERS_SHOWN / 2, route.length - LETTERS_SHOWN));
    const last = first + LETTERS_SHOWN;
    element('route').replaceChildren(
      first > 0 ? '…' : '',
      create('mark', '', route.slice(first, position)),
      route.slice(position, last) + (last < route.length ? '…' : ''),
    );
  }

  private seek(move: number): void {
    this.playing = false;
    this.playhead.jumpTo(move);
  }

  private step(stride: number): void {
    const move = Math.max(0, Math.min(this.position + stride, this.moves));
    if (move > this.position) {
      this.playing = false;
      this.playhead.stepTo(move, this.moveMilliseconds);
    } else {
      this.seek(move);
    }
  }

  private toggle(): void {
    if (this.playing) {
      this.seek(this.position);
    } else if (this.moves > 0) {
      this.seek(this.position === this.moves ? 0 : this.position);
      this.playing = true;
      this.playhead.glideTo(
        this.moves,
        Math.min(this.moveMilliseconds, MOST_MILLISECONDS / this.moves),
      );
    }
  }
}
