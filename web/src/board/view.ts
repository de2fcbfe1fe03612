// A board in a scrolling frame. Only the part in sight is ever drawn, on a canvas that stays put
// while an empty sheet of the board's size scrolls under it.

import type { Place } from '../engine/types';
import { paintFigures } from './figures';
import { paintGround } from './ground';
import { currentPalette } from './palette';
import { type Picture, samePicture, Timeline } from './picture';

const MARGIN = 18;
const MOST_ZOOM = 88;
/** The cell size that zooming in stops at, and below which it is offered. */
const COMFORTABLE_ZOOM = 30;

export class BoardView {
  private readonly sheet = document.createElement('div');
  private readonly canvas = document.createElement('canvas');
  private shown: { picture: Picture; timeline: Timeline } | undefined;
  private magnification = 1;
  private frameRequested = false;

  /** `onLayout` hears when what `canZoom` says may have changed. */
  constructor(
    readonly element: HTMLElement,
    private readonly onLayout?: () => void,
  ) {
    this.sheet.append(this.canvas);
    element.append(this.sheet);
    element.addEventListener('scroll', () => this.redraw());
    new ResizeObserver(() => this.redraw()).observe(element);
    new MutationObserver(() => this.redraw()).observe(document.documentElement, {
      attributeFilter: ['data-theme'],
    });
  }

  get zoomedIn(): boolean {
    return this.magnification > 1;
  }

  get canZoomIn(): boolean {
    return this.shown !== undefined && this.zoom < COMFORTABLE_ZOOM;
  }

  show(picture: Picture | undefined): void {
    const old = this.shown;
    if (old && picture && samePicture(old.picture, picture)) {
      return;
    }
    if (
      old?.picture.board.rows !== picture?.board.rows ||
      old?.picture.board.columns !== picture?.board.columns
    ) {
      this.magnification = 1;
    }
    if (picture) {
      const same = old?.timeline.board === picture.board && old.timeline.replay === picture.replay;
      const timeline = same ? old.timeline : new Timeline(picture.board, picture.replay);
      this.shown = { picture, timeline };
      if (picture.cursor && picture.cursor !== old?.picture.cursor) {
        this.reveal(picture.cursor);
      } else if (picture.time !== undefined && picture.time !== old?.picture.time) {
        this.reveal(timeline.player(picture.time));
      }
    } else {
      this.shown = undefined;
    }
    this.redraw();
  }

  /** Closes in on the cursor or the player if that is in sight, and otherwise on the middle. */
  magnify(factor: number): void {
    const { clientWidth, clientHeight } = this.element;
    const middle = this.placeIn(clientWidth / 2, clientHeight / 2);
    const { picture, timeline } = this.shown ?? {};
    const subject = picture?.cursor ?? timeline?.player(picture?.time ?? 0) ?? middle;
    const inSight =
      Math.abs(subject.row + 0.5 - middle.row) * this.zoom < clientHeight / 2 &&
      Math.abs(subject.column + 0.5 - middle.column) * this.zoom < clientWidth / 2;
    const { row, column } = inSight ? subject : middle;
    this.magnification = Math.max(1, this.magnification * factor);
    this.resizeSheet();
    this.element.scrollTo(
      MARGIN + column * this.zoom - clientWidth / 2,
      MARGIN + row * this.zoom - clientHeight / 2,
    );
    this.redraw();
  }

  /** In cells and fractions of them, and perhaps off the board. */
  placeUnder({ clientX, clientY }: MouseEvent): Place {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.placeIn(clientX - left, clientY - top);
  }

  private get size(): Place {
    const board = this.shown?.picture.board;
    return { row: board?.rows ?? 1, column: board?.columns ?? 1 };
  }

  /** A cell's side in CSS pixels. Scroll bars play no part, or they would feed back into it. */
  private get zoom(): number {
    const { offsetWidth, offsetHeight } = this.element;
    const { row, column } = this.size;
    const fitting = Math.min(
      MOST_ZOOM,
      (offsetWidth - 2 * MARGIN) / column,
      (offsetHeight - 2 * MARGIN) / row,
    );
    return (fitting > 12 ? Math.floor(fitting) : fitting) * this.magnification;
  }

  /** The board's top left corner on the canvas. */
  private get origin(): { x: number; y: number } {
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.element;
    const { row, column } = this.size;
    return {
      x: Math.round(Math.max(MARGIN, (clientWidth - column * this.zoom) / 2) - scrollLeft),
      y: Math.round(Math.max(MARGIN, (clientHeight - row * this.zoom) / 2) - scrollTop),
    };
  }

  private placeIn(x: number, y: number): Place {
    const { origin, zoom } = this;
    return { row: (y - origin.y) / zoom, column: (x - origin.x) / zoom };
  }

  private reveal({ row, column }: Place): void {
    if (this.zoomedIn) {
      const { origin, zoom, element } = this;
      const room = zoom / 2 + MARGIN;
      const excess = (at: number, length: number) =>
        Math.min(at - room, 0) + Math.max(at + room - length, 0);
      element.scrollBy(
        excess(origin.x + (column + 0.5) * zoom, element.clientWidth),
        excess(origin.y + (row + 0.5) * zoom, element.clientHeight),
      );
    }
  }

  private resizeSheet(): void {
    const length = (cells: number) => (this.zoomedIn ? `${cells * this.zoom + 2 * MARGIN}px` : '');
    this.sheet.style.width = length(this.size.column);
    this.sheet.style.height = length(this.size.row);
    this.element.classList.toggle('zoomed', this.zoomedIn);
  }

  private redraw(): void {
    if (!this.frameRequested) {
      this.frameRequested = true;
      requestAnimationFrame(() => {
        this.frameRequested = false;
        this.resizeSheet();
        this.draw();
        this.onLayout?.();
      });
    }
  }

  private draw(): void {
    const { canvas, origin, zoom, size } = this;
    const { clientWidth, clientHeight } = this.element;
    canvas.width = Math.round(clientWidth * devicePixelRatio);
    canvas.height = Math.round(clientHeight * devicePixelRatio);
    canvas.style.width = `${clientWidth}px`;
    canvas.style.height = `${clientHeight}px`;
    const pen = canvas.getContext('2d');
    if (!pen || !this.shown || zoom <= 0) {
      return;
    }
    const [first, last] = [this.placeIn(0, 0), this.placeIn(clientWidth, clientHeight)];
    const sight = {
      top: Math.max(0, Math.floor(first.row)),
      left: Math.max(0, Math.floor(first.column)),
      bottom: Math.min(size.row, Math.ceil(last.row)),
      right: Math.min(size.column, Math.ceil(last.column)),
    };
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(zoom, 0, 0, zoom, origin.x, origin.y);
    const time = this.shown.picture.time ?? 0;
    const frame = { ...this.shown, pen, palette: currentPalette(), time, zoom, sight };
    paintGround(frame);
    paintFigures(frame);
  }
}
