// The form that generates a level or a pack, and adds it to the input.

import {
  type Board,
  JUDGE_THROWS,
  type LevelProgress,
  type LevelRequest,
  NO_LIMIT,
  type Puzzle,
} from '../../engine/types';
import { blankBoard, isBlank } from '../../model/boards';
import { isExample } from '../../model/examples';
import { keepInput } from '../../model/inputs';
import type { Source } from '../../model/source';
import { viewOf } from '../../model/view';
import type { Workspace } from '../../model/workspace';
import { plural, sentences, tr } from '../../text/tr';
import { asSentence } from '../../text/words';
import { Cue } from '../cue';
import { button, element, field, find, menu, setMessage, setText } from '../dom';
import { Task } from '../task';
import { notify } from '../transfer';

const USUAL = {
  bone: { rows: 6, columns: 6, moves: 16, last: 24 },
  curling: { rows: 8, columns: 8, moves: 6, last: 10 },
};
const RANDOM_SEEDS = 1_000_000;

const numberIn = (name: string) => field(`level-${name}`).valueAsNumber;

/** A run of the generator, as far as it has come. */
interface Run {
  readonly request: LevelRequest;
  /** The input that it was started for. */
  readonly inputId: string;
  progress: LevelProgress;
  readonly boards: Board[];
  /** The generator's last word, and the input as the run left it. */
  end?: { message: string; source: Source };
}

export class LevelForm {
  private readonly task = new Task(() => this.render());
  private readonly puzzle = menu('level-puzzle');
  private readonly bar = find('level-progress', HTMLProgressElement);
  private readonly cue = new Cue(element('level-failure'));
  private run: Run | undefined;
  private followed: Puzzle | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly onAdded: () => void,
  ) {
    this.puzzle.addEventListener('change', () => this.suggest(this.puzzle.value as Puzzle));
    element('level').addEventListener('input', () => {
      this.run = this.task.busy ? this.run : undefined;
      this.render();
    });
    element('level').addEventListener('submit', (event) => {
      event.preventDefault();
      this.generate();
    });
    // Before the form is validated, so that no field can keep a search from being stopped.
    element('level-make').addEventListener('click', (event) => {
      if (this.task.busy && this.run) {
        event.preventDefault();
        this.finish(this.run, '');
        this.task.cancel();
      }
    });
    button('level-blank', () => this.addBlank());
    this.suggest('bone');
    workspace.subscribe(() => this.follow());
  }

  private suggest(puzzle: Puzzle): void {
    this.puzzle.value = puzzle;
    for (const [name, value] of Object.entries(USUAL[puzzle])) {
      field(`level-${name}`).value = String(value);
    }
  }

  private addBlank(): void {
    const [rows, columns] = [numberIn('rows'), numberIn('columns')];
    if (rows * columns === 1) {
      notify(tr('A board needs room for a start and a goal.'));
    } else if (field('level-rows').reportValidity() && field('level-columns').reportValidity()) {
      this.add([blankBoard(this.puzzle.value as Puzzle, rows, columns)]);
    }
  }

  private generate(): void {
    const [count, moves, seed] = [numberIn('count'), numberIn('moves'), numberIn('seed')];
    const request: LevelRequest = {
      puzzle: this.puzzle.value as Puzzle,
      rows: numberIn('rows'),
      columns: numberIn('columns'),
      moves,
      lastMoves: count > 1 ? numberIn('last') : moves,
      count,
      unique: field('level-unique').checked,
      seed: Number.isNaN(seed) ? Math.floor(Math.random() * RANDOM_SEEDS) : seed,
    };
    const run: Run = {
      request,
      inputId: this.workspace.view.id,
      progress: { made: 0, percent: 0 },
      boards: [],
    };
    this.run = run;
    this.task.start(
      (lane) =>
        lane.run('makeLevels', [request], (news) => {
          if ('board' in news) {
            run.boards.push(news.board);
          } else {
            run.progress = news;
          }
          this.render();
        }),
      ({ message }) => this.finish(run, message),
    );
  }

  /** Adds the levels that have been made, even if the run was stopped short. */
  private finish(run: Run, message: string): void {
    const { workspace } = this;
    const { request, boards } = run;
    if (boards.length > 0) {
      const blanks = [...workspace.entries].reverse().findIndex(({ board }) => !isBlank(board));
      this.add(boards, blanks < 0 ? workspace.entries.length : blanks);
      if (request.puzzle === 'curling' && request.lastMoves > JUDGE_THROWS) {
        workspace.setMaxThrows(NO_LIMIT);
      }
    }
    run.end = { message, source: workspace.view.source };
  }

  /**
   * Never in place of the user's cases: after them if they are of the same puzzle, or else apart.
   * The last `blanks` cases have nothing drawn on them, and give way.
   */
  private add(boards: readonly Board[], blanks = 0): void {
    const { workspace } = this;
    const { entries, editable, view } = workspace;
    const puzzle = entries[0]?.board.puzzle;
    const disposable = isExample(view.source.text) || view.source.text.trim() === '';
    if (!disposable && editable && puzzle === boards[0]?.puzzle) {
      workspace.splice(entries.length - blanks, blanks, boards);
    } else {
      workspace.open(viewOf({ text: workspace.inputOf(boards) }, { own: true }));
      if (!disposable) {
        notify(
          tr(
            'Opened as a new input, since it cannot join the other. Undo brings the old one back.',
          ),
        );
      }
    }
    this.onAdded();
  }

  private follow(): void {
    const { entry, view } = this.workspace;
    if (this.task.busy && this.run && !this.run.end && this.run.inputId !== view.id) {
      this.task.cancel();
      const { boards } = this.run;
      keepInput(viewOf({ text: this.workspace.inputOf(boards) }, { own: true }));
      notify(
        sentences(
          tr('The generator stopped, because another input was opened.'),
          boards.length > 0 ? tr('Its finished levels are in the menu of inputs.') : '',
        ),
      );
    }
    if (this.run?.end && this.run.end.source !== view.source) {
      this.run = undefined;
    }
    const puzzle = entry?.board.puzzle;
    if (puzzle && puzzle !== this.followed) {
      this.followed = puzzle;
      if (puzzle !== this.puzzle.value) {
        this.suggest(puzzle);
      }
    }
    this.render();
  }

  private status(): string {
    const { request, progress, boards, end } = this.run ?? {};
    if (request && progress && this.task.busy) {
      const level = Math.min(progress.made + 1, request.count);
      return tr(
        'Level %d of %d: %d%% of the search is spent.',
        level,
        request.count,
        progress.percent,
      );
    }
    const made = end && boards?.length;
    return request && made
      ? tr('Added %d level%s, from seed %d.', made, plural(made), request.seed)
      : tr('Ask for several levels to get a pack that climbs in difficulty.');
  }

  private render(): void {
    const { run, task } = this;
    const isPack = numberIn('count') > 1;
    element('level-last-field').hidden = field('level-last').disabled = !isPack;
    field('level-last').min = field('level-moves').value;
    setText(element('level-make'), task.busy ? tr('Stop') : tr('Generate'));
    this.bar.hidden = !task.busy;
    this.bar.value = run ? (100 * run.progress.made + run.progress.percent) / run.request.count : 0;
    setText(element('level-status'), this.status());
    const failed = run?.end && run.boards.length < run.request.count;
    const failure = failed ? asSentence(run.end?.message ?? '') : '';
    setMessage(element('level-failure'), failure);
    this.cue.say(failure && tr('Why the generator gave up'));
  }
}
