import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { FooterLanguageButton } from './language-menu';

export function SiteFooter(): ReactNode {
  const t = useTranslations('common');
  return (
    <footer className="flex flex-wrap items-center justify-center gap-x-6 gap-y-2 border-t px-4 text-center text-xs text-muted max-lg:py-3 lg:h-footer lg:flex-nowrap">
      <nav aria-label={t('footer.label')} className="flex shrink-0 gap-4 font-semibold">
        {(['help', 'api'] as const).map((page) => (
          <Link key={page} href={`/${page}`} prefetch={false} className="py-1 hover:text-ink">
            {t(`footer.${page}`)}
          </Link>
        ))}
        <FooterLanguageButton />
      </nav>
      <p>
        {t.rich('microsoftNotice', {
          rules: (text) => (
            <a href="https://www.xbox.com/en-US/developers/rules" className="underline hover:text-ink">
              {text}
            </a>
          ),
        })}
      </p>
    </footer>
  );
}
