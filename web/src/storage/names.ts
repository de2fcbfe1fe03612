// Names for what is stored, and for the tab that stores it.

const TAB_KEY = 'thinice-tab';

export const newId = () => Math.random().toString(36).slice(2);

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

/**
 * The name outlasts a reload in session storage. It lies there only between two pages, because a
 * duplicated tab gets a copy of that storage, and must take a name of its own.
 */
function nameTab(): string {
  try {
    const name = sessionStorage.getItem(TAB_KEY) ?? newId();
    sessionStorage.removeItem(TAB_KEY);
    addEventListener('pagehide', () => sessionStorage.setItem(TAB_KEY, name));
    addEventListener('pageshow', () => sessionStorage.removeItem(TAB_KEY));
    return name;
  } catch {
    return newId();
  }
}

export const THIS_TAB = nameTab();
