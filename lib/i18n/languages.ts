/** Each language in its own name. The key names its folder in `messages/`, and is what the cookie and `?lang=` hold. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  pl: 'Polski',
  'pt-BR': 'Português (Brasil)',
  'zh-CN': '简体中文',
  'zh-TW': '繁體中文',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export const LANGUAGE_COOKIE = 'language';

export function parseLanguage(value: unknown): Language | undefined {
  return LANGUAGES.find((language) => language === value);
}

/** The locale of a language's pages. Our English is British, in its dates too. */
export function localeOf(language: Language): string {
  return language === 'en' ? 'en-GB' : language;
}

export function languageOf(locale: string): Language {
  return parseLanguage(locale) ?? 'en';
}
