// The entry point of a saved game: one pack of levels, played in order.

import type { Library } from './engine/library';
import type { Level } from './model/game';
import type { Pack } from './model/pack';
import { startWithLibrary } from './start';
import { fingerprint } from './storage/names';
import { Store } from './storage/store';
import { onLanguageChange, plural, tr } from './text/tr';
import { boardLabel, rules } from './text/words';
import { BoardControls } from './ui/board-controls';
import { button, create, element, setEnabled, setText } from './ui/dom';
import { PlayMode } from './ui/play';

const isResults = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isInteger);

/** For each level that has been won, from the first on, the fewest moves that it took. */
const storedResults = new Store('pack', isResults);

class PackGame {
  private readonly pack: Pack;
  private readonly storedName: string;
  private readonly results: number[] = [];
  private readonly controls = new BoardControls(() => this.play);
  private readonly play: PlayMode;
  private readonly next = button('level-next', () => {
    this.open(this.chosen + 1);
    this.controls.focus();
  });
  private readonly buttons: HTMLElement[];
  private chosen: number;

  constructor(library: Library, json: string) {
    this.pack = JSON.parse(json) as Pack;
    const { levels } = this.pack;
    this.storedName = fingerprint(json);
    this.gatherResults();
    this.chosen = Math.min(this.results.length, levels.length - 1);
    this.play = new PlayMode(library, this.controls.view, () => this.render());
    this.buttons = levels.map((_, at) => {
      const choice = create('button', '', String(at + 1));
      choice.addEventListener('click', () => this.open(at));
      return choice;
    });
    element('level-list').append(...this.buttons);
    onLanguageChange(() => this.render());
    addEventListener('storage', () => {
      this.gatherResults();
      this.render();
    });
    this.open(this.chosen);
  }

  /** A level counts as won in whichever tab it was won. */
  private gatherResults(): void {
    for (const { value } of storedResults.copies(this.storedName)) {
      value.slice(0, this.pack.levels.length).forEach((moves, at) => {
        this.results[at] = Math.min(moves, this.results[at] ?? Infinity);
      });
    }
  }

  private open(index: number): void {
    if (index <= this.results.length && index < this.pack.levels.length) {
      this.chosen = index;
      this.render();
      this.buttons[index]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }

  private render(): void {
    const { levels, maxThrows } = this.pack;
    const chosen = levels[this.chosen];
    if (!chosen) {
      return;
    }
    const level: Level = { ...chosen, maxThrows };
    this.controls.view.show(this.play.render(level));
    this.controls.view.element.setAttribute('aria-label', boardLabel(level.board));
    setText(element('rules'), rules(level.board.puzzle));
    setText(element('keys'), this.play.keys);
    this.recordWin();
    this.renderProgress(chosen.best);
  }

  private recordWin(): void {
    const moves = this.play.wonIn;
    if (moves !== undefined && moves < (this.results[this.chosen] ?? Infinity)) {
      this.results[this.chosen] = moves;
      storedResults.save(this.results, this.storedName);
    }
  }

  private renderProgress(best: number): void {
    const { results, chosen, pack } = this;
    const count = pack.levels.length;
    setText(element('level-name'), tr('Level %d of %d', chosen + 1, count));
    const target =
      results.length === count
        ? tr('You have won every level!')
        : tr('Target: %d move%s', best, plural(best));
    setText(element('level-target'), target);
    const offered = this.play.wonIn !== undefined && chosen + 1 < count;
    if (offered === this.next.hidden) {
      this.next.hidden = !offered;
      this.next.focus();
    }
    this.buttons.forEach((choice, at) => {
      choice.setAttribute('aria-pressed', String(at === chosen));
      choice.classList.toggle('solved', at < results.length);
      setEnabled(choice, at <= results.length);
    });
  }
}

startWithLibrary((library) => new PackGame(library, element('pack').textContent));
