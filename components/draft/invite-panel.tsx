import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { Panel } from '@/components/ui/panel';
import { SideMark } from '@/components/ui/side-mark';
import type { DraftView } from '@/lib/draft/view';
import { SIDES } from '@/lib/preset/preset';
import { readKey, useBrowserValue } from './browser-keys';

/** The links to send out, shown to the draft's creator until both seats are taken. */
export function InvitePanel({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.invite');
  const audienceLink = `${useBrowserValue(() => location.origin)}/draft/${view.id}`;
  const invitations = {
    host: useBrowserValue(() => readKey('invitation', view.id, 'host')),
    guest: useBrowserValue(() => readKey('invitation', view.id, 'guest')),
  };
  const waiting = SIDES.filter((side) => invitations[side] && view.seats[side].claims === 0);
  if (waiting.length === 0) return null;

  return (
    <Panel title={t('title')} description={t('detail')}>
      <div className="flex flex-col gap-3">
        {waiting.map((side) => {
          // After the "#", the secret stays out of server logs, referrers and chats' link previews.
          const link = `${audienceLink}?as=${side}#${invitations[side]}`;
          return (
            <div key={side} className="flex items-end gap-2">
              <CopyField
                label={
                  <>
                    <SideMark side={side} className="mr-1.5" />
                    {t('link', { side })}
                  </>
                }
                value={link}
                className="flex-1"
              />
              <a href={link} target="_blank" aria-label={t('openLabel', { side })} className={buttonClass()}>
                {t('open')}
              </a>
            </div>
          );
        })}
        <CopyField label={t('audience')} value={audienceLink} />
      </div>
    </Panel>
  );
}
