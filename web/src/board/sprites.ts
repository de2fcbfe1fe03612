// The things on a board. Each is drawn around the origin, in a cell whose side is 1.

import type { Palette } from './palette';

export type Pen = CanvasRenderingContext2D;

const SHADOW = '#0a1e3238';

export function oval(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height = width,
  turn = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, width, height, turn, 0, 2 * Math.PI);
  pen.fill();
}

function slab(
  pen: Pen,
  colour: string,
  y: number,
  width: number,
  height: number,
  radii: number | number[],
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(-width / 2, y - height / 2, width, height, radii);
  pen.fill();
}

export function tile(pen: Pen, colour: string, side = 0.94): void {
  slab(pen, colour, 0, side, side, 0.12 * side);
}

export function outline(pen: Pen, colour: string, side: number, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, 0.12);
  pen.stroke();
}

export function idleMark(pen: Pen, palette: Palette): void {
  oval(pen, palette.idle, 0, -0.05, 0.2);
  oval(pen, palette.wall, 0, -0.05, 0.09);
}

export function cube(pen: Pen, side: string, top: string, size: number): void {
  slab(pen, side, 0, size, size, 0.11);
  slab(pen, top, -0.06, size, size - 0.12, 0.11);
}

function ripple(pen: Pen, x: number, y: number): void {
  pen.strokeStyle = '#8fd0ff70';
  pen.lineWidth = 0.025;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.quadraticCurveTo(x + 0.06, y + 0.07, x + 0.12, y);
  pen.quadraticCurveTo(x + 0.18, y + 0.07, x + 0.24, y);
  pen.stroke();
}

/** `progress` runs from 0 to 1, here and in `shards`. */
export function sinkingTile(pen: Pen, palette: Palette, colour: string, progress: number): void {
  tile(pen, palette.water);
  ripple(pen, 0.14, -0.3);
  ripple(pen, -0.38, 0.3);
  if (progress < 1) {
    pen.globalAlpha = 1 - progress ** 2;
    pen.rotate(0.3 * progress);
    tile(pen, colour, 0.94 - 0.6 * progress);
  }
}

export function shards(pen: Pen, palette: Palette, progress: number): void {
  const side = 0.42 * (1 - 0.6 * progress);
  pen.globalAlpha = 1 - progress ** 2;
  pen.fillStyle = palette['block-top'];
  for (let quarter = 0; quarter < 4; quarter++) {
    pen.rotate(Math.PI / 2);
    pen.save();
    pen.translate(0.21 + 0.3 * progress, 0.21 + 0.2 * progress);
    pen.rotate(progress * (quarter + 1) * 0.5);
    pen.fillRect(-side / 2, -side / 2, side, side);
    pen.restore();
  }
}

export function door(pen: Pen, palette: Palette): void {
  slab(pen, palette.goal, 0, 0.62, 0.76, [0.31, 0.31, 0.04, 0.04]);
  slab(pen, '#ffe9a8', 0.035, 0.46, 0.69, [0.23, 0.23, 0, 0]);
  oval(pen, palette.goal, 0.12, 0.09, 0.04);
}

export function target(pen: Pen, palette: Palette): void {
  oval(pen, palette.goal, 0, 0, 0.44);
  oval(pen, '#fff', 0, 0, 0.32);
  oval(pen, '#dc3d43', 0, 0, 0.21);
  oval(pen, '#fff', 0, 0, 0.08);
}

export function dog(pen: Pen): void {
  oval(pen, SHADOW, 0, 0.27, 0.27, 0.1);
  oval(pen, '#e5a65c', 0, 0, 0.29, 0.3);
  oval(pen, '#fff5e4', 0, 0.13, 0.17, 0.15);
  for (const side of [-1, 1]) {
    oval(pen, '#87502a', 0.28 * side, -0.04, 0.1, 0.22, -0.3 * side);
    oval(pen, '#2a1c12', 0.11 * side, -0.06, 0.036);
  }
  oval(pen, '#e5646a', 0, 0.21, 0.04, 0.055);
  oval(pen, '#2a1c12', 0, 0.08, 0.062, 0.045);
}

export function stone(pen: Pen): void {
  oval(pen, SHADOW, 0, 0.06, 0.37);
  oval(pen, '#69737f', 0, 0, 0.36);
  oval(pen, '#aab3bd', 0, -0.015, 0.32);
  oval(pen, '#dc3d43', 0, -0.015, 0.22);
  pen.rotate(-0.6);
  slab(pen, '#8f1d22', 0, 0.38, 0.12, 0.06);
  slab(pen, '#ff8a8e', -0.025, 0.38, 0.1, 0.05);
}

/** Points to the right. */
export function arrowhead(pen: Pen, colour: string, size: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(size, 0);
  pen.lineTo(-size, size);
  pen.lineTo(-0.5 * size, 0);
  pen.lineTo(-size, -size);
  pen.fill();
}

export function cross(pen: Pen, palette: Palette): void {
  oval(pen, palette.illegal, 0, 0, 0.2);
  for (const turn of [Math.PI / 4, Math.PI / 2]) {
    pen.rotate(turn);
    slab(pen, '#fff', 0, 0.24, 0.055, 0.03);
  }
}

export function badge(pen: Pen, text: string, radius: number, colour: string, ink: string): void {
  const FONT_PIXELS = 100; // browsers round tiny font sizes up, so the text is scaled down instead
  oval(pen, colour, 0, 0, radius);
  const scale = (radius * Math.min(1.3, 2.3 / text.length)) / FONT_PIXELS;
  pen.scale(scale, scale);
  pen.font = `700 ${FONT_PIXELS}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = ink;
  pen.fillText(text, 0, 0.36 * FONT_PIXELS);
}
