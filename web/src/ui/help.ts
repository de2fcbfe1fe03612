// The dialog with the rules and the input format.

import { button, element, find, setText } from './dom';

const SAMPLES = {
  bone: '3 4 5\nS.X.\n..X.\n...D\n0 0 0',
  curling: '4 2\n2 0 0 1\n0 0 3 0\n0 0',
};

export function setUpHelp(): void {
  const dialog = find('help', HTMLDialogElement);
  setText(element('help-bone'), SAMPLES.bone);
  setText(element('help-curling'), SAMPLES.curling);
  for (const id of ['help-open', 'input-help']) {
    button(id, () => dialog.showModal());
  }
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog) {
      dialog.close(); // a click on the backdrop
    }
  });
}
