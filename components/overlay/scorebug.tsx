import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { useRoundName } from '@/components/tournament/use-round-name';
import type { Commentary, Line } from '@/lib/overlay/commentary';
import type { Frame } from '@/lib/overlay/frame';
import { winsNeeded } from '@/lib/tournament/rules';
import type { Pair, Slot } from '@/lib/tournament/slot';

/** Beyond this many characters a name is set smaller, and in the end on two lines. */
const FULL_SIZE_NAME = 15;

interface ScorebugProps {
  frame: Frame;
  names: Pair<string>;
  order: [left: Slot, right: Slot];
  commentary: Commentary;
  clock: ReactNode;
}

export function Scorebug({ frame: { title, match }, names, order, commentary, clock }: ScorebugProps): ReactNode {
  const t = useTranslations();
  const roundName = useRoundName();
  const say = ({ key, values }: Line): string => t(`overlay.line.${key}`, values);
  const { now, last, onTurn } = commentary;

  const plate = (slot: Slot, place: 'left' | 'right'): ReactNode => (
    <div className="tc-plate" data-place={place} data-on-turn={onTurn.includes(slot) || undefined}>
      <div className="tc-who">
        <span
          className="tc-name"
          style={{ '--fit': Math.min(1, FULL_SIZE_NAME / names[slot].length) } as CSSProperties}
        >
          {names[slot]}
        </span>
        {match && match.bestOf > 1 && (
          <span aria-hidden className="tc-pips">
            {Array.from({ length: match.playAll ? match.bestOf : winsNeeded(match) }, (_, win) => (
              <i key={win} data-won={win < match.score[slot] || undefined} />
            ))}
          </span>
        )}
      </div>
      {match && (
        <span className="tc-score">
          <b key={match.score[slot]}>{match.score[slot]}</b>
        </span>
      )}
    </div>
  );

  return (
    <div className="tc-scorebug">
      <p className="tc-title">
        {title && <span>{title}</span>}
        {match?.round && <span>{roundName(match.round)}</span>}
        {match && <span>{t('tournament.bestOf', { playAll: `${match.playAll}`, bestOf: match.bestOf })}</span>}
      </p>
      <div className="tc-plates">
        {plate(order[0], 'left')}
        <div className="tc-crest">{clock}</div>
        {plate(order[1], 'right')}
      </div>
      <p className="tc-ticker">
        <strong key={say(now)}>{say(now)}</strong>
        {last && <span key={say(last)}>{say(last)}</span>}
      </p>
    </div>
  );
}
