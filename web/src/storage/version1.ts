// Reads what version 1 of the storage holds, in the shapes of version 2.
//
// The old keys stay where they are. Moving them could fail when storage is nearly full, and the
// games that were saved as files then still keep their progress there.

import { keysWith, membersOf, read } from './local';
import { fingerprint } from './names';
import type { Copy, Kind } from './store';

const PREFIX = 'thinice-v1-';

type Convert = (stored: unknown) => unknown;

/** Items with a key each, which is the name and then the id. */
function underOwnKeys(name: string, convert: Convert = (stored) => stored): Copy[] {
  return keysWith(PREFIX + name).map((key) => {
    const stored = read(key);
    const savedAt = Number(membersOf(stored).savedAt) || 0;
    return { key, id: key.slice((PREFIX + name).length), savedAt, value: convert(stored) };
  });
}

/** Items that share a key. None can be removed alone, so their copies have no key. */
const underOneKey = (items: [id: string, value: unknown][]): Copy[] =>
  items.map(([id, value]) => ({ key: '', id, savedAt: 0, value }));

const textOf: Convert = (stored) => membersOf(stored).text;

const READERS: Partial<Record<Kind, () => Copy[]>> = {
  input: () => underOwnKeys('input-', textOf),
  place: () => underOwnKeys('input-'),
  source: () => underOwnKeys('source', textOf),
  output: () => underOwnKeys('output', textOf),
  pack: () => underOwnKeys('pack-'),
  'test-choice': () => underOwnKeys('test-choice'),
  assumed: () => underOneKey([['', membersOf(read(`${PREFIX}tests`)).assumed]]),
  game: () => underOneKey(Object.entries(membersOf(read(`${PREFIX}games`)))),
  test() {
    const tests = Object.values(membersOf(membersOf(read(`${PREFIX}tests`)).taken));
    return underOneKey(tests.map((test) => [fingerprint(String(textOf(test))), test]));
  },
};

export const copiesInVersion1 = (kind: Kind) => READERS[kind]?.() ?? [];
