// What the page keeps between visits.
//
// A tab writes only under its own name, so no tab can overwrite another's work. An item thus has a
// copy for each tab that has changed it. A tab reads its own copy, or else the newest.

import { keysWith, membersOf, read, write } from './local';
import { THIS_TAB } from './names';
import { copiesInVersion1 } from './version1';

/** A release that stores other shapes takes the next number, and goes on reading these keys. */
const PREFIX = 'thinice-v2-';

export type Kind =
  | 'input'
  | 'place'
  | 'source'
  | 'output'
  | 'test'
  | 'assumed'
  | 'test-choice'
  | 'game'
  | 'pack'
  | 'reference'
  | 'shape'
  | 'sample'
  | 'tests'
  | 'setting';

export interface Copy<Value = unknown> {
  readonly key: string;
  /** Names the item among those of its kind. */
  readonly id: string;
  /** As Date.now gives it. */
  readonly savedAt: number;
  readonly value: Value;
}

export const isOwn = ({ key }: Copy) => key.endsWith(`:${THIS_TAB}`);
export const newestFirst = (a: Copy, b: Copy) => b.savedAt - a.savedAt;
export const isText = (value: unknown) => typeof value === 'string';

export class Store<Value> {
  /** Each item's JSON, as this tab last loaded or saved it. */
  private readonly seen = new Map<string, string>();

  /** Past `most` copies the oldest are dropped, so give no limit to a store of the user's work. */
  constructor(
    private readonly kind: Kind,
    private readonly isValid: (value: unknown) => value is Value,
    private readonly most = Infinity,
  ) {}

  /** The copies of one item, or of all. This tab's own come first, and then the newest. */
  copies(id?: string): Copy<Value>[] {
    const earlier = copiesInVersion1(this.kind).filter((copy) => copy.id === (id ?? copy.id));
    return [...this.stored(id), ...earlier]
      .filter((copy): copy is Copy<Value> => this.isValid(copy.value))
      .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || newestFirst(a, b));
  }

  load(id = ''): Value | undefined {
    const value = this.copies(id)[0]?.value;
    this.seen.set(id, JSON.stringify(value ?? null));
    return value;
  }

  /**
   * Returns whether it wrote. An unchanged value is not written, or it would pass for newer than
   * another tab's change.
   */
  save(value: Value, id = ''): boolean {
    const json = JSON.stringify(value);
    if (json === this.seen.get(id)) {
      return false;
    }
    const saved = write(`${PREFIX}${this.kind}:${id}:${THIS_TAB}`, { savedAt: Date.now(), value });
    if (saved) {
      this.seen.set(id, json);
      this.dropOldest();
    } else {
      this.seen.delete(id);
    }
    return saved;
  }

  remove({ key, id }: Copy): void {
    write(key, undefined);
    this.seen.delete(id);
  }

  private stored(id?: string): Copy[] {
    return keysWith(`${PREFIX}${this.kind}:${id === undefined ? '' : `${id}:`}`).map((key) => {
      const { savedAt, value } = membersOf(read(key));
      return { key, id: key.split(':')[1] ?? '', savedAt: Number(savedAt) || 0, value };
    });
  }

  private dropOldest(): void {
    if (keysWith(`${PREFIX}${this.kind}:`).length > this.most) {
      const oldest = this.stored().sort(newestFirst).slice(this.most);
      oldest.forEach((copy) => this.remove(copy));
    }
  }
}
