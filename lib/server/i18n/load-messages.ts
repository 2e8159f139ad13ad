import type { Messages } from 'next-intl';
import type { Language } from '@/lib/i18n/languages';
import { withFallback } from '@/lib/i18n/with-fallback';
import { messages as english } from '@/messages/en';

// The bundler finds these, so there is no list to keep and nothing to read from the disk.
const TRANSLATIONS = import.meta.glob(['/messages/*/*.json', '!/messages/en/*.json'], {
  eager: true,
  import: 'default',
});
const OPTION_NAMES = import.meta.glob('/lib/catalog/names/*.json', { eager: true, import: 'default' });

const loaded = new Map<Language, Messages>();

/** Every message, in English where the language lacks it. */
export function loadMessages(language: Language): Messages {
  const messages = loaded.get(language) ?? translate(language);
  loaded.set(language, messages);
  return messages;
}

function translate(language: Language): Messages {
  const files = Object.keys(english).map((namespace) => {
    const name = namespace.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return [namespace, TRANSLATIONS[`/messages/${language}/${name}.json`]];
  });
  return {
    ...withFallback(Object.fromEntries(files), english),
    optionNames: OPTION_NAMES[`/lib/catalog/names/${language}.json`] ?? {},
  };
}
