// The language and the theme: the system's, until the user picks others.

import { isLanguage, type Label, type Language, setLanguage, words } from '../text/language';
import { setLanguage as setCatalogue, tr } from '../text/tr';
import { button } from './dom';

/** Storage may be forbidden, and then a choice lasts only as long as the page. */
function stored(name: string, value?: string): string | null {
  try {
    if (value) {
      localStorage.setItem(`thinice-${name}`, value);
    }
    return localStorage.getItem(`thinice-${name}`);
  } catch {
    return null;
  }
}

/** Fills each element that names its words in data-text, data-label or data-placeholder. */
function translatePage(language: Language): void {
  setLanguage(language);
  setCatalogue(language === 'en' ? 'en' : 'zh');
  document.documentElement.lang = language;
  document.title = words().labels.title;
  for (const target of document.querySelectorAll<HTMLElement>(
    '[data-text], [data-label], [data-placeholder]',
  )) {
    const [text, label, placeholder] = [
      target.dataset.text,
      target.dataset.label,
      target.dataset.placeholder,
    ].map((key) => key && (key in words().labels ? words().labels[key as Label] : tr(key)));
    if (text) {
      target.textContent = text;
    }
    if (label) {
      target.setAttribute('aria-label', label);
      if (target instanceof HTMLButtonElement) {
        target.title = label;
      }
    }
    if (placeholder) {
      target.setAttribute('placeholder', placeholder);
    }
  }
}

function setUpLanguage(onChange: () => void): void {
  const saved = stored('language');
  let language: Language = isLanguage(saved)
    ? saved
    : navigator.language.startsWith('zh')
      ? 'zh-Hans'
      : 'en';
  const other = () => (language === 'en' ? 'zh-Hans' : 'en');
  const apply = () => {
    translatePage(language);
    toggle.lang = other();
    onChange();
  };
  const toggle = button('language', () => {
    language = other();
    stored('language', language);
    apply();
  });
  apply();
}

function setUpTheme(onChange: () => void): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let picked = stored('theme');
  const isDark = () => (picked ? picked === 'dark' : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    toggle.setAttribute('aria-pressed', String(isDark()));
    onChange();
  };
  const toggle = button('theme', () => {
    picked = isDark() ? 'light' : 'dark';
    stored('theme', picked);
    apply();
  });
  system.addEventListener('change', apply);
  apply();
}

export function setUpPreferences(onChange: () => void): void {
  setUpLanguage(onChange);
  setUpTheme(onChange);
}
