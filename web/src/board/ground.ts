// Paints the cells: as shapes when they are large, and as a pixel each when they are tiny.

import { Cell } from '../engine/types';
import { at, eachCellInSight, type Frame, routeColour } from './frame';
import * as sprites from './sprites';

const SHAPES_ZOOM = 13;

/** Below this a route through most cells is a blur, so its cells are tinted instead. */
export const STEP_LINE_ZOOM = 5;

function floorColour(
  { picture, palette, timeline }: Frame,
  cell: number,
  row: number,
  column: number,
): string {
  if (picture.marks?.[cell] === '1') {
    return palette.reach;
  }
  const otherColour = (row + column + timeline.start.row + timeline.start.column) % 2 === 1;
  return picture.chessboard && otherColour ? palette.shaded : palette.floor;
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
  const { puzzle, rows, columns, cells } = frame.picture.board;
  const rim = puzzle === 'bone' ? 0.06 : 0.02;
  pen.fillStyle = palette.grid;
  pen.beginPath();
  pen.roundRect(-rim, -rim, columns + 2 * rim, rows + 2 * rim, 3 * rim);
  pen.fill();

  eachCellInSight(frame, (cell, row, column) => {
    const floor = floorColour(frame, cell, row, column);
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

function pixelColour(frame: Frame, cell: number, row: number, column: number): string {
  const { palette, timeline, picture } = frame;
  const bone = picture.board.puzzle === 'bone';
  const move = timeline.breaker(cell);
  const broken = move > 0 && move <= frame.time;
  if (picture.board.cells[cell] === Cell.wall && !broken) {
    return bone ? palette['wall-top'] : palette['block-top'];
  }
  if (bone && broken) {
    return palette.water;
  }
  const tinted = bone && move > 0 && frame.zoom < STEP_LINE_ZOOM;
  return tinted ? routeColour(frame) : floorColour(frame, cell, row, column);
}

/** From #rrggbb to the four bytes of a pixel. */
function packColour(colour: string): number {
  const channels = [1, 3, 5].map((first) => parseInt(colour.slice(first, first + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0] ?? 0;
}

function paintPixels(frame: Frame): void {
  const { top, left, bottom, right } = frame.sight;
  const image = new ImageData(right - left, bottom - top);
  const pixels = new Uint32Array(image.data.buffer);
  const packed = new Map(
    Object.values(frame.palette).map((colour) => [colour, packColour(colour)]),
  );
  let next = 0;
  eachCellInSight(frame, (cell, row, column) => {
    pixels[next++] = packed.get(pixelColour(frame, cell, row, column)) ?? 0;
  });
  const sheet = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  sheet.getContext('2d')?.putImageData(image, 0, 0);
  frame.pen.imageSmoothingEnabled = frame.zoom * devicePixelRatio < 2;
  frame.pen.drawImage(sheet, left, top);
}

export function paintGround(frame: Frame): void {
  if (frame.zoom >= SHAPES_ZOOM) {
    paintShapes(frame);
  } else {
    paintPixels(frame);
  }
}
