// The user's inputs in storage. An input's text is kept apart from its chosen case and its limit, so
// that a tab which only looks at an input never stores its text again.

import { JUDGE_THROWS, NO_LIMIT } from '../engine/types';
import { type Draft, Drafts } from '../storage/drafts';
import { membersOf } from '../storage/local';
import { Store } from '../storage/store';
import { type View, viewOf } from './view';

const MOST_PLACES = 500;

interface Place {
  readonly chosen: number;
  readonly unlimited: boolean;
}

const isPlace = (value: unknown): value is Place => Number.isInteger(membersOf(value).chosen);

export const inputs = new Drafts('input');
const places = new Store('place', isPlace, MOST_PLACES);

/** The draft as a new input, since another copy of it may be in use under its id. */
export function viewOfDraft({ id, value: text }: Pick<Draft, 'id' | 'value'>): View {
  const { chosen = 0, unlimited = false } = places.load(id) ?? {};
  return viewOf({ text }, { own: true, chosen, maxThrows: unlimited ? NO_LIMIT : JUDGE_THROWS });
}

export function loadInput(id: string): View | undefined {
  const value = inputs.load(id);
  return value ? { ...viewOfDraft({ id, value }), id } : undefined;
}

/** Stores the view if it is the user's work. */
export function keepInput({ id, own, source, chosen, maxThrows }: View): void {
  if (own && source.text.trim() !== '') {
    inputs.keep(id, source.text);
    places.save({ chosen, unlimited: maxThrows === NO_LIMIT }, id);
  }
}
