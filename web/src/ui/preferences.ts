// The language and the theme: the system's, until the user picks others.

import { language, setLanguage } from '../text/tr';
import { button, translate } from './dom';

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

const TAGS = { en: 'en', zh: 'zh-Hans' };
const NAMES = { en: 'English', zh: '中文' };

function setUpLanguage(): void {
  const other = () => (language() === 'en' ? 'zh' : 'en');
  const apply = () => {
    document.documentElement.lang = TAGS[language()];
    translate(document);
    Object.assign(toggle, { lang: TAGS[other()], textContent: NAMES[other()] });
  };
  const toggle = button('language', () => {
    stored('language', TAGS[other()]);
    setLanguage(other());
    apply();
  });
  setLanguage((stored('language') ?? navigator.language).startsWith('zh') ? 'zh' : 'en');
  apply();
}

function setUpTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let picked = stored('theme');
  const isDark = () => (picked ? picked === 'dark' : system.matches);
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    toggle.setAttribute('aria-pressed', String(isDark()));
  };
  const toggle = button('theme', () => {
    picked = isDark() ? 'light' : 'dark';
    stored('theme', picked);
    apply();
  });
  system.addEventListener('change', apply);
  apply();
}

export function setUpPreferences(): void {
  setUpLanguage();
  setUpTheme();
}
