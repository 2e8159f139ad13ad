import { type AbstractIntlMessages, NextIntlClientProvider, useLocale } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { type Language, localeOf } from '@/lib/i18n/languages';

export type LoadWords = (language: Language) => Promise<AbstractIntlMessages>;

interface PreviewLanguageProps {
  language: Language | undefined;
  loadWords: LoadWords;
  children: ReactNode;
}

/** Shows its children in the overlay's language, which need not be the reader's. */
export function PreviewLanguage({ language, loadWords, children }: PreviewLanguageProps): ReactNode {
  const own = useLocale();
  const [loaded, setLoaded] = useState<Partial<Record<Language, AbstractIntlMessages>>>({});
  const messages = language && loaded[language];
  const missing = language && localeOf(language) !== own && !messages ? language : undefined;

  useEffect(() => {
    if (!missing) return;
    // If this fails, only the preview stays in the reader's language.
    loadWords(missing).then(
      (words) => setLoaded((earlier) => ({ ...earlier, [missing]: words })),
      () => undefined,
    );
  }, [missing, loadWords]);

  const locale = language && messages ? localeOf(language) : own;
  return (
    <NextIntlClientProvider locale={locale} messages={messages}>
      <div lang={locale} className="contents">
        {children}
      </div>
    </NextIntlClientProvider>
  );
}
