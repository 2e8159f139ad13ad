import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { slotsOf } from '@/lib/draft/board';
import type { DraftView } from '@/lib/draft/view';
import type { ChoiceAction, Party } from '@/lib/preset/preset';
import { SlotTile } from './slot-tile';

const GROUPS: { name: 'picks' | 'bans' | 'snipes'; actions: ChoiceAction[]; colour: string }[] = [
  { name: 'picks', actions: ['pick', 'steal'], colour: 'text-pick' },
  { name: 'bans', actions: ['ban'], colour: 'text-ban' },
  { name: 'snipes', actions: ['snipe'], colour: 'text-snipe' },
];

interface SlotGroupsProps {
  view: DraftView;
  owner: Party;
}

/** One party's picks, bans and snipes, with a place waiting for each that is still to come. */
export function SlotGroups({ view, owner }: SlotGroupsProps): ReactNode {
  const t = useTranslations('draft.slots');
  const slots = slotsOf(view, owner);
  const Heading = owner === 'none' ? 'h2' : 'h3';
  return GROUPS.map(({ name, actions, colour }) => {
    const members = slots.filter((slot) => actions.includes(slot.turn.action));
    if (members.length === 0) return null;
    const title = owner === 'none' ? t('forNeither', { group: t(name) }) : t(name);
    const columns = name === 'picks' && members.length <= 12 ? 'lg:grid-cols-3' : 'lg:grid-cols-4';
    return (
      <div key={name} className="min-w-0">
        <Heading className={clsx('mb-1.5 text-[0.6875rem] font-bold tracking-[0.14em] uppercase', colour)}>
          {title}
        </Heading>
        <ul
          aria-label={title}
          className={clsx(
            'gap-1.5',
            owner === 'none' ? 'flex flex-wrap' : ['grid grid-cols-2 sm:grid-cols-4', columns],
          )}
        >
          {members.map((slot) => (
            <SlotTile
              key={slot.turn.index}
              slot={slot}
              preset={view.preset}
              className={clsx(owner === 'none' && 'w-17')}
            />
          ))}
        </ul>
      </div>
    );
  });
}
