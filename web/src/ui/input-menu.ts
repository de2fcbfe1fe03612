// The menu of examples, and of the inputs that the user worked on before.

import { EXAMPLES } from '../model/examples';
import { inputs, viewOfDraft } from '../model/inputs';
import { viewOf } from '../model/view';
import type { Workspace } from '../model/workspace';
import { language } from '../text/tr';
import { element, menu, setEnabled } from './dom';
import { DraftMenu } from './draft-menu';

const EXCERPT_LENGTH = 24;

export class InputMenu {
  private readonly menu = menu('examples');
  private readonly drafts: DraftMenu;
  private hasDrafts = false;
  private listedFor = '';

  constructor(private readonly workspace: Workspace) {
    this.menu.addEventListener('change', () => {
      const { value } = this.menu;
      if (value === 'bone' || value === 'curling') {
        workspace.open(viewOf({ text: EXAMPLES[value] }));
      }
    });
    this.drafts = new DraftMenu('input', inputs, {
      text: () => (workspace.view.own ? workspace.view.source.text : ''),
      describe: (text) => `${text.trimStart().slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ')}…`,
      open: (draft) => workspace.open(draft ? viewOfDraft(draft) : viewOf({ text: '' })),
      onListed: (isEmpty) => (this.hasDrafts = !isEmpty),
    });
    workspace.subscribe(() => this.render());
  }

  private render(): void {
    const { view, reading } = this.workspace;
    // By the time that an input has been read, the one before it has been stored.
    if (!reading && this.listedFor !== view.id + language()) {
      this.listedFor = view.id + language();
      this.drafts.list();
    }
    this.menu.value =
      Object.entries(EXAMPLES).find(([, text]) => text === view.source.text)?.[0] ?? '';
    element('drafts-note').hidden = view.own || !this.hasDrafts;
    setEnabled(element('input-delete'), view.own && view.source.text.trim() !== '');
  }
}
