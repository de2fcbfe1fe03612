// The part of a menu that lists the user's earlier texts, and the button that deletes one.

import type { Draft, Drafts } from '../storage/drafts';
import { language, tr } from '../text/tr';
import { button, find } from './dom';
import { notify } from './transfer';

export interface DraftHolder {
  /** The text that is open now. */
  text(): string;
  /** A few words that tell a text from the others. */
  describe(text: string): string;
  /** Undefined leaves the open text for none of the user's. */
  open(draft: Draft | undefined): void;
  onListed(isEmpty: boolean): void;
}

export class DraftMenu {
  private readonly group: HTMLOptGroupElement;
  private listed: Draft[] = [];

  /** The page has a group of options `NAME-drafts`, and a button `NAME-delete`. */
  constructor(
    name: string,
    private readonly drafts: Drafts,
    private readonly holder: DraftHolder,
  ) {
    this.group = find(`${name}-drafts`, HTMLOptGroupElement);
    const menu = this.group.closest('select');
    menu?.addEventListener('focus', () => this.list());
    menu?.addEventListener('change', () => {
      const draft = this.listed.find(({ key }) => key === menu.value);
      if (draft) {
        holder.open(draft);
      }
    });
    addEventListener('storage', () => document.activeElement !== menu && this.list());
    button(`${name}-delete`, () => this.deleteOpen());
  }

  list(): void {
    const open = this.holder.text();
    this.listed = this.drafts.list().filter(({ value }) => value !== open);
    this.group.replaceChildren(...this.listed.map((draft) => this.optionFor(draft)));
    this.group.label = tr('Your earlier work');
    this.group.hidden = this.listed.length === 0;
    this.holder.onListed(this.listed.length === 0);
  }

  private optionFor({ key, value, savedAt }: Draft): HTMLOptionElement {
    const style = { dateStyle: 'short', timeStyle: 'short' } as const;
    const when = savedAt > 0 ? `${new Date(savedAt).toLocaleString(language(), style)} · ` : '';
    return new Option(when + this.holder.describe(value), key);
  }

  private deleteOpen(): void {
    const text = this.holder.text();
    this.holder.open(undefined);
    // Leaving a text stores its last change, so the deletion must come after that.
    queueMicrotask(() => {
      this.drafts.remove(text);
      this.list();
      notify(tr('Deleted from this browser. Undo brings it back.'));
    });
  }
}
