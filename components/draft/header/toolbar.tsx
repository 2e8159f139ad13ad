import { clsx } from 'clsx';
import { CircleHelp, Dices, Link2, MonitorCog, ScrollText, UserRound, Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { Display } from '@/lib/draft/room-address';
import type { DraftView } from '@/lib/draft/view';
import type { DraftClient } from '../draft-client';
import { later } from '../later';
import { playCall, useMuted } from '../status/use-turn-cue';
import { Drawer } from './drawer';

const DraftLinks = later(async () => (await import('./draft-links')).DraftLinks);
const SeatSettings = later(async () => (await import('../seat/seat-settings')).SeatSettings);
const DraftLog = later(async () => (await import('./draft-log')).DraftLog);
const DrawCheck = later(async () => (await import('../audience/draw-check')).DrawCheck);
const DisplaySwitches = later(async () => (await import('./display-switches')).DisplaySwitches);

interface ToolbarProps {
  view: DraftView;
  client: DraftClient;
  display: Display;
  help: ReactNode;
}

export function Toolbar({ view, client, display, help }: ToolbarProps): ReactNode {
  const t = useTranslations('draft');
  const [muted, setMuted] = useMuted();
  const seat = view.viewer !== 'spectator' && view.endedAt === null && view.viewer;
  return (
    <div
      className={clsx(
        'ml-auto flex flex-wrap items-center',
        // Out of a stream's picture until the caster reaches for it.
        display.simplified && 'rounded-md bg-panel opacity-0 focus-within:opacity-100 hover:opacity-100',
      )}
    >
      <Drawer
        id="draft-id-info"
        title={t('links.title')}
        icon={<Link2 aria-hidden />}
        caption={view.private ? undefined : view.id}
      >
        <DraftLinks view={view} />
      </Drawer>
      {seat && (
        <>
          <Drawer title={t('mySeat.title')} icon={<UserRound aria-hidden />}>
            <SeatSettings view={view} side={seat} client={client} />
          </Drawer>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('sound')}
            title={t('sound')}
            aria-pressed={!muted}
            onClick={() => {
              setMuted(!muted);
              if (muted) playCall();
            }}
          >
            {muted ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />}
          </Button>
        </>
      )}
      <Drawer title={t('log.title')} icon={<ScrollText aria-hidden />}>
        <DraftLog view={view} />
      </Drawer>
      {view.commitment && (
        <Drawer title={t('draws.title')} icon={<Dices aria-hidden />}>
          <DrawCheck view={view} />
        </Drawer>
      )}
      <Drawer id="toggles" title={t('display.title')} icon={<MonitorCog aria-hidden />}>
        <DisplaySwitches display={display} />
      </Drawer>
      <Drawer id="how-it-works" title={t('help.title')} icon={<CircleHelp aria-hidden />}>
        {help}
      </Drawer>
    </div>
  );
}
