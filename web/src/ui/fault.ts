// What the reader says about a faulty input, with the place marked.

import type { Fault } from '../engine/types';
import { findLine } from '../model/source';
import type { Workspace } from '../model/workspace';
import { tr } from '../text/tr';
import { Cue } from './cue';
import { create, element, setText } from './dom';

const EXCERPT_REACH = 16;

export class FaultPanel {
  private readonly cue = new Cue(element('fault-message'));
  private shown: Fault | undefined;
  private shownInput: string | undefined;

  constructor(private readonly workspace: Workspace) {
    workspace.subscribe(() => {
      if (workspace.remarks.fault !== this.shown) {
        this.render(workspace.remarks.fault);
      }
      if (!workspace.reading && workspace.view.id !== this.shownInput) {
        this.shownInput = workspace.view.id;
        this.revealAfterPaste();
      }
    });
  }

  /** The fault lies just under the text area, so both then fit on the screen. */
  private revealAfterPaste(): void {
    if (this.shown && document.activeElement === element('input')) {
      element('fault').scrollIntoView({ block: 'nearest' });
    }
  }

  private render(fault: Fault | undefined): void {
    this.shown = fault;
    element('fault').hidden = !fault;
    element('input').setAttribute('aria-invalid', String(fault !== undefined));
    setText(element('fault-message'), fault ? `${fault.line}:${fault.column}: ${fault.text}` : '');
    this.cue.say(fault ? tr('The input has a fault on line %d', fault.line) : '');
    if (fault) {
      const { text } = this.workspace.view.source;
      const letters = Array.from(text.slice(...findLine(text, fault.line)));
      const at = fault.column - 1;
      const part = (from: number, to: number) => letters.slice(Math.max(from, 0), to).join('');
      element('fault-excerpt').replaceChildren(
        part(at - EXCERPT_REACH, at),
        create('mark', '', part(at, at + 1) || ' '),
        part(at + 1, at + EXCERPT_REACH),
      );
    }
  }
}
