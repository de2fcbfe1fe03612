// The source in storage, and the menu of those that the user worked on before.

import { Drafts } from '../../../src/storage/drafts';
import { newId } from '../../../src/storage/names';
import { onLanguageChange, plural, tr } from '../../../src/text/tr';
import { element, menu, setEnabled } from '../../../src/ui/dom';
import { DraftMenu } from '../../../src/ui/draft-menu';

function describe(text: string): string {
  const lines = text.trimEnd().split('\n').length;
  return tr('%d line%s', lines, plural(lines));
}

export class SavedSources {
  private readonly drafts = new Drafts('source');
  private readonly menu: DraftMenu;
  private id = this.drafts.latestId ?? newId();
  /** The source that is open. */
  text = this.drafts.load(this.id) ?? '';

  /** `show` puts a text in the editor, which hands it back to `keep`. */
  constructor(private readonly show: (text: string) => void) {
    this.menu = new DraftMenu('source', this.drafts, {
      text: () => this.text,
      describe,
      open: (draft) => this.open(draft?.value ?? ''),
      onListed: (isEmpty) => Object.assign(menu('sources'), { value: '', hidden: isEmpty }),
    });
    onLanguageChange(() => this.render());
    this.render();
  }

  /** The source that it replaces stays in the menu. */
  open(text: string): void {
    if (text !== this.text) {
      this.id = newId();
      this.show(text);
    }
  }

  keep(text: string): void {
    this.text = text;
    this.drafts.keep(this.id, text);
    this.render();
  }

  private render(): void {
    this.menu.list();
    setEnabled(element('source-delete'), this.text.trim() !== '');
  }
}
