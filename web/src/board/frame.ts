// One drawing of a picture: the pen, scaled so that a cell's side is 1, and the part in sight.

import type { Place } from '../engine/types';
import type { Palette } from './palette';
import type { Picture, Timeline } from './picture';
import type { Pen } from './sprites';

export interface Frame {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly picture: Picture;
  readonly timeline: Timeline;
  readonly time: number;
  /** A cell's side in CSS pixels. */
  readonly zoom: number;
  /** The cells in sight; `bottom` and `right` lie just past them. */
  readonly sight: { top: number; left: number; bottom: number; right: number };
}

/** Draws with the origin at the centre of a cell, and puts the pen back as it was. */
export function at({ pen }: Frame, { row, column }: Place, draw: () => void): void {
  pen.save();
  pen.translate(column + 0.5, row + 0.5);
  draw();
  pen.restore();
}

export function eachCellInSight(
  { sight, picture }: Frame,
  visit: (cell: number, row: number, column: number) => void,
): void {
  for (let row = sight.top; row < sight.bottom; row++) {
    for (let column = sight.left; column < sight.right; column++) {
      visit(row * picture.board.columns + column, row, column);
    }
  }
}

export function routeColour({ palette, picture }: Frame): string {
  return picture.fallsShort ? palette['other-route'] : palette.route;
}
