import { Check, Languages } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HeaderMenu } from '@/components/account/header-menu';
import { LANGUAGE_NAMES, languageOf, LANGUAGES } from '@/lib/i18n/languages';

const MENU_ID = 'language-menu';

/** A popover with a form in it, so it works without scripts. A phone's header has no room for its button. */
export function LanguageMenu({ action }: { action: (form: FormData) => Promise<void> }): ReactNode {
  const t = useTranslations('common');
  const current = languageOf(useLocale());
  return (
    <>
      <button
        type="button"
        popoverTarget={MENU_ID}
        className="grid size-9 shrink-0 place-items-center rounded-sm text-muted hover:bg-raised hover:text-ink max-sm:hidden"
      >
        <Languages aria-hidden className="size-4.5" />
        <span className="sr-only">{t('language')}</span>
      </button>
      <HeaderMenu id={MENU_ID} className="max-sm:fixed max-sm:inset-x-2 max-sm:top-auto max-sm:bottom-2 max-sm:w-auto">
        <form action={action} aria-label={t('language')} className="flex flex-col">
          {LANGUAGES.map((language) => (
            <button
              key={language}
              name="language"
              value={language}
              lang={language}
              aria-current={language === current || undefined}
              className="flex min-h-10 items-center justify-between rounded-sm px-4 text-sm font-semibold text-muted hover:bg-raised hover:text-ink aria-[current]:text-gold"
            >
              {LANGUAGE_NAMES[language]}
              {language === current && <Check aria-hidden className="size-4" />}
            </button>
          ))}
        </form>
      </HeaderMenu>
    </>
  );
}

/** Opens the header's menu on a phone. */
export function FooterLanguageButton(): ReactNode {
  const t = useTranslations('common');
  const current = languageOf(useLocale());
  return (
    <button type="button" popoverTarget={MENU_ID} className="flex items-center gap-1 py-1 hover:text-ink sm:hidden">
      <Languages aria-hidden className="size-4" />
      <span className="sr-only">{t('language')} </span>
      {LANGUAGE_NAMES[current]}
    </button>
  );
}
