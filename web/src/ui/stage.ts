// The board of the chosen case, and the mode that the keyboard and the pointer speak to.

import { BoardView } from '../board/view';
import type { Workspace } from '../model/workspace';
import { words } from '../text/language';
import { button, choices, element, setEnabled, setText } from './dom';
import { EditMode } from './edit';
import type { Mode } from './mode';
import { PlayMode } from './play';
import { WatchMode } from './watch';

const MODES = ['watch', 'play', 'edit'] as const;
export type ModeName = (typeof MODES)[number];

export class Stage {
  private readonly view = new BoardView(element('board'), () => this.renderZoom());
  private readonly zoomIn = button('zoom-in', () => this.zoom(2));
  private readonly zoomOut = button('zoom-out', () => this.zoom(0.5));
  private readonly markMode = choices('modes', (name) => {
    this.enter(name as ModeName);
    this.view.element.focus({ preventScroll: true });
  });
  private readonly modes: Record<ModeName, Mode>;
  private name: ModeName = 'watch';

  constructor(private readonly workspace: Workspace) {
    const render = () => this.render();
    this.modes = {
      watch: new WatchMode(workspace, render),
      play: new PlayMode(workspace, this.view, render),
      edit: new EditMode(workspace, this.view, render),
    };
    document.addEventListener('keydown', (event) => this.press(event));
    for (const kind of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      this.view.element.addEventListener(kind, (event) => this.point(event));
    }
    workspace.subscribe(render);
  }

  enter(name: ModeName): void {
    this.modes[this.name].leave?.();
    this.name = name;
    this.render();
  }

  private zoom(factor: number): void {
    if (factor < 1 || this.view.canZoomIn) {
      this.view.magnify(factor);
    }
  }

  private press(event: KeyboardEvent): void {
    const { target, key } = event;
    const typing =
      target instanceof Element && target.closest('input, select, textarea, [role=listbox]');
    if (typing || event.altKey || !this.workspace.entry || element('playground').hidden) {
      return;
    }
    if (['+', '=', '-'].includes(key) && !event.ctrlKey && !event.metaKey) {
      this.zoom(key === '-' ? 0.5 : 2);
    } else if (this.modes[this.name].press(event)) {
      event.preventDefault();
    }
  }

  private point(event: PointerEvent): void {
    const { element: frame } = this.view;
    const mode = this.modes[this.name];
    const onCanvas = event.target instanceof HTMLCanvasElement; // and not on a scroll bar
    if (
      event.type === 'pointerdown' &&
      onCanvas &&
      event.isPrimary &&
      event.button === 0 &&
      mode.point
    ) {
      frame.setPointerCapture(event.pointerId);
    }
    if (frame.hasPointerCapture(event.pointerId)) {
      mode.point?.(event);
    }
  }

  private renderZoom(): void {
    const { canZoomIn, zoomedIn } = this.view;
    element('zoom').hidden = !canZoomIn && !zoomedIn;
    setEnabled(this.zoomIn, canZoomIn);
    setEnabled(this.zoomOut, zoomedIn);
  }

  private render(): void {
    const board = this.workspace.entry?.board;
    this.markMode(this.name);
    element('stage').dataset.mode = this.name;
    for (const name of MODES) {
      element(`${name}-controls`).hidden = name !== this.name || !board;
    }
    element('stage').classList.toggle('empty', !board);
    element('level').hidden = this.name !== 'edit';
    setText(element('keys'), board ? words().keys[this.name] : '');
    setText(element('rules'), board ? words().rules[board.puzzle] : '');
    this.view.element.setAttribute(
      'aria-label',
      board ? words().boardLabel(board) : words().noCases,
    );
    this.view.show(board && this.modes[this.name].render(board));
  }
}
