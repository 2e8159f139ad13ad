'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/site/dead-end';
import { Button, ButtonLink } from '@/components/ui/button';

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  const t = useTranslations('common');
  return (
    <DeadEnd title={t('error.title')} text={t('error.text')}>
      <Button variant="primary" onClick={retry}>
        {t('error.retry')}
      </Button>
      <ButtonLink href="/">{t('goHome')}</ButtonLink>
    </DeadEnd>
  );
}
