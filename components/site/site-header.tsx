import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Crest } from './crest';
import { NavLink } from './nav-link';
import { ThemeSwitch } from './theme-switch';

export function SiteHeader({ language, account }: { language: ReactNode; account: ReactNode }): ReactNode {
  const t = useTranslations('common');
  return (
    <header className="flex h-header shrink-0 items-center gap-0.5 border-b border-gold/30 bg-panel px-2 sm:gap-3 sm:px-6">
      <a
        href="#main"
        className="fixed top-2 left-2 z-50 -translate-y-20 rounded-sm bg-gold px-4 py-2 font-semibold text-on-fill focus:translate-y-0"
      >
        {t('skipToContent')}
      </a>
      <Link href="/" className="mr-1 flex shrink-0 items-center gap-2.5 sm:mr-3">
        <Crest className="h-8" />
        <span className="font-display text-lg font-bold tracking-wider max-[56rem]:sr-only">{t('siteName')}</span>
      </Link>
      <nav aria-label={t('nav.label')} className="mr-auto flex min-w-0 self-stretch overflow-x-auto">
        <NavLink href="/presets" section="/preset">
          {t('nav.presets')}
        </NavLink>
        <NavLink href="/drafts" section="/draft">
          {t('nav.drafts')}
        </NavLink>
        <NavLink href="/tournaments" section="/tournament">
          {t('nav.tournaments')}
        </NavLink>
        <NavLink href="/mods/tetris" section="/mods">
          {t('nav.tetris')}
        </NavLink>
      </nav>
      {language}
      <ThemeSwitch />
      {account}
    </header>
  );
}
