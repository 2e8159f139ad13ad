import { Pause, Play, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { turnAt } from '@/lib/draft/turn-order';
import { Desk, type DeskProps } from './desk';

/** Whoever practises is their own referee, and needs no warnings. */
export function PracticeDesk({ view, client, live }: DeskProps): ReactNode {
  const t = useTranslations('draft.referee');
  const keep = view.events.findLastIndex(
    (event) =>
      event.type === 'choice' && event.method !== 'server' && turnAt(view.preset, event.turn).executor === view.viewer,
  );

  async function undo(): Promise<void> {
    // Paused first, so that the bot cannot move between the look at the draft and the undo.
    if (!(await client.act({ type: 'pause' }))) return;
    await client.act({ type: 'undo', keep, of: client.snapshot().view.events.length, confirmed: true });
    await client.act({ type: 'resume' });
  }

  return (
    <Desk label={t('practice')} live={live}>
      <span className="eyebrow mr-auto">{t('practice')}</span>
      <Button size="sm" onClick={() => client.act({ type: view.held ? 'resume' : 'pause' })}>
        {view.held ? <Play aria-hidden /> : <Pause aria-hidden />}
        {t(view.held ? 'resume' : 'pause')}
      </Button>
      <Button size="sm" disabled={keep < 0} onClick={undo}>
        <Undo2 aria-hidden />
        {t('undoMine')}
      </Button>
    </Desk>
  );
}
