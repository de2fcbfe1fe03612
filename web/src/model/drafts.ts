// The user's latest inputs, each stored under its own name, so that a new one destroys no other.

import { JUDGE_THROWS, NO_LIMIT } from '../engine/types';
import { loadOver, save, storedNames } from './store';
import { newId, type View } from './view';

const PREFIX = 'input-';
const MOST_DRAFTS = 20;

export interface Draft {
  readonly view: View;
  /** As Date.now gives it. */
  readonly savedAt: number;
}

/** The text under each id, as this tab last read or wrote it. */
const seen = new Map<string, string>();

function loadDraft(id: string): Draft | undefined {
  const defaults = { text: '', chosen: 0, unlimited: false as boolean, savedAt: 0 };
  const { text, chosen, unlimited, savedAt } = loadOver(PREFIX + id, defaults);
  const maxThrows = unlimited ? NO_LIMIT : JUDGE_THROWS;
  const view = { id, own: true, source: { text }, chosen: Math.floor(chosen), maxThrows };
  return text === '' ? undefined : { view, savedAt };
}

function saveDraft({ view: { id, source, chosen, maxThrows }, savedAt }: Draft): boolean {
  return save(PREFIX + id, {
    text: source.text,
    chosen,
    unlimited: maxThrows === NO_LIMIT,
    savedAt,
  });
}

/** The newest first. */
export function listDrafts(): Draft[] {
  return storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => loadDraft(name.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** For work that goes on in this tab. */
export function takeDraft(id: string): View | undefined {
  const view = loadDraft(id)?.view;
  if (view) {
    seen.set(id, view.source.text);
  }
  return view;
}

/** Stores the view if it is the user's work. What another tab made of it is kept too. */
export function keepDraft(view: View): void {
  const { id, own, source } = view;
  if (!own || source.text.trim() === '') {
    return;
  }
  const stored = loadDraft(id);
  if (stored && stored.view.source.text !== seen.get(id)) {
    saveDraft({ ...stored, view: { ...stored.view, id: newId() } });
  }
  if (saveDraft({ view, savedAt: Date.now() })) {
    seen.set(id, source.text);
    const others = listDrafts().filter((draft) => draft.view.id !== id);
    others.forEach((other, at) => {
      if (at + 1 >= MOST_DRAFTS || other.view.source.text === source.text) {
        save(PREFIX + other.view.id, undefined);
      }
    });
  }
}
