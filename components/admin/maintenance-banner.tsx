import { Hammer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function MaintenanceBanner({ note }: { note: string }): ReactNode {
  const t = useTranslations('admin');
  return (
    <aside
      aria-label={t('nav.maintenance')}
      className="flex justify-center gap-2 border-b border-warning/50 bg-warning/10 px-4 py-2 text-sm"
    >
      <Hammer aria-hidden className="mt-0.5 size-4 shrink-0 text-warning" />
      <p className="min-w-0 wrap-anywhere">
        {t('maintenance.banner')} <bdi className="font-semibold">{note}</bdi>
      </p>
    </aside>
  );
}
