// What the page keeps in the browser's local storage, as JSON.

/** A release that stores other shapes takes the next number, and leaves these keys as they are. */
const PREFIX = 'thinice-v1-';

export type StorageTrouble = 'blocked' | 'full';

const unsaved = new Map<string, StorageTrouble>();
let listener: ((trouble: StorageTrouble | undefined) => void) | undefined;

/** Hears, after each save, why the latest save of any name failed, if one did. */
export function onStorageTrouble(hear: (trouble: StorageTrouble | undefined) => void): void {
  listener = hear;
}

/** Undefined if there is nothing. Anyone may have written it, so check its shape. */
export function load(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/** The members of a stored object that have the types of the defaults; the defaults for the rest. */
export function loadOver<Shape extends Record<string, string | number | boolean>>(
  name: string,
  defaults: Shape,
): Shape {
  const stored = Object(load(name)) as Record<string, unknown>;
  const members = Object.entries(defaults).map(([key, value]) => [
    key,
    typeof stored[key] === typeof value ? stored[key] : value,
  ]);
  return Object.fromEntries(members) as Shape;
}

/** Undefined deletes. Returns whether it worked; the page itself tells the user if not. */
export function save(name: string, value: unknown): boolean {
  try {
    if (value === undefined) {
      localStorage.removeItem(PREFIX + name);
    } else {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    }
    unsaved.delete(name);
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    unsaved.set(name, full ? 'full' : 'blocked');
  }
  listener?.([...unsaved.values()].at(-1));
  return !unsaved.has(name);
}

export function storedNames(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A short name for a text, from two multiplicative hashes. Stored names rest on it. */
export function fingerprint(text: string): string {
  const hashes = [0x01000193, 0x5bd1e995].map((factor) => {
    let hash = text.length;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at), factor);
    }
    return (hash >>> 0).toString(36);
  });
  return hashes.join('-');
}
