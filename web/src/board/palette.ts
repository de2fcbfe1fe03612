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
  'idle',
  'ink',
  'paper',
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

export function mapPalette<Colour>(colourOf: (name: keyof Palette) => Colour) {
  const colours = Object.fromEntries(NAMES.map((name) => [name, colourOf(name)]));
  return colours as Record<keyof Palette, Colour>;
}

export function currentPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return mapPalette((name) => style.getPropertyValue(`--board-${name}`).trim());
}
