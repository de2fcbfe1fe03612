// Taking a board away with you: as text, as a picture or as a link.

import { NO_LIMIT } from '../engine/types';
import { hashOf } from '../model/link';
import type { Workspace } from '../model/workspace';
import { tr } from '../text/tr';
import { button, setEnabled, setText } from './dom';
import { pageAddress } from './navigation';
import type { Stage } from './stage';
import { Task } from './task';
import { copy, download, notify } from './transfer';

/** Enough to find bounds for the picture of a case that has no answer. */
const GLANCE_WORK = 2_000_000;

function isOnThisDevice(): boolean {
  return (
    !location.protocol.startsWith('http') ||
    /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
  );
}

/** The link holds the chosen case alone. Only where there is none does it hold the input's text. */
function copyLink(workspace: Workspace, play: boolean): void {
  const view = workspace.entry || play ? workspace.caseAlone : workspace.view;
  const hash = hashOf({ view, play });
  if (hash === undefined) {
    notify(tr('This input is too long for a link.'));
  } else if (isOnThisDevice()) {
    copy(
      pageAddress() + hash,
      tr(
        'Copied, but this page is on your own device, so the link will not work for anyone else. Send them the input, or use “Save as a game” under Edit.',
      ),
    );
  } else {
    copy(pageAddress() + hash);
  }
}

/** What is taken away in Play gives no solution away. */
export function setUpSharing(
  workspace: Workspace,
  stage: Stage,
  onCopied: (input: string) => void,
): void {
  const saving = new Task(() => workspace.announce());
  const save = button('save-svg', () => {
    const { entry, view } = workspace;
    if (saving.busy) {
      saving.cancel();
    } else if (entry) {
      const limits = { maxThrows: view.maxThrows, work: entry.answer ? NO_LIMIT : GLANCE_WORK };
      saving.start(
        (lane) => lane.run('picture', [entry.board, limits, stage.mode === 'play']),
        (svg) => download(`${entry.board.puzzle}-${view.chosen + 1}.svg`, 'image/svg+xml', svg),
      );
    }
  });
  const copyBoard = button('copy-board', () => {
    if (workspace.entry) {
      const input = workspace.inputOf([workspace.entry.board]);
      copy(input);
      onCopied(input);
    }
  });
  const link = button('copy-link', () => copyLink(workspace, stage.mode === 'play'));
  workspace.subscribe(() => {
    setText(link, stage.mode === 'play' ? tr('Copy link to play') : tr('Copy link'));
    setText(save, saving.busy ? tr('Stop') : tr('Save SVG'));
    setEnabled(save, saving.busy || workspace.entry !== undefined);
    setEnabled(link, workspace.entry !== undefined || stage.mode !== 'play');
    setEnabled(copyBoard, workspace.entry !== undefined);
  });
}
