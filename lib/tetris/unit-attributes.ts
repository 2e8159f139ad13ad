import { GAIA } from '@/lib/scenario/scenario';
import { Attribute } from '@/lib/scenario/trigger-parts';
import { HUMAN, KEY_BUILDINGS } from './layout';
import { PROPS, soldiersOf } from './looks';
import type { TetrisSettings } from './settings';

export type UnitKind = { type: number; owner: number };
export type AttributeChange = UnitKind & { attribute: number; value: number };

const NONE = -1;

/** What a row-clear effect creates on each cell. Classic cannot let its soldiers die, so others die for them. */
export function clearProp({ rowClear, display }: TetrisSettings): UnitKind | undefined {
  if (rowClear === 'explode') return { type: PROPS.hawk, owner: GAIA };
  if (rowClear === 'burn') return { type: PROPS.flame, owner: GAIA };
  return rowClear === 'fall' && display === 'classic' ? { type: PROPS.manAtArms, owner: HUMAN } : undefined;
}

/** The changes to the game's data that would otherwise need a data mod. */
export function attributeChanges(settings: TetrisSettings): AttributeChange[] {
  const set = ({ type, owner }: UnitKind, attribute: number, value: number): AttributeChange => ({
    type,
    owner,
    attribute,
    value,
  });
  const leaveNothing = (kind: UnitKind): AttributeChange[] => [
    set(kind, Attribute.corpse, NONE),
    set(kind, Attribute.blood, NONE),
  ];
  const prop = clearProp(settings);
  // A key building is Gaia's for a moment at every press.
  const keys = Object.values(KEY_BUILDINGS).flatMap(({ type }) => [HUMAN, GAIA].map((owner) => ({ type, owner })));
  return [
    ...Object.values(soldiersOf(settings)).flatMap((kind) => [set(kind, Attribute.speed, 0), ...leaveNothing(kind)]),
    ...(prop ? leaveNothing(prop) : []),
    ...keys.flatMap((key) => [set(key, Attribute.selectionSound, NONE), set(key, Attribute.selectionSoundEvent, 0)]),
  ];
}
