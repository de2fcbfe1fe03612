// Starts the playground, and lets a larger build add to it.

import { wasm } from './engine/embedded';
import { Library } from './engine/library';
import type { Board } from './engine/types';
import { Workspace } from './model/workspace';
import { words } from './text/language';
import { CaseList } from './ui/cases';
import { CheckPage } from './ui/check';
import { choices, element, setMessage } from './ui/dom';
import { InputPanel } from './ui/input';
import { LevelForm } from './ui/levels';
import { setUpPreferences } from './ui/preferences';
import { followAddress, setUpSharing } from './ui/share';
import { Stage } from './ui/stage';
import { notifyError } from './ui/transfer';
import { VerdictPanel } from './ui/verdict';

const preferencesChanged = new EventTarget();

export interface Page {
  /** For the calls that never search. Run the others in a Lane or a Task. */
  readonly library: Library;
  /** The top of "Check my program". It points to the other ways to test a source until replaced. */
  readonly sourceSlot: HTMLElement;
  /** Opens a board in Play. The browser's Back returns. */
  readonly play: (board: Board) => void;
}

function start(library: Library): Page {
  const workspace = new Workspace(library, notifyError);
  preferencesChanged.addEventListener('change', () => workspace.announce());

  const stage = new Stage(workspace);
  new InputPanel(workspace);
  new CaseList(workspace);
  new VerdictPanel(workspace);
  new LevelForm(workspace);
  setUpSharing(workspace);
  const check = new CheckPage(workspace, () => {
    showPage('playground');
    stage.enter('watch');
    element('board').focus();
  });

  const markPage = choices('pages', showPage);
  function showPage(name: string): void {
    markPage(name);
    element('playground').hidden = name !== 'playground';
    element('check').hidden = name !== 'check';
    if (name === 'check') {
      check.enter();
    }
  }
  showPage('playground');
  followAddress(workspace, () => showPage('playground'));
  if (location.hash === '#check') {
    showPage('check');
  }
  const play = (board: Board) => {
    workspace.openBoard(board);
    showPage('playground');
    stage.enter('play');
  };
  return { library, sourceSlot: element('source-slot'), play };
}

export function startPage(extend?: (page: Page) => void): void {
  setUpPreferences(() => preferencesChanged.dispatchEvent(new Event('change')));
  Library.load(wasm)
    .then(start)
    .then(extend)
    .catch((error: unknown) => setMessage(element('fatal'), words().cannotStart(String(error))));
}
