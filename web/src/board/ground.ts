// Paints the cells: as shapes when they are large, and as a pixel each when they are tiny.

import { Cell } from '../engine/types';
import { at, eachCellInSight, type Frame, routeColour } from './frame';
import { mapPalette, type Palette } from './palette';
import * as sprites from './sprites';

const SHAPES_ZOOM = 8;

/** Below this a route through most cells is a blur, so its cells are tinted instead. */
export const STEP_LINE_ZOOM = 5;

function floorColour<Colour>(
  { picture, timeline }: Frame,
  colours: Record<keyof Palette, Colour>,
  cell: number,
  row: number,
  column: number,
): Colour {
  if (picture.marks?.charAt(cell) === '1') {
    return colours.reach;
  }
  const { start } = timeline;
  const shaded = picture.chessboard && (row + column + start.row + start.column) % 2 === 1;
  return shaded ? colours.shaded : colours.floor;
}

function paintBoneCell(
  { pen, palette }: Frame,
  wall: boolean,
  floor: string,
  damage: number,
): void {
  if (wall) {
    sprites.cube(pen, palette.wall, palette['wall-top'], 0.94);
  } else if (damage > 0) {
    sprites.sinkingTile(pen, palette, floor, damage);
  } else {
    sprites.tile(pen, floor);
  }
}

function paintBlock({ pen, palette }: Frame, damage: number): void {
  if (damage === 0) {
    sprites.cube(pen, palette.block, palette['block-top'], 0.84);
    return;
  }
  pen.setLineDash([0.1, 0.1]);
  sprites.outline(pen, palette['block-top'], 0.78, 0.03);
  if (damage < 1) {
    sprites.shards(pen, palette, damage);
  }
}

function paintShapes(frame: Frame): void {
  const { pen, palette, timeline, time } = frame;
  const { puzzle, cells } = frame.picture.board;
  eachCellInSight(frame, (cell, row, column) => {
    const floor = floorColour(frame, palette, cell, row, column);
    if (puzzle === 'bone') {
      at(frame, { row, column }, () => {
        paintBoneCell(frame, cells[cell] === Cell.wall, floor, timeline.damage(cell, time));
      });
    } else {
      pen.fillStyle = floor;
      pen.fillRect(column + 0.015, row + 0.015, 0.97, 0.97);
    }
  });
  // Blocks come after all the ice, since their shards fly over it.
  eachCellInSight(frame, (cell, row, column) => {
    if (puzzle === 'curling' && cells[cell] === Cell.wall) {
      at(frame, { row, column }, () => paintBlock(frame, timeline.damage(cell, time)));
    }
  });
}

/** From #rrggbb to the four bytes of a pixel. */
function packColour(colour: string): number {
  const channels = [1, 3, 5].map((first) => parseInt(colour.slice(first, first + 2), 16));
  return new Int32Array(Uint8Array.of(...channels, 255).buffer)[0] ?? 0;
}

function fillPixels(frame: Frame, pixels: Int32Array): void {
  const {
    palette,
    timeline,
    time,
    picture: { board },
  } = frame;
  const colours = mapPalette((name) => packColour(palette[name]));
  const bone = board.puzzle === 'bone';
  const wall = bone ? colours['wall-top'] : colours['block-top'];
  const tint = bone && frame.zoom < STEP_LINE_ZOOM ? packColour(routeColour(frame)) : undefined;
  let next = 0;
  eachCellInSight(frame, (cell, row, column) => {
    const move = timeline.breaker(cell);
    const broken = move > 0 && move <= time;
    if (board.cells[cell] === Cell.wall && !broken) {
      pixels[next++] = wall;
    } else if (bone && broken) {
      pixels[next++] = colours.water;
    } else {
      pixels[next++] = move > 0 && tint ? tint : floorColour(frame, colours, cell, row, column);
    }
  });
}

function paintPixels(frame: Frame): void {
  const { top, left, bottom, right } = frame.sight;
  const image = new ImageData(right - left, bottom - top);
  fillPixels(frame, new Int32Array(image.data.buffer));
  const sheet = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  sheet.getContext('2d')?.putImageData(image, 0, 0);
  frame.pen.imageSmoothingEnabled = frame.zoom * devicePixelRatio < 2;
  frame.pen.drawImage(sheet, left, top);
}

export function paintGround(frame: Frame): void {
  const {
    pen,
    picture: { board },
  } = frame;
  const rim = Math.max(board.puzzle === 'bone' ? 0.06 : 0.02, 1.5 / frame.zoom);
  pen.fillStyle = frame.palette.grid;
  pen.beginPath();
  pen.roundRect(-rim, -rim, board.columns + 2 * rim, board.rows + 2 * rim, 3 * rim);
  pen.fill();
  if (frame.zoom >= SHAPES_ZOOM) {
    paintShapes(frame);
  } else {
    paintPixels(frame);
  }
}
