// The board's colours, which style/theme.css defines as --board-NAME.

const NAMES = [
  'floor',
  'shaded',
  'grid',
  'reach',
  'water',
  'wall',
  'wall-top',
  'block',
  'block-top',
  'route',
  'other-route',
  'on-route',
  'goal',
  'illegal',
  'ink',
  'paper',
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

export function currentPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    NAMES.map((name) => [name, style.getPropertyValue(`--board-${name}`).trim()]),
  ) as Palette;
}
