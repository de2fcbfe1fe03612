// The menu of examples, and of the inputs that the user worked on before.

import { type Draft, listDrafts, takeDraft } from '../model/drafts';
import { EXAMPLES } from '../model/examples';
import { viewOf } from '../model/view';
import type { Workspace } from '../model/workspace';
import { language, tr } from '../text/tr';
import { element, find, menu } from './dom';

const EXCERPT_LENGTH = 24;

function nameOf({ view, savedAt }: Draft): string {
  const excerpt = view.source.text.trimStart().slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ');
  const when = new Date(savedAt).toLocaleString(language(), {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return `${when} · ${excerpt}…`;
}

export class InputMenu {
  private readonly menu = menu('examples');
  private readonly group = find('drafts', HTMLOptGroupElement);
  private listedFor = '';

  constructor(private readonly workspace: Workspace) {
    this.menu.addEventListener('change', () => {
      const { value } = this.menu;
      const view =
        value === 'bone' || value === 'curling'
          ? viewOf({ text: EXAMPLES[value] })
          : takeDraft(value);
      workspace.open(view ?? workspace.view);
    });
    this.menu.addEventListener('focus', () => this.list());
    workspace.subscribe(() => this.render());
  }

  private list(): void {
    const others = listDrafts().filter(({ view }) => view.id !== this.workspace.view.id);
    this.group.replaceChildren(...others.map((draft) => new Option(nameOf(draft), draft.view.id)));
    this.group.label = tr('Your earlier inputs');
    this.group.hidden = others.length === 0;
  }

  private render(): void {
    const { view, reading } = this.workspace;
    // By the time that an input has been read, the one before it has been stored.
    if (!reading && this.listedFor !== view.id + language()) {
      this.listedFor = view.id + language();
      this.list();
    }
    this.menu.value =
      Object.entries(EXAMPLES).find(([, text]) => text === view.source.text)?.[0] ?? '';
    element('drafts-note').hidden = view.own || this.group.hidden;
  }
}
