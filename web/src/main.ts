// The page's entry point.

import { wasm } from './engine/embedded';
import { Library } from './engine/library';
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

function start(library: Library): void {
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
}

setUpPreferences(() => preferencesChanged.dispatchEvent(new Event('change')));
Library.load(wasm)
  .then(start)
  .catch((error: unknown) => setMessage(element('fatal'), words().cannotStart(String(error))));
