import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { boardsOf } from '@/lib/overlay/boards';
import { commentaryOf } from '@/lib/overlay/commentary';
import type { Frame } from '@/lib/overlay/frame';
import { COLOURS, isPale, type Look } from '@/lib/overlay/look';
import { sampleFrame } from '@/lib/overlay/sample';
import type { Pair, Slot } from '@/lib/tournament/slot';
import { Boards } from './boards';
import { Fit } from './fit';
import { OverlayClock } from './overlay-clock';
import { Scorebug } from './scorebug';
import type { Received } from './use-frame';
import './stage.css';
import './scorebug.css';
import './boards.css';
import './tiles.css';
import './tile-states.css';

interface StageProps {
  received: Received & { offline: boolean };
  look: Look;
}

/** The whole graphic, drawn at 1920 by 1080 and scaled to its parent. */
export function Stage({ received, look }: StageProps): ReactNode {
  const t = useTranslations('overlay');
  const frame = look.sample ? sampleFrame(t('sample.title'), { a: t('sample.a'), b: t('sample.b') }) : received.frame;
  const colours = COLOURS.flatMap((name) => [
    [`--${name}`, `#${look[name]}`],
    [`--on-${name}`, isPale(look[name]) ? '#14110a' : '#ffffff'],
  ]);
  const style = { ...Object.fromEntries(colours), '--opacity': `${look.opacity}%` } as CSSProperties;
  return (
    <Fit grow className="tc-screen">
      <div role="group" aria-label={t('label')} className="tc-stage" data-layout={look.layout} style={style}>
        {frame.boards.length > 0 ? <Scene received={{ ...received, frame }} look={look} /> : <Card frame={frame} />}
      </div>
    </Fit>
  );
}

function Scene({ received: { frame, offline, ...time }, look }: StageProps): ReactNode {
  const t = useTranslations('overlay');
  const names = useNames(frame);
  const order: [Slot, Slot] = look.swap ? ['b', 'a'] : ['a', 'b'];
  const commentary = commentaryOf(frame, names, useOptionLabel());
  const { live } = commentary;
  const versus = frame.champion ? <Crown aria-hidden /> : <span className="tc-versus">{t('versus')}</span>;
  const clock =
    live && live.phase !== 'waiting' ? (
      <OverlayClock view={live} frozen={offline} {...time}>
        {versus}
      </OverlayClock>
    ) : (
      versus
    );
  const wanted = boardsOf(frame).filter(({ kind }) => look.show === 'both' || !kind || kind === look.show);
  const scorebug = <Scorebug {...{ frame, names, order, commentary, clock }} />;
  const boards = <Boards key={frame.match?.id} boards={wanted} {...{ look, names, order }} />;
  if (look.layout === 'bottom') {
    return (
      <Fit className="tc-band">
        {scorebug}
        {boards}
      </Fit>
    );
  }
  return (
    <>
      {scorebug}
      {look.layout === 'full' ? <Fit className="tc-field">{boards}</Fit> : boards}
    </>
  );
}

/** Between featured matches. */
function Card({ frame: { title, champion } }: { frame: Frame }): ReactNode {
  const t = useTranslations('overlay.line');
  if (!title) return null;
  return (
    <div className="tc-card">
      {champion && <Crown aria-hidden />}
      <h2>{title}</h2>
      {champion && <p>{t('champion', { name: champion })}</p>}
    </div>
  );
}

function useNames({ match, boards }: Frame): Pair<string> {
  const t = useTranslations();
  if (match) return match.names ?? { a: t('overlay.undecided'), b: t('overlay.undecided') };
  const seats = boards[0]?.view?.seats;
  return { a: seats?.host.name || t('common.side.host'), b: seats?.guest.name || t('common.side.guest') };
}
