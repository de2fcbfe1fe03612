// The full page's entry point.

import { startPage } from '../../src/page';
import { translate } from '../../src/ui/dom';
import { keepForOffline } from './offline/download';
import { SourcePanel } from './ui/panel';
import markup from './ui/panel.html';

startPage((page) => {
  const parsed = new DOMParser().parseFromString(markup, 'text/html');
  page.sourceSlot.replaceChildren(...parsed.body.children);
  translate(page.sourceSlot);
  new SourcePanel(page);
  // Without it the page still works offline for as long as it stays open.
  keepForOffline().catch(() => undefined);
});
