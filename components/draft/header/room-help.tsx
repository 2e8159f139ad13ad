import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ACTION_LOOK } from '@/components/preset/action-look';
import { CHOICE_ACTIONS } from '@/lib/preset/preset';

const TOPICS = ['hidden', 'choosing', 'keys', 'dropping', 'casting'] as const;

/** Rendered on the server, so it adds nothing to the room's script. */
export function RoomHelp(): ReactNode {
  const t = useTranslations('draft.help');
  const actions = useTranslations('rules.action');
  return (
    <>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2 [&_dt]:font-semibold">
        {CHOICE_ACTIONS.map((action) => (
          <div key={action} className="contents">
            <dt className={ACTION_LOOK[action].colour}>{actions(action)}</dt>
            <dd>{t(action)}</dd>
          </div>
        ))}
        {TOPICS.map((topic) => (
          <div key={topic} className="contents">
            <dt>{t(`${topic}.term`)}</dt>
            <dd>{t(`${topic}.text`)}</dd>
          </div>
        ))}
      </dl>
      <a href="/help" target="_blank" className="link mt-3 block">
        {t('more')}
      </a>
    </>
  );
}
