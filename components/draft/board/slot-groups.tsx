import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Facing } from '@/lib/art/icon-style';
import { slotsOf } from '@/lib/draft/board';
import type { DraftView } from '@/lib/draft/view';
import type { ChoiceAction, Party } from '@/lib/preset/preset';
import { SlotTile } from './slot-tile';

const GROUPS: { name: 'picks' | 'bans' | 'snipes'; actions: ChoiceAction[]; colour: string }[] = [
  { name: 'picks', actions: ['pick', 'steal'], colour: 'text-pick' },
  { name: 'bans', actions: ['ban'], colour: 'text-ban' },
  { name: 'snipes', actions: ['snipe'], colour: 'text-snipe' },
];

/** A slot's least width and its picture's size. Picks are as large as their number lets them be. */
const SIZES = {
  large: '[--art:2.75rem] [--slot:4.25rem] lg:[--art:4.25rem] lg:[--slot:6.5rem]',
  medium: '[--art:2.75rem] [--slot:4.25rem] lg:[--art:3.125rem] lg:[--slot:5rem]',
  small: '[--art:2.125rem] [--slot:4rem]',
};

interface SlotGroupsProps {
  view: DraftView;
  owner: Party;
  facing?: Facing;
}

/** One party's picks, bans and snipes, with a place waiting for each that is still to come. */
export function SlotGroups({ view, owner, facing }: SlotGroupsProps): ReactNode {
  const t = useTranslations('draft.slots');
  const slots = slotsOf(view, owner);
  const neutral = owner === 'none';
  const Heading = neutral ? 'h2' : 'h3';
  return GROUPS.map(({ name, actions, colour }) => {
    const members = slots.filter((slot) => actions.includes(slot.turn.action));
    if (members.length === 0) return null;
    const title = neutral ? t('forNeither', { group: t(name) }) : t(name);
    const small = name !== 'picks' || neutral || members.length > 12;
    return (
      <div key={name} className="min-w-0">
        <Heading className={clsx('mb-1 text-[0.6875rem]/4 font-bold tracking-[0.14em] uppercase', colour)}>
          {title}
        </Heading>
        <ul
          aria-label={title}
          className={clsx(
            'gap-1.5 lg:in-data-enlarged:[zoom:1.35]',
            SIZES[small ? 'small' : members.length > 6 ? 'medium' : 'large'],
            neutral ? 'flex flex-wrap *:w-16.5' : 'grid grid-cols-[repeat(auto-fill,minmax(var(--slot),1fr))]',
          )}
        >
          {members.map((slot) => (
            <SlotTile key={slot.turn.index} slot={slot} view={view} facing={facing} />
          ))}
        </ul>
      </div>
    );
  });
}
