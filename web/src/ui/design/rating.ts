// The rating of the board that is being drawn, and "Make it unique".

import type { Lane } from '../../engine/lane';
import {
  type Board,
  type Figure,
  type FigureName,
  NO_LIMIT,
  type Rating,
} from '../../engine/types';
import type { Entry } from '../../model/answers';
import { changedCells } from '../../model/boards';
import type { Workspace } from '../../model/workspace';
import { sentences, tr, TR_LATER } from '../../text/tr';
import { asSentence, grouped } from '../../text/words';
import { Cue } from '../cue';
import { button, create, element, find, setEnabled, setMessage, setText } from '../dom';
import { Task } from '../task';

const MOST_WHOLE = 1e9;

const rounded = (value: number) =>
  value < MOST_WHOLE ? grouped(Math.round(value)) : value.toExponential(1).replace('+', '');

/** The odds of a long level may be too small for a number, but their logarithm is not. */
function oddsText(odds: number, tosses: number): string {
  if (odds > 0.1) {
    return `${Math.round(100 * odds)}%`;
  }
  return tr(
    '1 in %s',
    Number.isFinite(1 / odds) ? rounded(1 / odds) : `1e${Math.round(tosses * Math.log10(2))}`,
  );
}

interface Row {
  readonly figure: FigureName;
  readonly name: string;
  readonly meaning: string;
  readonly write: (value: number, rating: Rating) => string;
}

const ROWS: readonly Row[] = [
  {
    figure: 'solutions',
    name: TR_LATER('Solutions'),
    meaning: TR_LATER('Routes of T steps in bone, and shortest routes in curling'),
    write: rounded,
  },
  {
    figure: 'odds',
    name: TR_LATER('Odds by chance'),
    meaning: TR_LATER('The chance that random legal moves make a solution'),
    write: (odds, { difficulty }) => oddsText(odds, difficulty.value),
  },
  {
    figure: 'difficulty',
    name: TR_LATER('Difficulty'),
    meaning: TR_LATER('As unlikely as calling this many coin tosses in a row'),
    write: (tosses) => tr('%s bits', tosses.toFixed(1)),
  },
  {
    figure: 'wrongFirstMoves',
    name: TR_LATER('Wrong first moves'),
    meaning: TR_LATER('Legal first moves that begin no solution'),
    write: (wrong, rating) => `${wrong} / ${rating.firstMoves.value}`,
  },
  {
    figure: 'trapDepth',
    name: TR_LATER('A wrong start lasts'),
    meaning: TR_LATER('How many moves a game can last after a wrong first move'),
    write: rounded,
  },
  {
    figure: 'idle',
    name: TR_LATER('Idle pieces'),
    meaning: TR_LATER(
      'Walls or blocks whose removal alone changes neither the moves nor the solutions',
    ),
    write: rounded,
  },
];

function qualified({ certainty }: Figure, text: string): string {
  const forms = {
    exact: text,
    estimate: tr('about %s', text),
    'at-least': tr('at least %s', text),
    unknown: tr('unknown'),
    none: '–',
  };
  return forms[certainty];
}

/** What "Make it unique" came to. */
interface Outcome {
  readonly board: Board;
  readonly message: string;
  readonly changed: readonly number[];
  /** Whether its one solution takes more throws than the limit allowed. */
  readonly overLimit: boolean;
}

export class RatingPanel {
  private readonly ratingCue = new Cue(element('rating-figures'));
  private readonly outcomeCue = new Cue(element('unique-message'));
  private readonly rating = new Task(() => this.workspace.announce());
  private readonly improving = new Task(() => this.workspace.announce());
  private readonly progress = find('unique-progress', HTMLProgressElement);
  private readonly unique = button('make-unique', () => this.toggleImproving());
  private entry: Entry | undefined;
  private asked: Entry | undefined;
  /** The latest, which stays on show, dimmed, until the next is ready. */
  private rated: { entry: Entry; rating: Rating } | undefined;
  private outcome: Outcome | undefined;

  constructor(private readonly workspace: Workspace) {}

  idleCellsOf(board: Board): string | undefined {
    return this.current && this.entry?.board === board ? this.current.idleCells : undefined;
  }

  changedCellsOf(board: Board): readonly number[] | undefined {
    return this.outcome?.board === board ? this.outcome.changed : undefined;
  }

  /** Rates the entry once it has a solution. Undefined stops all work. */
  follow(entry: Entry | undefined): void {
    if (entry !== this.entry) {
      this.entry = entry;
      this.asked = undefined;
      this.rating.cancel();
      this.improving.cancel();
    }
    if (entry?.answer?.status === 'solved' && this.asked !== entry && !this.current) {
      this.asked = entry;
      this.rating.start(
        (lane) => lane.run('rate', [entry.board, this.workspace.view.maxThrows]),
        (rating) => (this.rated = { entry, rating }),
      );
    }
    element('rating').hidden = !entry;
    if (entry) {
      this.render(entry);
    } else {
      this.ratingCue.say('');
      this.outcomeCue.say('');
    }
  }

  private get current(): Rating | undefined {
    return this.rated?.entry === this.entry ? this.rated?.rating : undefined;
  }

  private toggleImproving(): void {
    const drawn = this.entry?.board;
    this.outcome = undefined;
    if (this.improving.busy || !drawn) {
      this.improving.cancel();
      return;
    }
    this.progress.removeAttribute('value');
    this.improving.start(
      (lane) => this.improve(lane, drawn),
      (outcome) => {
        this.outcome = outcome;
        if (outcome.board !== drawn) {
          this.workspace.edit(outcome.board);
        }
        if (outcome.overLimit) {
          this.workspace.setMaxThrows(NO_LIMIT);
        }
      },
    );
  }

  /** The generator knows no limit on throws, so its level is solved again under the input's. */
  private async improve(lane: Lane, drawn: Board): Promise<Outcome | undefined> {
    const made = await lane.run('makeUnique', [drawn], (news) => {
      if ('percent' in news) {
        this.progress.value = news.percent;
      }
    });
    if (!made) {
      return undefined;
    }
    const { boards, message } = made;
    const [board = drawn] = boards;
    const limits = { maxThrows: this.workspace.view.maxThrows, work: NO_LIMIT };
    const answers = await lane.run('answer', [
      board.puzzle === 'curling' ? [...boards] : [],
      limits,
    ]);
    const overLimit = answers?.[0]?.status === 'impossible';
    return answers && { board, message, changed: changedCells(drawn, board), overLimit };
  }

  private describe({ message, changed, overLimit }: Outcome): string {
    const lifted = overLimit && this.workspace.view.maxThrows === NO_LIMIT;
    return sentences(
      asSentence(message),
      changed.length > 0 ? tr('Changed cells have a green frame.') : '',
      lifted ? tr('More than 10 throws are now allowed.') : '',
      overLimit ? tr('Under the judge’s limit of 10 throws, the answer is still -1.') : '',
    );
  }

  private note({ answer }: Entry): string {
    if (answer && answer.status !== 'solved') {
      return tr('Only a level with a solution has a rating.');
    }
    const idle = (this.current ?? this.rated?.rating)?.idle.value;
    return idle ? tr('Idle pieces have a yellow ring.') : '';
  }

  private render(entry: Entry): void {
    const unrated = entry.answer && entry.answer.status !== 'solved';
    const rating = unrated ? undefined : this.rated?.rating;
    const figures = element('rating-figures');
    figures.setAttribute('aria-busy', String(!unrated && !this.current));
    figures.replaceChildren(
      ...ROWS.flatMap(({ figure, name, meaning, write }) => {
        const value = rating ? qualified(rating[figure], write(rating[figure].value, rating)) : '–';
        return [
          Object.assign(create('dt', '', tr(name)), { title: tr(meaning) }),
          Object.assign(create('dd', '', value), { id: `rating-${figure}` }),
        ];
      }),
    );
    setText(element('rating-note'), this.note(entry));

    const solutions = this.current?.solutions;
    const isUnique = solutions?.certainty === 'exact' && solutions.value === 1;
    const { busy } = this.improving;
    setText(this.unique, busy ? tr('Stop') : tr('Make it unique'));
    setEnabled(this.unique, busy || (this.workspace.editable && !isUnique));
    this.progress.hidden = !busy;
    const message = this.outcome?.board === entry.board ? this.describe(this.outcome) : '';
    setMessage(element('unique-message'), message);
    this.outcomeCue.say(message && tr('What “Make it unique” did'));
    const count = solutions && qualified(solutions, rounded(solutions.value));
    this.ratingCue.say(count ? tr('Rating · Solutions: %s', count) : '');
  }
}
