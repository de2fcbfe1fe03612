// All that the user hands in: the source and, for another problem, the tabs that describe it.

import exampleReference from '../../../../../examples/warming/accepted.c';
import exampleSource from '../../../../../examples/warming/mine.cpp';
import exampleShape from '../../../../../examples/warming/shape.txt';
import { membersOf } from '../../../../src/storage/local';
import { isText, Store } from '../../../../src/storage/store';
import { onLanguageChange, tr, TR_LATER } from '../../../../src/text/tr';
import { button, choices, element, field, menu, setText } from '../../../../src/ui/dom';
import type { Part } from '../../problem/gaps';
import { isTestFile, type Problem } from '../../problem/problem';
import type { Session } from '../../tester/session';
import { Sheet } from '../sheet';
import { droppedIn, hasFolder } from './picked';
import { ShapeHelp } from './shape-help';
import { isArchive, TestsTab } from './tests';

const PARTS: readonly Part[] = ['source', 'reference', 'shape', 'tests'];

/** The ids of the menu and the fields whose values are kept. */
const SETTINGS = ['problem-kind', 'problem-seconds', 'problem-tolerance'];
const MOST_SETTINGS = 40;

const control = (id: string) => element(id) as HTMLInputElement | HTMLSelectElement;

export class Desk {
  readonly source: Sheet;
  readonly reference: Sheet;
  private readonly shape: Sheet;
  private readonly shapeHelp: ShapeHelp;
  private readonly testsTab: TestsTab;
  private readonly markTab = choices('parts', (part) => this.turnTo(part as Part));
  private part: Part = 'source';

  constructor(session: Session, onChange: () => void, onSubmit: () => void) {
    const changed = () => {
      this.shapeHelp.refresh();
      this.render();
      onChange();
    };
    const sheet = (kind: 'source' | 'reference' | 'shape', label: string, hint: string) =>
      new Sheet(kind, { label, hint }, changed, onSubmit);
    this.source = sheet(
      'source',
      TR_LATER('Your source'),
      TR_LATER('Paste your C or C++ here, or drop its file.'),
    );
    this.reference = sheet(
      'reference',
      TR_LATER('Accepted solution'),
      TR_LATER('Paste C or C++ that the judge accepts. Its answers are taken as right.'),
    );
    this.shape = sheet(
      'shape',
      TR_LATER('Shape'),
      TR_LATER(
        'A shape says what an input looks like, line by line. Write one, or guess it below.',
      ),
    );
    this.shapeHelp = new ShapeHelp(this.shape, session);
    this.testsTab = new TestsTab(changed);

    const settings = new Store('setting', isText, MOST_SETTINGS);
    for (const id of SETTINGS) {
      control(id).value = settings.load(id) ?? control(id).value;
      control(id).addEventListener('input', () => {
        settings.save(control(id).value, id);
        this.part = this.isOther ? this.part : 'source';
        changed();
      });
    }
    button('source-undo', () => this.openSheet?.editor.undo());
    addEventListener('drop', (event) => this.takeTests(event), { capture: true });
    onLanguageChange(() => this.render());
    this.render();
  }

  get isOther(): boolean {
    return menu('problem-kind').value === 'other';
  }

  /** Undefined for bone and curling. */
  get problem(): Problem | undefined {
    return this.isOther
      ? {
          reference: this.reference.text,
          shape: this.shape.text,
          tests: this.testsTab.tests,
          seconds: Number(field('problem-seconds').value),
          tolerance: Number(field('problem-tolerance').value),
        }
      : undefined;
  }

  /** Whether it still holds the very problem that it gave out. */
  holds(problem: Problem | undefined): boolean {
    const [now, then] = [membersOf(this.problem), membersOf(problem)];
    return Object.keys({ ...now, ...then }).every((key) => Object.is(now[key], then[key]));
  }

  turnTo(part: Part): void {
    if (part !== 'source') {
      this.chooseOther();
    }
    this.part = part;
    this.render();
    this.shapeHelp.refresh();
  }

  /** Puts a text into the tab on show, or else in place of the source. */
  open(text: string): void {
    (this.openSheet ?? this.source).open(text);
    this.turnTo(this.openSheet ? this.part : 'source');
  }

  /** What it replaces stays in the menus. */
  openExample(): void {
    this.reference.open(exampleReference);
    this.shape.open(exampleShape);
    this.source.open(exampleSource);
    this.turnTo('source');
  }

  private get openSheet(): Sheet | undefined {
    return this.part === 'tests' ? undefined : this[this.part];
  }

  private chooseOther(): void {
    if (!this.isOther) {
      menu('problem-kind').value = 'other';
      menu('problem-kind').dispatchEvent(new Event('input'));
    }
  }

  /** One .in or .out file alone may be meant for the check of an output, further down. */
  private takeTests(event: DragEvent): void {
    const drop = event.dataTransfer;
    if (!drop?.files.length || element('check').hidden) {
      return;
    }
    const names = [...drop.files].map(({ name }) => name);
    const areTests = names.some(isTestFile) && (this.isOther || names.length > 1);
    if (this.part === 'tests' || areTests || hasFolder(drop) || names.some(isArchive)) {
      event.preventDefault();
      event.stopPropagation();
      this.turnTo('tests');
      this.testsTab.add(droppedIn(drop));
    }
  }

  private render(): void {
    this.markTab(this.part);
    element('parts').hidden = !this.isOther;
    for (const part of PARTS) {
      element(`${part}-pane`).hidden = part !== this.part;
      if (part !== 'tests') {
        element(`${part}-tools`).hidden = part !== this.part;
        element(`${part}-tab`).classList.toggle('filled', this[part].text.trim() !== '');
      }
    }
    element('program-open').hidden = element('source-undo').hidden = this.part === 'tests';
    const count = this.testsTab.tests.length;
    setText(element('tests-tab'), count > 0 ? tr('Tests (%d)', count) : tr('Tests'));
  }
}
