// What the playground and a saved game both do first.

import { wasm } from './engine/embedded';
import { Library } from './engine/library';
import { onStorageTrouble, type StorageTrouble } from './storage/local';
import { onLanguageChange, tr, TR_LATER } from './text/tr';
import { element, setMessage } from './ui/dom';
import { setUpPreferences } from './ui/preferences';

const TROUBLES: Record<StorageTrouble, string> = {
  blocked: TR_LATER(
    'This browser blocks local storage, so your work and progress will be lost when you close the page.',
  ),
  full: TR_LATER(
    'The browser’s storage has no room for your latest work, so it will be lost when you close the page. Keep a copy of your own.',
  ),
};

function watchStorage(): void {
  let trouble: StorageTrouble | undefined;
  const render = () => setMessage(element('storage'), trouble ? tr(TROUBLES[trouble]) : '');
  onLanguageChange(render);
  onStorageTrouble((latest) => {
    trouble = latest;
    render();
  });
}

export function startWithLibrary(start: (library: Library) => unknown): void {
  setUpPreferences();
  watchStorage();
  Library.load(wasm)
    .then(start)
    .catch((error: unknown) => {
      const message = tr(
        'The solver did not start. It needs a recent browser with WebAssembly. (%s)',
        String(error),
      );
      setMessage(element('fatal'), message);
    });
}
