// The form that generates a level.

import { JUDGE_THROWS, type NoLevel, NO_LIMIT, type Puzzle } from '../engine/types';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { element, field, menu, setMessage, setText } from './dom';
import { Task } from './task';

const USUAL = {
  bone: { rows: 6, columns: 6, moves: 16 },
  curling: { rows: 8, columns: 8, moves: 6 },
};

export class LevelForm {
  private readonly task = new Task(() => this.render());
  private readonly puzzle = menu('level-puzzle');
  private failure: NoLevel | undefined;
  private followed: Puzzle | undefined;

  constructor(private readonly workspace: Workspace) {
    this.puzzle.addEventListener('change', () => this.suggest(this.puzzle.value as Puzzle));
    element('level').addEventListener('submit', (event) => {
      event.preventDefault();
      this.failure = undefined;
      if (this.task.busy) {
        this.task.cancel();
      } else {
        this.generate();
      }
    });
    this.suggest('bone');
    workspace.subscribe(() => this.render());
  }

  private suggest(puzzle: Puzzle): void {
    this.puzzle.value = puzzle;
    for (const [name, value] of Object.entries(USUAL[puzzle])) {
      field(`level-${name}`).value = String(value);
    }
  }

  private generate(): void {
    const request = {
      puzzle: this.puzzle.value as Puzzle,
      rows: field('level-rows').valueAsNumber,
      columns: field('level-columns').valueAsNumber,
      moves: field('level-moves').valueAsNumber,
      unique: field('level-unique').checked,
      seed: Math.floor(Math.random() * 2 ** 31),
    };
    this.task.start(
      (lane) => lane.run('makeLevel', [request]),
      (made) => {
        if ('board' in made) {
          const pastLimit = request.puzzle === 'curling' && request.moves > JUDGE_THROWS;
          this.workspace.openBoard(made.board, pastLimit ? NO_LIMIT : undefined);
        } else {
          this.failure = made;
        }
      },
    );
  }

  private render(): void {
    const puzzle = this.workspace.entry?.board.puzzle;
    if (puzzle && puzzle !== this.followed) {
      this.followed = puzzle;
      if (puzzle !== this.puzzle.value) {
        this.suggest(puzzle);
      }
    }
    setText(element('level-make'), this.task.busy ? words().stop : words().generate);
    setMessage(element('level-failure'), this.failure ? words().noLevel(this.failure) : '');
  }
}
