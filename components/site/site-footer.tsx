import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function SiteFooter(): ReactNode {
  const t = useTranslations('common');
  return (
    <footer className="grid place-items-center border-t px-4 text-center text-xs text-muted max-lg:py-3 lg:h-footer">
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
