// Finding and filling elements. Text only ever enters the page as text, never as markup.

import type { Direction } from '../engine/types';
import { tr } from '../text/tr';

export function find<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no #${id} of the right type`);
  }
  return element;
}

export const element = (id: string) => find(id, HTMLElement);
export const field = (id: string) => find(id, HTMLInputElement);
export const menu = (id: string) => find(id, HTMLSelectElement);

export function button(id: string, onClick: () => void): HTMLButtonElement {
  const found = find(id, HTMLButtonElement);
  found.addEventListener('click', () => {
    if (found.getAttribute('aria-disabled') !== 'true') {
      onClick();
    }
  });
  return found;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(target: HTMLElement, enabled: boolean): void {
  target.setAttribute('aria-disabled', String(!enabled));
}

/** Leaves equal text alone, so that a selection stays and a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** Shows the element only if there is something to say. */
export function setMessage(target: HTMLElement, text: string): void {
  setText(target, text);
  target.hidden = text === '';
}

/** Never types over the user. */
export function setValue(target: HTMLInputElement, value: number): void {
  if (document.activeElement !== target) {
    target.value = String(value);
  }
}

export function create(tag: string, className: string, text = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Buttons of which one is pressed, each with a `value`. Returns a way to mark that one. */
export function choices(id: string, onChoose: (value: string) => void): (chosen: string) => void {
  const buttons = [...element(id).querySelectorAll('button')];
  for (const choice of buttons) {
    choice.addEventListener('click', () => onChoose(choice.value));
  }
  return (chosen) => {
    for (const choice of buttons) {
      choice.setAttribute('aria-pressed', String(choice.value === chosen));
    }
  };
}

/** Fills each element whose English stands in data-text, data-label or data-placeholder. */
export function translate(root: ParentNode): void {
  const marked = root.querySelectorAll<HTMLElement>('[data-text],[data-label],[data-placeholder]');
  for (const target of marked) {
    const { text, label, placeholder } = target.dataset;
    if (text) {
      target.textContent = tr(text);
    }
    if (label) {
      target.setAttribute('aria-label', tr(label));
      if (target instanceof HTMLButtonElement) {
        target.title = tr(label);
      }
    }
    if (placeholder) {
      target.setAttribute('placeholder', tr(placeholder));
    }
  }
}

/** Whether keys and pastes that reach the target are its own. */
export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea'))
  );
}

export const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};
