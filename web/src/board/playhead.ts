// A time along a route, in moves, that jumps or glides to a target.

import type { Puzzle } from '../engine/types';

export const MOVE_MILLISECONDS: Record<Puzzle, number> = { bone: 300, curling: 800 };

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export class Playhead {
  target = 0;
  private exact = 0;
  private frame = 0;

  constructor(private readonly onChange: () => void) {}

  /** Whole moves only, for those who ask for less motion. */
  get time(): number {
    return stillness.matches ? Math.floor(this.exact) : this.exact;
  }

  get moving(): boolean {
    return this.exact !== this.target;
  }

  /** For a new route: the caller is about to draw anyway. */
  rewind(time = 0): void {
    cancelAnimationFrame(this.frame);
    this.exact = this.target = time;
  }

  jumpTo(target: number): void {
    this.rewind(target);
    this.onChange();
  }

  /** Forwards only. */
  glideTo(target: number, moveMilliseconds: number): void {
    cancelAnimationFrame(this.frame);
    this.target = target;
    const [from, began] = [this.exact, performance.now()];
    const advance = () => {
      this.exact = Math.min(target, from + (performance.now() - began) / moveMilliseconds);
      if (this.moving) {
        this.frame = requestAnimationFrame(advance);
      }
      this.onChange();
    };
    advance();
  }

  /** Plays just the move that ends at `target`, however far behind the playhead is. */
  stepTo(target: number, moveMilliseconds: number): void {
    this.exact = stillness.matches ? target : target - 1;
    this.glideTo(target, moveMilliseconds);
  }
}
