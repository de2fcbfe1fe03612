// Paints what lies over the cells: the route, the two ends, the player and the pointers.

import type { Direction, Place } from '../engine/types';
import { OFFSETS, placeOf } from '../model/boards';
import { at, eachCellInSight, type Frame, routeColour } from './frame';
import { STEP_LINE_ZOOM } from './ground';
import * as sprites from './sprites';

/** How far a throw's line lies from the middle of its cells. */
const LANE = 0.12;
const LABEL_ZOOM = 30;
const LEAST_FIGURE_PIXELS = 18;

function shifted(place: Place, by: Place, times: number): Place {
  return { row: place.row + by.row * times, column: place.column + by.column * times };
}

function trace({ pen, sight }: Frame, from: Place, to: Place): void {
  const hidden =
    Math.max(from.row, to.row) < sight.top - 1 ||
    Math.min(from.row, to.row) > sight.bottom ||
    Math.max(from.column, to.column) < sight.left - 1 ||
    Math.min(from.column, to.column) > sight.right;
  if (!hidden) {
    pen.moveTo(from.column + 0.5, from.row + 0.5);
    pen.lineTo(to.column + 0.5, to.row + 0.5);
  }
}

function paintSteps(frame: Frame): void {
  const { pen, timeline } = frame;
  pen.lineWidth = Math.max(0.07, 1.5 / frame.zoom);
  pen.beginPath();
  for (let move = 0; move < timeline.moves; move++) {
    trace(frame, timeline.stop(move), timeline.stop(move + 1));
  }
  pen.stroke();
}

/** Each throw keeps to its right, so that a throw and its reverse do not hide each other. */
function paintThrows(frame: Frame): void {
  const { pen, timeline, time } = frame;
  const width = Math.max(0.055, 2 / frame.zoom);
  let lastRight = { row: 0, column: 0 };
  for (let move = 0; move < timeline.moves; move++) {
    const [from, to] = [timeline.stop(move), timeline.stop(move + 1)];
    const ahead = { row: Math.sign(to.row - from.row), column: Math.sign(to.column - from.column) };
    const right = { row: ahead.column, column: -ahead.row };
    const wins = to.row === timeline.goal.row && to.column === timeline.goal.column;
    const turns = lastRight.row * ahead.row + lastRight.column * ahead.column !== 0;
    const tail = shifted(shifted(from, right, LANE), lastRight, turns ? LANE : 0);
    const tip = shifted(shifted(to, right, LANE), ahead, wins ? -0.54 : 0.38);
    lastRight = right;
    pen.globalAlpha = time === 0 || move < time ? 1 : 0.35;
    pen.lineWidth = width;
    pen.beginPath();
    trace(frame, tail, tip);
    pen.stroke();
    at(frame, tip, () => {
      pen.rotate(Math.atan2(ahead.row, ahead.column));
      sprites.arrowhead(pen, routeColour(frame), 2.2 * width);
    });
  }
  pen.globalAlpha = 1;
}

function paintNumber(frame: Frame, place: Place, move: number): void {
  at(frame, place, () => {
    const radius = Math.max(0.19, 8.5 / frame.zoom);
    sprites.badge(frame.pen, String(move), radius, routeColour(frame), frame.palette['on-route']);
  });
}

/** A step's number stands where it ends, and a throw's on the block that it breaks. */
function paintNumbers(frame: Frame): void {
  const { timeline, picture } = frame;
  const bone = picture.board.puzzle === 'bone';
  eachCellInSight(frame, (cell) => {
    const move = timeline.breaker(cell) - (bone ? 1 : 0);
    if (move > 0) {
      paintNumber(frame, placeOf(picture.board, cell), move);
    }
  });
}

function paintIdlePieces(frame: Frame): void {
  eachCellInSight(frame, (cell, row, column) => {
    if (frame.picture.idle?.[cell] === '1') {
      at(frame, { row, column }, () => sprites.idleMark(frame.pen, frame.palette));
    }
  });
}

function paintChanges(frame: Frame): void {
  const { pen, palette, picture, zoom } = frame;
  pen.strokeStyle = palette.goal;
  pen.lineWidth = Math.max(0.08, 2 / zoom);
  for (const cell of picture.changed ?? []) {
    at(frame, placeOf(picture.board, cell), () => pen.strokeRect(-0.46, -0.46, 0.92, 0.92));
  }
}

function paintFigure(frame: Frame, place: Place, draw: () => void): void {
  const scale = Math.max(1, LEAST_FIGURE_PIXELS / frame.zoom);
  at(frame, place, () => {
    frame.pen.scale(scale, scale);
    draw();
  });
}

function paintLetter(frame: Frame, place: Place, letter: string): void {
  at(frame, shifted(place, { row: -1, column: -1 }, 0.33), () => {
    const radius = Math.max(0.13, 7 / frame.zoom);
    sprites.badge(frame.pen, letter, radius, frame.palette.ink, frame.palette.paper);
  });
}

function paintPointer(frame: Frame, direction: Direction | undefined, draw: () => void): void {
  if (direction) {
    const { row, column } = OFFSETS[direction];
    paintFigure(frame, frame.timeline.player(frame.time), () => {
      frame.pen.rotate(Math.atan2(row, column));
      frame.pen.translate(0.62, 0);
      draw();
    });
  }
}

export function paintFigures(frame: Frame): void {
  const { pen, palette, picture, timeline, zoom } = frame;
  const bone = picture.board.puzzle === 'bone';
  if (picture.idle && zoom >= STEP_LINE_ZOOM) {
    paintIdlePieces(frame);
  }
  paintChanges(frame);
  pen.strokeStyle = routeColour(frame);
  pen.lineCap = 'round';
  if (!bone) {
    paintThrows(frame);
  } else if (zoom >= STEP_LINE_ZOOM) {
    paintSteps(frame);
  }
  paintFigure(frame, timeline.goal, () => (bone ? sprites.door : sprites.target)(pen, palette));
  if (zoom >= (bone ? LABEL_ZOOM : LEAST_FIGURE_PIXELS)) {
    paintNumbers(frame);
  }
  paintFigure(frame, timeline.player(frame.time), () => (bone ? sprites.dog : sprites.stone)(pen));
  if (zoom >= LABEL_ZOOM) {
    paintLetter(frame, timeline.start, 'S');
    paintLetter(frame, timeline.goal, bone ? 'D' : 'G');
  }
  paintPointer(frame, picture.hint, () => {
    sprites.oval(pen, palette.goal, 0, 0, 0.22);
    sprites.arrowhead(pen, '#fff', 0.12);
  });
  paintPointer(frame, picture.refused, () => sprites.cross(pen, palette));
  if (picture.cursor) {
    paintFigure(frame, picture.cursor, () => {
      sprites.outline(pen, palette.paper, 0.96, 0.13);
      sprites.outline(pen, palette.ink, 0.96, 0.07);
    });
  }
}
