// Starts the playground, and lets a larger build add to it.

import type { Library } from './engine/library';
import type { Board } from './engine/types';
import { Workspace } from './model/workspace';
import { startWithLibrary } from './start';
import { CaseList } from './ui/cases';
import { CheckPage } from './ui/check/check';
import { LevelForm } from './ui/design/levels';
import { setUpSavingGames } from './ui/design/save-game';
import { FaultPanel } from './ui/fault';
import { element } from './ui/dom';
import { setUpHelp } from './ui/help';
import { InputMenu } from './ui/input-menu';
import { InputPanel } from './ui/input';
import { Navigation } from './ui/navigation';
import { setUpSharing } from './ui/share';
import { Stage } from './ui/stage';
import { notifyError } from './ui/transfer';
import { VerdictPanel } from './ui/verdict';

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
  const stage = new Stage(workspace);
  new InputPanel(workspace);
  new InputMenu(workspace);
  new FaultPanel(workspace);
  new CaseList(workspace, () => stage.reveal());
  new VerdictPanel(workspace, stage);
  new LevelForm(workspace, () => stage.reveal());
  setUpSavingGames(workspace);
  setUpSharing(workspace, stage);
  setUpHelp();
  const check = new CheckPage(workspace, (board) => navigation.openBoard(board, 'watch'));
  const navigation = new Navigation(workspace, stage, () => check.enter());
  const play = (board: Board) => navigation.openBoard(board, 'play');
  return { library, sourceSlot: element('source-slot'), play };
}

export function startPage(extend?: (page: Page) => void): void {
  startWithLibrary((library) => {
    const page = start(library);
    extend?.(page);
  });
}
