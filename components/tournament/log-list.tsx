import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import type { Happening, HappeningEvent } from '@/lib/tournament/happening';
import { otherSlot, type Pair } from '@/lib/tournament/slot';
import { LocalTime } from './local-time';

export interface LogLine extends Happening {
  /** The names of its match's sides at the time. */
  names: Pair<string>;
  /** Says which match it is about. */
  where?: ReactNode;
}

export function LogList({ lines, nameOf }: { lines: LogLine[]; nameOf: (entrantId: string) => string }): ReactNode {
  const t = useTranslations('match.log');
  const roles = useTranslations('tournament.roles');
  const optionLabel = useOptionLabel();

  function sentence(event: HappeningEvent, names: Pair<string>): ReactNode {
    switch (event.type) {
      case 'ready':
        return t('ready', { a: nameOf(event.sides.a), b: nameOf(event.sides.b) });
      case 'rules':
        return t('rules', { bestOf: event.rules.bestOf });
      case 'host':
        return t('host', { name: names[event.host] });
      case 'draft-opened':
      case 'draft-started':
      case 'draft-finished':
      case 'redraft':
        return t(event.type, { kind: event.kind });
      case 'reported':
        return t('reported', { name: names[event.by], number: event.number, winner: names[event.game.winner] });
      case 'disputed':
        return t('disputed', { name: names[event.by], number: event.number });
      case 'report-dropped':
        return t('report-dropped', { number: event.number });
      case 'game': {
        const { number, game } = event;
        const winner = names[game.winner];
        return game.map ? t('gameOn', { number, winner, map: optionLabel(game.map) }) : t('game', { number, winner });
      }
      case 'result': {
        const { winner, score, forfeit } = event.outcome;
        if (!winner) return t('doubleForfeit');
        const sides = { winner: names[winner], loser: names[otherSlot(winner)] };
        return forfeit
          ? t('forfeit', sides)
          : t('result', { ...sides, won: score[winner], lost: score[otherSlot(winner)] });
      }
      case 'scheduled': {
        const { time } = event;
        return time === null ? t('unscheduled') : t.rich('scheduled', { time: () => <LocalTime time={time} /> });
      }
      case 'champion':
        return event.entrantId ? t('champion', { name: nameOf(event.entrantId) }) : t('noChampion');
      case 'withdrew':
      case 'reinstated':
      case 'link-used':
      case 'captain-replaced':
        return t(event.type, { name: nameOf(event.entrantId) });
      default:
        return t(event.type);
    }
  }

  return (
    <ol className="divide-y text-sm">
      {lines.map(({ seq, at, by, event, names, where }) => {
        const quoted = 'reason' in event ? event.reason : 'note' in event && event.note;
        return (
          <li key={seq} className="grid gap-x-4 py-2 sm:grid-cols-[8.5rem_1fr]">
            <span className="text-xs/5 text-muted tabular-nums">
              <LocalTime time={at} style="short" />
            </span>
            <div className="min-w-0">
              <p>
                {sentence(event, names)} {quoted && <q className="italic">{quoted}</q>}
              </p>
              <p className="flex flex-wrap gap-x-3 text-xs text-muted">
                {where}
                {by && <span>{by.name ? t('by', { name: by.name, role: roles(by.role) }) : roles(by.role)}</span>}
              </p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
