import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const ORIGINAL_URL = 'https://github.com/twestura/aoe2tetris';

export function Credit(): ReactNode {
  const t = useTranslations('tetris');
  return (
    <p className="text-sm text-muted">
      {t('credit')}{' '}
      <a href={ORIGINAL_URL} className="link">
        {t('creditLink')}
      </a>
    </p>
  );
}
