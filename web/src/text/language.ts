// The words of the page, in the language that is in force.

import { chinese } from './chinese';
import { english, type Words } from './english';

const LANGUAGES = { en: english, 'zh-Hans': chinese };

export type Language = keyof typeof LANGUAGES;
export type Label = keyof Words['labels'];

let current = english;

export function isLanguage(name: string | null): name is Language {
  return name !== null && Object.hasOwn(LANGUAGES, name);
}

export function setLanguage(language: Language): void {
  current = LANGUAGES[language];
}

export function words(): Words {
  return current;
}
