// The main board: its zoom, and the keys and the pointer, which it hands to a mode.

import { BoardView } from '../board/view';
import { button, element, isTyping, setEnabled } from './dom';
import type { Mode } from './mode';

export class BoardControls {
  readonly view = new BoardView(element('board'), () => this.renderZoom());
  private readonly zoomIn = button('zoom-in', () => this.zoom(2));
  private readonly zoomOut = button('zoom-out', () => this.zoom(0.5));
  /** The pointer whose press the mode is following. */
  private pressing: number | undefined;

  /** `mode` gives undefined while there is no board to act on. */
  constructor(private readonly mode: () => Mode | undefined) {
    document.addEventListener('keydown', (event) => this.press(event));
    for (const kind of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      this.view.element.addEventListener(kind, (event) => this.point(event));
    }
  }

  focus(): void {
    this.view.element.focus({ preventScroll: true });
  }

  private zoom(factor: number): void {
    if (factor < 1 || this.view.canZoomIn) {
      this.view.magnify(factor);
    }
  }

  private press(event: KeyboardEvent): void {
    const { target, key } = event;
    const mode = this.mode();
    const taken = isTyping(target) || (target as Element).closest('select, [role=listbox], dialog');
    if (!mode || taken || event.altKey) {
      return;
    }
    if (['+', '=', '-'].includes(key) && !event.ctrlKey && !event.metaKey) {
      this.zoom(key === '-' ? 0.5 : 2);
    } else if (mode.press(event)) {
      event.preventDefault();
    }
  }

  /** The browser cancels a touch that it takes for panning, and a second finger means a pinch. */
  private point(event: PointerEvent): void {
    const { element: frame } = this.view;
    const mode = this.mode();
    const onCanvas = event.target instanceof HTMLCanvasElement; // and not on a scroll bar
    const presses = event.type === 'pointerdown' && event.isPrimary && event.button === 0;
    if (presses && onCanvas && mode?.point) {
      frame.setPointerCapture(event.pointerId);
      this.pressing = event.pointerId;
    }
    const pinches = event.type === 'pointerdown' && !event.isPrimary;
    if (pinches || event.type === 'pointercancel') {
      this.pressing = undefined;
      mode?.abandon?.();
    } else if (event.pointerId === this.pressing && frame.hasPointerCapture(event.pointerId)) {
      mode?.point?.(event);
    }
  }

  private renderZoom(): void {
    const { canZoomIn, zoomedIn } = this.view;
    element('zoom').hidden = !canZoomIn && !zoomedIn;
    setEnabled(this.zoomIn, canZoomIn);
    setEnabled(this.zoomOut, zoomedIn);
  }
}
