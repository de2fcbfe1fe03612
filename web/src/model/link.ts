// Links: #input=PERCENT-ENCODED, and after it perhaps &case=N and &throws=none.

import { JUDGE_THROWS, NO_LIMIT } from '../engine/types';
import { type Source, sourceOfBytes } from './source';

export interface View {
  readonly source: Source;
  /** From 0. */
  readonly chosen: number;
  readonly maxThrows: number;
}

export function hashOf({ source, chosen, maxThrows }: View): string {
  // The round trip replaces any lone surrogate, which encodeURIComponent would throw at.
  const text = new TextDecoder().decode(new TextEncoder().encode(source.text));
  return (
    `#input=${encodeURIComponent(text)}` +
    (chosen > 0 ? `&case=${chosen + 1}` : '') +
    (maxThrows === NO_LIMIT ? '&throws=none' : '')
  );
}

/**
 * Takes ASCII, as an address always is. A % that begins no escape stands for itself, so that the
 * reader can point at the damage.
 */
function percentDecode(text: string): Uint8Array {
  const binary = text.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

export function parseHash(hash: string): View | undefined {
  const match = /^#input=(.*?)(?:&case=(\d+))?(&throws=none)?$/s.exec(hash);
  if (!match) {
    return undefined;
  }
  const [, input = '', chosen = '1', unlimited] = match;
  return {
    source: { ...sourceOfBytes(percentDecode(input)), damaged: /%(?![\da-f]{2})/i.test(input) },
    chosen: Number(chosen) - 1,
    maxThrows: unlimited ? NO_LIMIT : JUDGE_THROWS,
  };
}
