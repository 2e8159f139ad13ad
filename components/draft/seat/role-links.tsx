import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { secretLink } from '@/lib/draft/link';
import type { DraftView } from '@/lib/draft/view';
import { SIDES, type Side } from '@/lib/preset/preset';
import { readKey } from '../browser-keys';

/** Every link that this browser can give out. It reads the browser's storage, so it cannot render on the server. */
export function RoleLinks({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.invite');
  const { id, seats, seating } = view;

  function pathTo(role: Side | 'referee'): string | undefined {
    if (view.endedAt !== null || view.bot || seating === 'managed') return undefined;
    if (role !== 'referee' && seating === 'open')
      return seats[role].claims === 0 ? `/draft/${id}?as=${role}` : undefined;
    const secret =
      role === 'referee' ? readKey('referee', id, role) : seats[role].claims === 0 && readKey('invitation', id, role);
    return secret ? secretLink(id, role, secret) : undefined;
  }

  return (
    <>
      {[...SIDES, 'referee' as const].map((role) => {
        const path = pathTo(role);
        if (!path) return null;
        return (
          <div key={role} className="flex min-w-0 items-end gap-2">
            <CopyField label={t('link', { role })} value={location.origin + path} className="flex-1" />
            {seating !== 'open' && (
              <a href={path} target="_blank" aria-label={t('openLabel', { role })} className={buttonClass()}>
                {t('open')}
              </a>
            )}
          </div>
        );
      })}
      <CopyField
        label={t('audience')}
        value={`${location.origin}/${seating === 'open' ? 'spectate' : 'draft'}/${id}`}
      />
    </>
  );
}
