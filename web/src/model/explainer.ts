// The chosen case's scene. A route comes with its answer; the reason that there is none may take
// longer, so it has a worker of its own, and no answer waits for it.

import { Lane } from '../engine/lane';
import type { Library } from '../engine/library';
import { type Answer, type Board, NO_LIMIT, type Scene } from '../engine/types';
import { language } from '../text/tr';
import type { Entry } from './answers';

export class Explainer {
  scene: Scene | undefined;
  busy = false;

  private readonly lane = new Lane();
  private followed: unknown[] = [];

  constructor(
    private readonly library: Library,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Does nothing unless the case, what is known of it or the language has changed. */
  follow(entry: Entry | undefined, maxThrows: number): void {
    const known = entry?.answer ?? entry?.soFar;
    const subject = [known, language()];
    if (subject.every((part, at) => part === this.followed[at])) {
      return;
    }
    this.followed = subject;
    this.scene = undefined;
    this.stop();
    if (entry && known?.status === 'impossible') {
      this.explain(entry.board, maxThrows);
    } else if (entry && known) {
      this.scene = this.sceneOf(entry.board, known);
    }
  }

  stop(): void {
    this.lane.cancel();
    this.busy = false;
  }

  /** Makes the next `follow` begin again, if the last was stopped. */
  resume(): void {
    if (!this.scene) {
      this.followed = [];
    }
  }

  private sceneOf(board: Board, answer: Answer): Scene {
    const { status, route } = answer;
    const role = status === 'solved' ? 'solution' : route ? 'best-so-far' : 'none';
    const replay = this.library.replay(board, route);
    return { ...answer, role, replay, explanation: '', chessboard: false, marks: '' };
  }

  private explain(board: Board, maxThrows: number): void {
    const finish = (scene: Scene | undefined) => {
      this.scene = scene;
      this.busy = false;
      this.onChange();
    };
    this.busy = true;
    this.lane
      .run('explain', [board, { maxThrows, work: NO_LIMIT }])
      .then((scene) => scene && finish(scene))
      .catch((error: unknown) => {
        finish(undefined);
        this.onError(error);
      });
  }
}
