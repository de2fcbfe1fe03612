// The browser's local storage, as JSON. It may be blocked or full, and nothing here throws.

export type StorageTrouble = 'blocked' | 'full';

const unsaved = new Map<string, StorageTrouble>();
let listener: ((trouble: StorageTrouble | undefined) => void) | undefined;

/** Hears at once, and after each write, why the latest write of any key failed, if one did. */
export function onStorageTrouble(hear: (trouble: StorageTrouble | undefined) => void): void {
  listener = hear;
  write('thinice-probe', true);
}

/** Undefined if there is nothing. Anyone may have written it, so check its shape. */
export function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

export const membersOf = (value: unknown) => Object(value) as Record<string, unknown>;

/** Undefined deletes. Returns whether it worked; the page itself tells the user if not. */
export function write(key: string, value: unknown): boolean {
  try {
    if (value === undefined) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, JSON.stringify(value));
    }
    unsaved.delete(key);
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    unsaved.set(key, full ? 'full' : 'blocked');
  }
  listener?.([...unsaved.values()].at(-1));
  return !unsaved.has(key);
}

export function keysWith(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
