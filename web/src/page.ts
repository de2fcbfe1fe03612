// Starts the playground, and lets a larger build add to it.

import type { Library } from './engine/library';
import type { Board } from './engine/types';
import { Workspace } from './model/workspace';
import { startWithLibrary } from './start';
import { tr } from './text/tr';
import { CaseList } from './ui/cases';
import { CheckPage } from './ui/check/check';
import { LevelForm } from './ui/design/levels';
import { setUpSavingGames } from './ui/design/save-game';
import { FaultPanel } from './ui/fault';
import { button, element } from './ui/dom';
import { setUpHelp } from './ui/help';
import { InputMenu } from './ui/input-menu';
import { InputPanel } from './ui/input';
import { Navigation } from './ui/navigation';
import { setUpSharing } from './ui/share';
import { Stage } from './ui/stage';
import { notify, notifyError } from './ui/transfer';
import { VerdictPanel } from './ui/verdict';

export interface Page {
  /** For the calls that never search. Run the others in a Lane or a Task. */
  readonly library: Library;
  /** The top of "Check my program". It points to the other ways to test a source until replaced. */
  readonly sourceSlot: HTMLElement;
  /** Opens a board in Play. The browser's Back returns. */
  readonly play: (board: Board) => void;
  /** The check of a pasted output, which must know of every input that a user may have run. */
  readonly check: CheckPage;
  /** Takes a source that was pasted or dropped anywhere, once "Check my program" is on show. */
  onSource: (text: string) => void;
}

function explainNoCompiler(): void {
  notify(
    tr(
      'That is a program’s source. This page has no compiler, so run it yourself: follow the three steps here.',
    ),
  );
}

function start(library: Library): Page {
  const workspace = new Workspace(library, notifyError);
  const stage = new Stage(workspace);
  const openSource = (text: string) => {
    navigation.turnTo(true);
    page.onSource(text);
  };
  new InputPanel(workspace, openSource);
  new InputMenu(workspace);
  new FaultPanel(workspace);
  new CaseList(workspace, () => stage.reveal());
  new VerdictPanel(workspace, stage);
  new LevelForm(workspace, () => stage.reveal());
  setUpSavingGames(workspace);
  setUpSharing(workspace, stage, (input) => check.noteCopied(input));
  setUpHelp();
  const check = new CheckPage(
    workspace,
    (board) => navigation.openBoard(board, 'watch'),
    openSource,
  );
  const navigation = new Navigation(workspace, stage, () => check.enter());
  button('lead', () => navigation.turnTo(true));
  const page: Page = {
    library,
    sourceSlot: element('source-slot'),
    play: (board) => navigation.openBoard(board, 'play'),
    check,
    onSource: explainNoCompiler,
  };
  return page;
}

export function startPage(extend?: (page: Page) => void): void {
  startWithLibrary((library) => {
    const page = start(library);
    extend?.(page);
  });
}
