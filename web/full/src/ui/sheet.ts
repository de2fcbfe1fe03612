// A text in its editor and in storage, and the menu of those that the user worked on before.

import { Drafts } from '../../../src/storage/drafts';
import { newId } from '../../../src/storage/names';
import { onLanguageChange, plural, tr } from '../../../src/text/tr';
import { element, menu, setEnabled } from '../../../src/ui/dom';
import { DraftMenu } from '../../../src/ui/draft-menu';
import { Editor, type EditorWords } from './editor';

function describe(text: string): string {
  const lines = text.trimEnd().split('\n').length;
  return tr('%d line%s', lines, plural(lines));
}

export class Sheet {
  readonly editor: Editor;
  private readonly menu: DraftMenu;
  private id: string;

  /** The page has a textarea with the kind's name as its id, and a menu with that name and an s. */
  constructor(
    private readonly kind: 'source' | 'reference' | 'shape',
    words: EditorWords,
    onChange: () => void,
    onSubmit: () => void,
  ) {
    const drafts = new Drafts(kind);
    const keep = (text: string) => {
      drafts.keep(this.id, text);
      this.render();
      onChange();
    };
    this.id = drafts.latestId ?? newId();
    this.editor = new Editor(kind, words, drafts.load(this.id) ?? '', keep, onSubmit);
    this.menu = new DraftMenu(kind, drafts, {
      text: () => this.text,
      describe,
      open: (draft) => this.open(draft?.value ?? ''),
      onListed: (isEmpty) => Object.assign(menu(`${kind}s`), { value: '', hidden: isEmpty }),
    });
    onLanguageChange(() => this.render());
    this.render();
  }

  get text(): string {
    return this.editor.text;
  }

  /** The text that it replaces stays in the menu. */
  open(text: string): void {
    if (text !== this.text) {
      this.id = newId();
      this.editor.replace(text);
    }
  }

  private render(): void {
    this.menu.list();
    setEnabled(element(`${this.kind}-delete`), this.text.trim() !== '');
  }
}
