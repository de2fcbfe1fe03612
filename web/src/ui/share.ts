// Taking a board away with you, and the page's own address as a link to its input.

import { NO_LIMIT } from '../engine/types';
import { EXAMPLES } from '../model/examples';
import { hashOf, parseHash } from '../model/link';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { button, setEnabled, setText } from './dom';
import { Task } from './task';
import { copy, download, notify } from './transfer';

/** Browsers refuse an address of much more than this. */
const MOST_LINK_LENGTH = 1_000_000;
const MOST_ADDRESS_INPUT = 20_000;
const ADDRESS_DELAY_MILLISECONDS = 400;
/** Enough to find bounds for the picture of a case that has no answer. */
const GLANCE_WORK = 2_000_000;

const pageAddress = () => location.href.split('#')[0] ?? '';

function copyLink(workspace: Workspace): void {
  const { view } = workspace;
  const hash = view.source.text.length <= MOST_LINK_LENGTH ? hashOf(view) : undefined;
  if (hash && hash.length <= MOST_LINK_LENGTH) {
    copy(pageAddress() + hash);
  } else {
    notify(words().linkTooLong);
  }
}

export function setUpSharing(workspace: Workspace): void {
  const saving = new Task(() => workspace.announce());
  const save = button('save-svg', () => {
    const { entry, chosen, answers } = workspace;
    if (saving.busy) {
      saving.cancel();
    } else if (entry) {
      const limits = { maxThrows: answers.maxThrows, work: entry.answer ? NO_LIMIT : GLANCE_WORK };
      saving.start(
        (lane) => lane.run('picture', [entry.board, limits]),
        (svg) => download(`${entry.board.puzzle}-${chosen + 1}.svg`, 'image/svg+xml', svg),
      );
    }
  });
  const copyBoard = button('copy-board', () => {
    if (workspace.entry) {
      copy(workspace.inputOf(workspace.entry.board));
    }
  });
  button('copy-link', () => copyLink(workspace));
  workspace.subscribe(() => {
    setText(save, saving.busy ? words().stop : words().saveSvg);
    setEnabled(save, saving.busy || workspace.entry !== undefined);
    setEnabled(copyBoard, workspace.entry !== undefined);
  });
}

/** Opens the address's input or an example, and from then on keeps the two in step. */
export function followAddress(workspace: Workspace, onLink: () => void): void {
  let timer: number | undefined;
  const openLink = (hash: string) => {
    const link = parseHash(hash);
    if (link) {
      clearTimeout(timer);
      workspace.open(link.source, link.maxThrows, link.chosen);
      written = workspace.view;
      onLink();
    }
    return link !== undefined;
  };
  let written = workspace.view;
  if (!openLink(location.hash)) {
    workspace.open({ text: EXAMPLES.bone });
    written = workspace.view;
  }
  addEventListener('hashchange', ({ newURL }) => openLink(new URL(newURL).hash));

  workspace.subscribe(() => {
    const { view } = workspace;
    if (
      view.source !== written.source ||
      view.chosen !== written.chosen ||
      view.maxThrows !== written.maxThrows
    ) {
      written = view;
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        const hash = view.source.text.length <= MOST_ADDRESS_INPUT ? hashOf(view) : '';
        history.replaceState(null, '', pageAddress() + hash);
      }, ADDRESS_DELAY_MILLISECONDS);
    }
  });
}
