import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/site/dead-end';
import { ButtonLink } from '@/components/ui/button';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('common'))('notFound.title') };
}

export default function NotFound(): ReactNode {
  const t = useTranslations('common');
  return (
    <DeadEnd title={t('notFound.title')} text={t('notFound.text')}>
      <ButtonLink href="/" variant="primary">
        {t('goHome')}
      </ButtonLink>
      <ButtonLink href="/presets">{t('notFound.presets')}</ButtonLink>
    </DeadEnd>
  );
}
