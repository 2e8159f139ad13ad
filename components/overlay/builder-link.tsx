import { MonitorPlay } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { builderPath, type Subject } from '@/lib/overlay/frame';

export function BuilderLink(subject: Subject): ReactNode {
  const t = useTranslations('overlay.builder');
  return (
    <ButtonLink href={builderPath(subject)} prefetch={false} size="sm" variant="ghost">
      <MonitorPlay aria-hidden />
      {t('title')}
    </ButtonLink>
  );
}
