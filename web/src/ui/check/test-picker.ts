// The first step of the check: choosing a test input, and taking it away.

import type { Puzzle } from '../../engine/types';
import type { Entry } from '../../model/answers';
import { isTestChoice, type Test, type TestChoice, testOfCases } from '../../model/tests';
import type { Workspace } from '../../model/workspace';
import { Store } from '../../storage/store';
import { tr } from '../../text/tr';
import { button, element, field, menu, setEnabled, setMessage, setText } from '../dom';
import { Task } from '../task';
import { copy, download } from '../transfer';

const PREVIEW_LENGTH = 100_000;
const USUAL_SEED = 1;
const MOST_CHOICES = 20;

export function oversizeWarning({ oversized }: Test): string {
  return oversized > 0
    ? tr('Case %d is past the judge’s limits, so a right program may fail on it.', oversized)
    : '';
}

export class TestPicker {
  private readonly puzzle = menu('test-puzzle');
  private readonly kind = menu('test-kind');
  private readonly seed = field('test-seed');
  private readonly stored = new Store('test-choice', isTestChoice, MOST_CHOICES);
  private readonly making = new Task(() => this.onChange());
  private readonly buttons = [
    button('test-copy', () => this.handOut(copy)),
    button('test-download', () =>
      this.handOut((text) => download('input.txt', 'text/plain', text)),
    ),
  ];
  /** The test that the fields describe, once it has been made. */
  private generated: Test | undefined;
  private own: { entries: readonly Entry[]; test: Test | undefined } | undefined;
  /** Until the user picks a puzzle, it is the playground's. */
  private picked: boolean;

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
    private readonly onTaken: (test: Test) => void,
  ) {
    const stored = this.stored.load();
    if (stored) {
      this.puzzle.value = stored.puzzle;
      this.kind.value = stored.kind;
      this.seed.value = String(stored.seed);
    }
    this.picked = stored !== undefined;
    element('test-options').addEventListener('input', () => this.pick());
    element('test-preview').addEventListener('copy', () => this.handOut(() => undefined));
  }

  /** Undefined while it is being made, or if the playground has no input to give. */
  get shown(): Test | undefined {
    return this.kind.value === 'own' ? this.ownTest() : this.generated;
  }

  /** The same, but made here and now if need be: 100 cases of the judge's size take little time. */
  shownNow(): Test | undefined {
    const { puzzle, kind, seed } = this.choice;
    if (kind !== 'own') {
      this.generated ??= {
        ...this.choice,
        ...this.workspace.library.makeTest(puzzle, kind, seed),
        oversized: 0,
      };
    }
    return this.shown;
  }

  /** Called each time that the page is shown. */
  enter(): void {
    if (!this.picked) {
      this.puzzle.value = this.workspace.entry?.board.puzzle ?? 'bone';
    }
    this.make();
  }

  switchToTraps(puzzle: Puzzle): void {
    this.puzzle.value = puzzle;
    this.kind.value = 'traps';
    this.pick();
    element('test-copy').focus();
  }

  render(): void {
    const test = this.shown;
    const own = this.kind.value === 'own';
    element('test-puzzle-field').hidden = own;
    element('test-seed-field').hidden = own || this.kind.value === 'traps';
    const text =
      test?.text ??
      (own ? tr('The playground’s input is empty, or has a fault.') : tr('Generating…'));
    setText(
      element('test-preview'),
      text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text,
    );
    setMessage(element('test-warning'), test ? oversizeWarning(test) : '');
    this.buttons.forEach((taker) => setEnabled(taker, !own || test !== undefined));
  }

  /** A seed that is blank or out of range stands for the usual one. */
  private get choice(): TestChoice {
    const typed = this.seed.value !== '' && this.seed.validity.valid;
    return {
      puzzle: this.puzzle.value as Puzzle,
      kind: this.kind.value as TestChoice['kind'],
      seed: typed ? this.seed.valueAsNumber : USUAL_SEED,
    };
  }

  private ownTest(): Test | undefined {
    const { entries, editable, library } = this.workspace;
    if (editable && this.own?.entries !== entries) {
      this.own = { entries, test: testOfCases(library, entries) };
    }
    return editable ? this.own?.test : undefined;
  }

  private pick(): void {
    this.picked = true;
    this.stored.save(this.choice);
    this.make();
  }

  private make(): void {
    const { choice } = this;
    const { puzzle, kind, seed } = choice;
    this.generated = undefined;
    if (kind === 'own') {
      this.making.cancel();
    } else {
      this.making.start(
        (lane) => lane.run('makeTest', [puzzle, kind, seed]),
        (input) => (this.generated = { ...choice, ...input, oversized: 0 }),
      );
    }
  }

  private handOut(deliver: (text: string) => void): void {
    const test = this.shownNow();
    if (test) {
      this.seed.value = String(this.choice.seed);
      this.picked = true;
      this.stored.save(this.choice);
      deliver(test.text);
      this.onTaken(test);
    }
  }
}
