// Words for people. The English stands in the source, and po/ holds its translations.
//
// scripts/catalogue.sh finds a message only as a plain string literal in tr() or TR_LATER(), outside
// any template, or in a data-text, data-label or data-placeholder attribute of the HTML.

export type Language = 'en' | 'zh';

/** The part of the catalogue that this script uses. pack.js writes it. */
declare const CHINESE: Partial<Record<string, string>>;

let current: Language = 'en';
const listeners: (() => void)[] = [];

export const language = () => current;

export function setLanguage(chosen: Language): void {
  current = chosen;
  listeners.forEach((listener) => listener());
}

export function onLanguageChange(listener: () => void): void {
  listeners.push(listener);
}

/** Translates, and then fills each %s and %d in order. A %.0s swallows its value. */
export function tr(english: string, ...values: (string | number)[]): string {
  const text = (current === 'zh' ? CHINESE[english] : undefined) ?? english;
  return text.replace(/%(%|\.0s|[sd])/g, (_, kind: string) => {
    const value = kind === '%' ? kind : String(values.shift());
    return kind === '.0s' ? '' : value;
  });
}

/** Marks text in a table, to be passed to tr when it is used. */
export const TR_LATER = (english: string) => english;

/** The ending for the %s of "%d step%s". */
export const plural = (count: number) => (count === 1 ? '' : 's');

/** Joins those that are not empty. Chinese puts no blank between sentences. */
export function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(current === 'zh' ? '' : ' ');
}
