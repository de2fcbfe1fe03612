// The states that undo and redo return to.

const DEPTH = 100;

export class UndoHistory<State> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private gesture: object | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call it before a change. Changes in a row that name one gesture are undone together. */
  record(state: State, gesture?: object): void {
    if ((!gesture || gesture !== this.gesture) && this.past.push(state) > DEPTH) {
      this.past.shift();
    }
    this.gesture = gesture;
    this.future = [];
  }

  undo(present: State): State | undefined {
    return this.move(present, this.past, this.future);
  }

  redo(present: State): State | undefined {
    return this.move(present, this.future, this.past);
  }

  /** Forgets the latest change if this gesture made it, and returns the state before. */
  retract(gesture: object): State | undefined {
    if (gesture !== this.gesture) {
      return undefined;
    }
    this.gesture = undefined;
    return this.past.pop();
  }

  private move(present: State, from: State[], to: State[]): State | undefined {
    this.gesture = undefined;
    if (from.length > 0) {
      to.push(present);
    }
    return from.pop();
  }
}
