import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ACTION_LOOK } from '@/components/preset/action-look';
import { SideMark } from '@/components/ui/side-mark';
import { CHOICE_ACTIONS, isChoiceAction, type Party, type Turn } from '@/lib/preset/preset';
import { turnRuns } from '@/lib/preset/turn-runs';

const STEP = 20;
const TILE = 16;

/** Each from the top left corner of its tile. Red and green are not enough to tell a ban from a pick. */
const SQUARE = 'h14v14h-14z';
const DISC = 'm0 7a7 7 0 1 0 14 0a7 7 0 1 0-14 0z';

const TOPS: Record<Party, number> = { host: 1, none: 11, guest: 21 };

/**
 * The shape of a draft at a glance: the host's turns above a line, the guest's below, the server's on it, and hidden
 * ones hollow. A list draws hundreds of turns, so all those that look alike are one path.
 */
export function TurnRibbon({ turns }: { turns: readonly Turn[] }): ReactNode {
  const t = useTranslations('library.card');
  const steps = turnRuns(turns)
    .map((run) => run.flatMap((index) => turns[index] ?? []).filter(({ action }) => isChoiceAction(action)))
    .filter((step) => step.length > 0);
  const tiles = steps.flatMap((step, place) =>
    step.map(({ action, owner, hidden }) => ({
      action,
      hidden,
      outline: `M${place * STEP + 1} ${TOPS[owner]}${action === 'ban' ? DISC : SQUARE}`,
    })),
  );
  const used = CHOICE_ACTIONS.map((action) => ({
    action,
    alike: tiles.filter((tile) => tile.action === action),
  })).filter(({ alike }) => alike.length > 0);
  const width = Math.max(1, steps.length) * STEP;

  return (
    <div>
      <div aria-hidden className="flex gap-2">
        <span className="flex h-9 flex-col justify-between py-px text-sm">
          <SideMark side="host" />
          <SideMark side="guest" />
        </span>
        <svg viewBox={`0 0 ${width} 36`} width={width} height={36} preserveAspectRatio="none" className="min-w-0">
          <path d={`M0 18H${width - STEP + TILE}`} className="stroke-line-strong" />
          {used.flatMap(({ action, alike }) =>
            [false, true].map((hollow) => (
              <path
                key={`${action} ${hollow}`}
                d={alike.flatMap(({ hidden, outline }) => (hidden === hollow ? outline : [])).join('')}
                fill={hollow ? 'none' : 'currentColor'}
                stroke="currentColor"
                strokeWidth={2}
                strokeLinejoin="round"
                className={ACTION_LOOK[action].colour}
              />
            )),
          )}
        </svg>
      </div>
      <p className="mt-2 flex flex-wrap gap-x-3 text-xs font-semibold">
        {used.map(({ action, alike }) => (
          <span key={action} className={ACTION_LOOK[action].colour}>
            {t(action, { count: alike.length })}
          </span>
        ))}
      </p>
    </div>
  );
}
