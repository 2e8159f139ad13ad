import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { SideMark } from '@/components/ui/side-mark';
import { COMMON_RUNS, type CommonRun } from '@/lib/preset/common-runs';
import { blindPair, newTurn } from '@/lib/preset/new-turn';
import { CHOICE_ACTIONS, type Action, type Party, type Turn } from '@/lib/preset/preset';
import { ACTION_LOOK } from '../action-look';

const ROWS: { side: Party | 'both'; actions: readonly Action[] }[] = [
  { side: 'host', actions: CHOICE_ACTIONS },
  { side: 'guest', actions: CHOICE_ACTIONS },
  { side: 'both', actions: CHOICE_ACTIONS },
  { side: 'none', actions: ['pick', 'ban', 'reveal-all', 'pause'] },
];

export function TurnAdder({ onAdd }: { onAdd: (turns: Turn[]) => void }): ReactNode {
  const t = useTranslations('presets.turns');
  const rules = useTranslations('rules');
  const wordFor = (side: Party | 'both', action: Action): string =>
    side === 'none' && (action === 'pick' || action === 'ban')
      ? t(action === 'pick' ? 'randomPick' : 'randomBan')
      : rules(`action.${action}`);
  return (
    <div className="grid grid-cols-4 gap-1.5 sm:grid-cols-[auto_repeat(4,1fr)]">
      {ROWS.map(({ side, actions }) => (
        <Fragment key={side}>
          <p
            aria-hidden
            className="col-span-4 flex items-center gap-1.5 pr-3 text-sm font-semibold max-sm:mt-1 sm:col-span-1"
          >
            {side === 'both' ? (
              <span className="flex -space-x-1">
                <SideMark side="host" />
                <SideMark side="guest" />
              </span>
            ) : (
              <SideMark side={side} />
            )}
            {side === 'both' ? t('both') : side === 'none' ? t('server') : rules(`party.${side}`)}
          </p>
          {actions.map((action) => {
            const { Icon, colour } = ACTION_LOOK[action];
            const word = wordFor(side, action);
            return (
              <Button
                key={action}
                size="sm"
                aria-label={t('add', { side, action: word.toLowerCase() })}
                onClick={() => onAdd(side === 'both' ? blindPair(action) : [newTurn(side, action)])}
                className="min-h-9 max-sm:px-1 max-sm:text-xs"
              >
                <Icon aria-hidden className={`${colour} ${side === 'none' ? 'max-sm:hidden' : ''}`} />
                {word}
              </Button>
            );
          })}
        </Fragment>
      ))}
      <p aria-hidden className="col-span-4 mt-2 pr-3 text-sm/8 font-semibold sm:col-span-1">
        {t('runs.title')}
      </p>
      <div className="col-span-4 flex flex-wrap gap-1.5 sm:mt-2">
        {(Object.keys(COMMON_RUNS) as CommonRun[]).map((run) => (
          <Button
            key={run}
            size="sm"
            aria-label={t('addRun', { run: t(`runs.${run}`) })}
            title={t('runs.hint')}
            onClick={() => onAdd(COMMON_RUNS[run])}
            className="grow"
          >
            {t(`runs.${run}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
