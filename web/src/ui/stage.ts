// The board of the chosen case, and the mode that it is in.

import type { Picture } from '../board/picture';
import { NO_LIMIT } from '../engine/types';
import type { Entry } from '../model/answers';
import type { Workspace } from '../model/workspace';
import { sentences, tr } from '../text/tr';
import { boardLabel, rules } from '../text/words';
import { BoardControls } from './board-controls';
import { RatingPanel } from './design/rating';
import { choices, element, setText } from './dom';
import { EditMode } from './edit';
import { PlayMode } from './play';
import { WatchMode } from './watch';

export const MODES = ['watch', 'play', 'edit'] as const;
export type ModeName = (typeof MODES)[number];

export class Stage {
  mode: ModeName = 'watch';

  private readonly controls = new BoardControls(() =>
    (this.workspace.entry ?? this.mode === 'edit') && !element('playground').hidden
      ? this.modes[this.mode]
      : undefined,
  );
  private readonly markMode = choices('modes', (name) => {
    this.enter(name as ModeName);
    this.controls.focus();
  });
  private readonly modes: { watch: WatchMode; play: PlayMode; edit: EditMode };
  private readonly rating: RatingPanel;
  private picturedInput: string | undefined;

  constructor(private readonly workspace: Workspace) {
    const render = () => this.render();
    const { view } = this.controls;
    this.modes = {
      watch: new WatchMode(workspace, render),
      play: new PlayMode(workspace.library, view, render),
      edit: new EditMode(workspace, view, render),
    };
    this.rating = new RatingPanel(workspace);
    // The arrow keys are for playing, so a menu or a box that has done its job gives them back.
    element('playground').addEventListener('change', ({ target }) => {
      if ((target as Element).matches('#examples, #input-file, #no-throw-limit')) {
        this.takeKeys();
      }
    });
    workspace.subscribe(() => {
      this.rating.follow(this.mode === 'edit' ? workspace.entry : undefined);
      render();
    });
  }

  enter(name: ModeName): void {
    this.modes[this.mode].leave();
    this.mode = name;
    this.workspace.announce();
  }

  /** For when a case has been picked elsewhere on the page, which may be far away on a phone. */
  reveal(): void {
    if (element('answer').getBoundingClientRect().top < 0) {
      element('stage').scrollIntoView();
    }
    this.takeKeys();
  }

  private takeKeys(): void {
    if (this.mode === 'play') {
      this.controls.focus();
    }
  }

  private pictureOf({ board, answer }: Entry): Picture {
    const { watch, play, edit } = this.modes;
    switch (this.mode) {
      case 'watch':
        return watch.render(board);
      case 'play': {
        const best = answer?.status === 'solved' ? answer.route.length : undefined;
        return play.render({ board, best, maxThrows: this.workspace.view.maxThrows });
      }
      case 'edit':
        return {
          ...edit.render(board),
          idle: this.rating.idleCellsOf(board),
          changed: this.rating.changedCellsOf(board),
        };
    }
  }

  private rulesOf({ board }: Entry): string {
    const limited = board.puzzle === 'curling' && this.workspace.view.maxThrows !== NO_LIMIT;
    const limit = limited ? tr('The answer is -1 if 10 throws are not enough.') : '';
    return sentences(rules(board.puzzle), limit);
  }

  private render(): void {
    const { entry, remarks, view, reading } = this.workspace;
    // A case that is faulty between two keys keeps its last picture, dimmed.
    const stale = !entry && remarks.fault !== undefined && view.id === this.picturedInput;
    const stage = element('stage');
    this.markMode(this.mode);
    stage.dataset.mode = element('playground').dataset.mode = this.mode;
    stage.classList.toggle('empty', !entry && !stale);
    stage.classList.toggle('stale', stale);
    for (const name of MODES) {
      element(`${name}-controls`).hidden =
        name !== this.mode || (!entry && !stale && name !== 'edit');
    }
    this.modes.edit.renderButtons();
    element('design').hidden = this.mode !== 'edit';
    if (entry && !reading) {
      setText(element('keys'), this.modes[this.mode].keys);
      setText(element('rules'), this.rulesOf(entry));
      this.controls.view.element.setAttribute('aria-label', boardLabel(entry.board));
      this.controls.view.show(this.pictureOf(entry));
      this.picturedInput = view.id;
    } else if (!entry && !stale) {
      this.controls.view.element.setAttribute('aria-label', tr('No board'));
      this.controls.view.show(undefined);
      this.picturedInput = undefined;
    }
  }
}
