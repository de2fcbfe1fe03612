// Saves the input's cases as one HTML file that is just the game.

import { wasmBase64 } from '../../engine/embedded';
import { isBlank } from '../../model/boards';
import type { Pack } from '../../model/pack';
import type { Workspace } from '../../model/workspace';
import { plural, sentences, tr } from '../../text/tr';
import { button, setEnabled } from '../dom';
import { download, notify } from '../transfer';

/** The page of game.ts, which lacks only its pack and the module. pack.js writes it. */
declare const GAME_PAGE: string;

const MOST_LEVELS = 1000;

function saveGame({ entries, view }: Workspace): void {
  const drawn = entries.filter(({ board }) => !isBlank(board));
  const cases = drawn.length > 0 ? drawn : entries;
  const levels = cases.flatMap(({ board, answer }) =>
    answer?.status === 'solved' ? { board, best: answer.route.length } : [],
  );
  if (levels.length === 0) {
    notify(tr('No case has a solution, so there is no game to save.'));
    return;
  }
  if (levels.length > MOST_LEVELS) {
    notify(tr('A game may have at most %d levels.', MOST_LEVELS));
    return;
  }
  // A pack holds only digits and fixed words, so it needs no escaping.
  const pack: Pack = { maxThrows: view.maxThrows, levels };
  const page = GAME_PAGE.replace(/\s*"%PACK%"\s*/, JSON.stringify(pack)).replace(
    '%WASM%',
    wasmBase64,
  );
  download('thin-ice-game.html', 'text/html', page);
  const [unsolved, blank] = [cases.length - levels.length, entries.length - cases.length];
  notify(
    sentences(
      unsolved > 0
        ? tr('Left out %d case%s with no known solution.', unsolved, plural(unsolved))
        : '',
      blank > 0 ? tr('Left out %d blank board%s.', blank, plural(blank)) : '',
    ),
  );
}

export function setUpSavingGames(workspace: Workspace): void {
  const save = button('save-game', () => {
    if (workspace.answers.busy) {
      notify(
        tr('Some cases are still being solved. Wait for them, or press Stop to leave them out.'),
      );
    } else {
      saveGame(workspace);
    }
  });
  workspace.subscribe(() => setEnabled(save, workspace.editable && workspace.entries.length > 0));
}
