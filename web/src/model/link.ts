// Links: #input=PERCENT-ENCODED, with &case=N, &throws=none and &mode=play in any order.

import { JUDGE_THROWS, NO_LIMIT } from '../engine/types';
import { sourceOfBytes } from './source';
import { type View, viewOf } from './view';

/** Browsers refuse an address of much more than this. */
const MOST_LENGTH = 1_000_000;

export interface Link {
  readonly view: View;
  readonly play: boolean;
}

/** Undefined if it would be too long. */
export function hashOf({ view: { source, chosen, maxThrows }, play }: Link): string | undefined {
  if (source.text.length > MOST_LENGTH) {
    return undefined;
  }
  // The round trip replaces any lone surrogate, which encodeURIComponent would throw at.
  const text = new TextDecoder().decode(new TextEncoder().encode(source.text));
  const hash =
    `#input=${encodeURIComponent(text)}` +
    (chosen > 0 ? `&case=${chosen + 1}` : '') +
    (maxThrows === NO_LIMIT ? '&throws=none' : '') +
    (play ? '&mode=play' : '');
  return hash.length <= MOST_LENGTH ? hash : undefined;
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

/** Chat programs add parameters of their own, after a & or a ?. Any other & belongs to a value. */
function parametersOf(hash: string): Map<string, string> {
  const parts = hash.slice(1).split(/[&?](?=[\w-]+=)|&(?=[\w-]*(?:&|$))/);
  return new Map(parts.map((part) => [part.replace(/=.*/s, ''), part.replace(/^[^=]*=?/, '')]));
}

export function parseHash(hash: string): Link | undefined {
  const parameters = parametersOf(hash);
  const input = parameters.get('input');
  if (input === undefined) {
    return undefined;
  }
  const source = {
    ...sourceOfBytes(percentDecode(input)),
    damaged: /%(?![\da-f]{2})/i.test(input),
  };
  const view = viewOf(source, {
    chosen: (parseInt(parameters.get('case') ?? '') || 1) - 1,
    maxThrows: parameters.get('throws') === 'none' ? NO_LIMIT : JUDGE_THROWS,
  });
  return { view, play: parameters.get('mode') === 'play' };
}

export const asksForCheck = (hash: string) => parametersOf(hash).has('check');
