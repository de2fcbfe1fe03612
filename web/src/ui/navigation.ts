// The two pages, the address, the browser's history and the stored input, kept in step.
//
// Each entry of the history names its input. That is looked for in memory, then in storage, and
// last in the entry's own link; so Back, Forward and a reload all find the latest state of it.

import type { Board } from '../engine/types';
import { EXAMPLES } from '../model/examples';
import { inputs, keepInput, loadInput } from '../model/inputs';
import { asksForCheck, hashOf, parseHash } from '../model/link';
import { sameView, type View, viewOf } from '../model/view';
import type { Workspace } from '../model/workspace';
import { choices, element } from './dom';
import { type ModeName, MODES, type Stage } from './stage';

/** Browsers limit how often the address may change. */
const DELAY_MILLISECONDS = 400;
/** The user's own input is in storage, so it need not make the address unwieldy. */
const MOST_OWN_ADDRESS = 20_000;

interface HistoryState {
  readonly id: string;
  readonly link: string;
  readonly mode: ModeName;
}

export const pageAddress = () => location.href.split('#')[0] ?? '';

function presentState(): HistoryState | undefined {
  const { id, link, mode } = Object(history.state) as Record<string, unknown>;
  const known = MODES.find((name) => name === mode);
  return typeof id === 'string' && typeof link === 'string' && known
    ? { id, link, mode: known }
    : undefined;
}

export class Navigation {
  private readonly markPage = choices('pages', (name) => this.turnTo(name === 'check'));
  private readonly visited = new Map<string, View>();
  private checking = false;
  /** What the address stands for. It lacks its case if that was still being read. */
  private written: { view: View; mode: ModeName; lacksCase: boolean } | undefined;
  /** The latest change, until it is stored. */
  private unsaved: View | undefined;
  private timer: number | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly stage: Stage,
    private readonly onCheck: () => void,
  ) {
    this.arrive();
    addEventListener('popstate', () => {
      this.keep();
      this.arrive();
    });
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
    workspace.subscribe(() => this.follow());
  }

  /** Shows a board as an input of its own, in a new entry of the history. */
  openBoard(board: Board, mode: ModeName): void {
    this.flush();
    this.workspace.open(viewOf({ text: this.workspace.inputOf([board]) }));
    this.stage.enter(mode);
    this.show(false);
    this.write('pushState');
    element('board').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  turnTo(checking: boolean): void {
    if (checking !== this.checking) {
      this.flush();
      this.show(checking);
      this.write('pushState');
      scrollTo(0, 0);
    }
  }

  private show(checking: boolean): void {
    this.checking = checking;
    this.markPage(checking ? 'check' : 'playground');
    element('playground').hidden = checking;
    element('check').hidden = !checking;
    if (checking) {
      this.onCheck();
    }
  }

  private viewIn({ id, link }: HistoryState): View | undefined {
    const linked = parseHash(link)?.view;
    return this.visited.get(id) ?? loadInput(id) ?? (linked && { ...linked, id });
  }

  /** For an address with no input: what is open already, the latest work, or an example. */
  private usualView(): View {
    if (this.written) {
      return this.workspace.view;
    }
    return loadInput(inputs.latestId ?? '') ?? viewOf({ text: EXAMPLES.bone });
  }

  /** Opens what the history's present entry stands for. */
  private arrive(): void {
    const { workspace, stage } = this;
    const state = presentState();
    const link = parseHash(location.hash);
    const view = (state && this.viewIn(state)) ?? link?.view ?? this.usualView();
    if (!sameView(view, workspace.view)) {
      workspace.open(view);
    }
    stage.enter(state?.mode ?? (link?.play ? 'play' : link ? 'watch' : stage.mode));
    this.show(asksForCheck(location.hash));
    this.write('replaceState', location.hash);
  }

  private follow(): void {
    const {
      written,
      workspace: { view },
      stage,
    } = this;
    const isCurrent =
      written?.mode === stage.mode && !written.lacksCase && sameView(written.view, view);
    if (!written || (isCurrent && !this.unsaved)) {
      return;
    }
    if (written.view.id === view.id) {
      this.unsaved = view;
      this.timer ??= window.setTimeout(() => this.flush(), DELAY_MILLISECONDS);
    } else {
      // A reload may come at any moment, and must know which input to look for.
      this.keep();
      this.unsaved = view;
      this.flush();
    }
  }

  private flush(): void {
    if (this.unsaved) {
      this.keep();
      this.write('replaceState');
    }
  }

  private keep(): void {
    if (this.unsaved) {
      this.visited.set(this.unsaved.id, this.unsaved);
      keepInput(this.unsaved);
    }
    clearTimeout(this.timer);
    this.timer = this.unsaved = undefined;
  }

  private write(method: 'pushState' | 'replaceState', hash?: string): void {
    const { view } = this.workspace;
    const { mode } = this.stage;
    const unwieldy = view.own && view.source.text.length > MOST_OWN_ADDRESS;
    const link = (unwieldy ? undefined : hashOf({ view, play: mode === 'play' })) ?? '';
    const state: HistoryState = { id: view.id, link, mode };
    // An author may send a player the address itself, which must not hold the author's notes.
    const secret = mode === 'play' && view.own;
    const shown = secret ? (hashOf({ view: this.workspace.caseAlone, play: true }) ?? '') : link;
    history[method](state, '', pageAddress() + (hash ?? (this.checking ? '#check' : shown)));
    this.visited.set(view.id, view);
    this.written = { view, mode, lacksCase: secret && this.workspace.reading };
  }
}
