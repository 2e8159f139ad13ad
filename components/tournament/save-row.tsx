import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

/** `saved` says that the form holds what was last sent. */
export function SaveRow({ saved }: { saved: boolean }): ReactNode {
  const t = useTranslations('tournament');
  return (
    <div className="flex items-center gap-3">
      <Button type="submit">{t('save')}</Button>
      <p role="status" className="flex items-center gap-1.5 text-sm font-medium text-success">
        {saved && <Check aria-hidden className="size-4" />}
        {saved && t('saved')}
      </p>
    </div>
  );
}
