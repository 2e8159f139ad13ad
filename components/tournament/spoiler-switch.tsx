import { Eye, EyeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { NO_SPOILERS } from '@/lib/tournament/spoilers';

/** `children` are further buttons for the same row. */
export function SpoilerSwitch({
  path,
  hidden,
  children,
}: {
  path: string;
  hidden: boolean;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations('tournament.spoilers');
  return (
    <div className="-my-2 flex flex-wrap items-center justify-end gap-2 text-sm text-muted">
      {hidden && <p className="mr-auto">{t('note')}</p>}
      {children}
      <ButtonLink href={hidden ? path : `${path}?${NO_SPOILERS}`} prefetch={false} size="sm" variant="ghost">
        {hidden ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
        {t(hidden ? 'show' : 'hide')}
      </ButtonLink>
    </div>
  );
}
