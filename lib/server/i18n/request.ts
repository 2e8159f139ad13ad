import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { type Language, LANGUAGE_COOKIE, languageOf, localeOf } from '@/lib/i18n/languages';
import { chooseLanguage } from './choose-language';
import { loadMessages } from './load-messages';
import { PAGE_ADDRESS_HEADER } from './vary-by-language';

async function visitorsLanguage(): Promise<Language> {
  const given = await headers();
  return chooseLanguage({
    address: given.get(PAGE_ADDRESS_HEADER) ?? '',
    cookie: (await cookies()).get(LANGUAGE_COOKIE)?.value,
    acceptLanguage: given.get('accept-language') ?? '',
  });
}

export default getRequestConfig(async ({ locale }) => {
  const language = locale ? languageOf(locale) : await visitorsLanguage();
  return { locale: localeOf(language), timeZone: 'UTC', messages: loadMessages(language) };
});
