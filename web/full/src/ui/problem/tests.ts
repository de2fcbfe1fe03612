// The tab of the user's tests: taking files in, listing them and keeping them.

import { sourceOfBytes } from '../../../../src/model/source';
import { membersOf } from '../../../../src/storage/local';
import { isText, Store } from '../../../../src/storage/store';
import { onLanguageChange, tr } from '../../../../src/text/tr';
import { button, create, element, field, setMessage } from '../../../../src/ui/dom';
import { notifyError } from '../../../../src/ui/transfer';
import { isTestFile, strayAnswers, type TestFiles, testsIn } from '../../problem/problem';
import { type Picked, pickedIn } from './picked';

const MOST_MEGABYTES = 64;
/** Larger tests would take the room in storage that the sources need. */
const MOST_KEPT_CHARACTERS = 500_000;
/** The files themselves are on the user's disk, so old copies may go. */
const MOST_COPIES = 4;

export const isArchive = (name: string) => /\.(zip|rar|7z|tar|t?gz)$/i.test(name);

const areFiles = (value: unknown): value is TestFiles =>
  value instanceof Object && Object.values(membersOf(value)).every(isText);
const sizeOf = (files: TestFiles) => Object.values(files).reduce((sum, t) => sum + t.length, 0);

export class TestsTab {
  private readonly store = new Store('tests', areFiles, MOST_COPIES);
  private files = this.store.load() ?? {};
  private refusal: (() => string) | undefined;
  tests = testsIn(this.files);

  constructor(private readonly onChange: () => void) {
    for (const name of ['tests-files', 'tests-folder']) {
      const picker = field(`${name}-picker`);
      button(name, () => picker.click());
      picker.addEventListener('change', () => {
        this.add(Promise.resolve(pickedIn(picker.files)));
        picker.value = '';
      });
    }
    button('tests-clear', () => this.hold({}));
    onLanguageChange(() => this.render());
    this.render();
  }

  /** They join those that are there, so that a missing answer can be added later. */
  add(picked: Promise<Picked[]>): void {
    picked.then((files) => this.read(files)).catch(notifyError);
  }

  private async read(picked: Picked[]): Promise<void> {
    const wanted = picked.filter(({ path }) => isTestFile(path));
    const bytes = wanted.reduce((sum, { file }) => sum + file.size, sizeOf(this.files));
    if (wanted.length === 0) {
      this.refuse(() =>
        picked.some(({ path }) => isArchive(path))
          ? tr('This page cannot open an archive. Unpack it, and drop the folder here.')
          : tr('There is no test among those files. Name each pair like 1.in and 1.out.'),
      );
    } else if (bytes > MOST_MEGABYTES * 2 ** 20) {
      this.refuse(() =>
        tr('The tests are over %d MB. Add fewer, or use the command line.', MOST_MEGABYTES),
      );
    } else {
      const added: Record<string, string> = {};
      for (const { path, file } of wanted) {
        added[path] = sourceOfBytes(new Uint8Array(await file.arrayBuffer())).text;
      }
      this.hold({ ...this.files, ...added });
    }
  }

  private refuse(why: () => string): void {
    this.refusal = why;
    this.render();
  }

  private get isKept(): boolean {
    return sizeOf(this.files) <= MOST_KEPT_CHARACTERS;
  }

  private hold(files: TestFiles): void {
    this.files = files;
    this.tests = testsIn(files);
    this.refusal = undefined;
    this.store.save(this.isKept ? files : {});
    this.render();
    this.onChange();
  }

  private render(): void {
    const item = (name: string, lack: string) =>
      create('li', lack && 'unknown', lack ? `${name}: ${lack}` : name);
    const items = [
      ...strayAnswers(this.files).map((name) => item(name, tr('no input, so it is left out'))),
      ...this.tests.map(({ name, answer }) =>
        item(name, answer === undefined ? tr('no answer') : ''),
      ),
    ];
    element('tests-list').replaceChildren(...items);
    element('tests-clear').hidden = items.length === 0;
    const unkept = tr('These tests are too large to keep, so add them again after a reload.');
    setMessage(element('tests-note'), this.refusal?.() ?? (this.isKept ? '' : unkept));
  }
}
