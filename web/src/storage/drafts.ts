// Texts that the user has worked on. None is dropped until the user deletes it.

import { type Copy, isOwn, isText, newestFirst, Store } from './store';

export type Draft = Copy<string>;

export class Drafts {
  private readonly store: Store<string>;

  constructor(kind: 'input' | 'source' | 'reference' | 'shape') {
    this.store = new Store(kind, isText);
  }

  /** Names the text that this tab changed last, or else the one that any tab did. */
  get latestId(): string | undefined {
    return this.store.copies()[0]?.id;
  }

  /** Each text once, the newest first. */
  list(): Draft[] {
    const drafts = this.store.copies().sort(newestFirst);
    const texts = drafts.map(({ value }) => value);
    return drafts.filter(({ value }, at) => value.trim() !== '' && texts.indexOf(value) === at);
  }

  load(id: string): string | undefined {
    return this.store.load(id);
  }

  /** A text that this tab opens again and again takes room only once. */
  keep(id: string, text: string): void {
    if (this.store.save(text, id)) {
      this.removeIf((draft) => draft.value === text && draft.id !== id && isOwn(draft));
    }
  }

  remove(text: string): void {
    this.removeIf((draft) => draft.value === text);
  }

  private removeIf(unwanted: (draft: Draft) => boolean): void {
    for (const draft of this.store.copies().filter(unwanted)) {
      this.store.remove(draft);
    }
  }
}
