import { AppError } from '@/lib/app-error';
import { byVersion, extend, f64, list, raw, record, repeat, s32, s32List, s8, str32, u32, u8, when } from './fields';

export const UNSET = -1;

/** The slot of an effect that counts its `unitIds`. */
export const UNIT_COUNT_SLOT = 4;

const id = s32();

export const condition = record({ type: s32(), slots: s32List, script: str32 });

const conditions = list(s32(), condition);

const effect = byVersion((version) =>
  extend(record({ type: s32(), slots: s32List, message: str32, sound: str32 }), (head) => ({
    unitIds: repeat(Math.max(0, head.slots[UNIT_COUNT_SLOT] ?? 0), id),
    option1: when(version >= 1.54, str32),
    option2: when(version >= 1.54, str32),
  })),
);

export const trigger = byVersion((version) => {
  const head = record({
    enabled: u32(1),
    looping: s8(),
    runOnLoad: when(version >= 1.55, s8()),
    descriptionStringId: s32(UNSET),
    isObjective: u8(),
    objectiveOrder: u32(),
    isHeader: u8(),
    shortStringId: s32(UNSET),
    onScreen: u8(),
    unknown: raw(5),
    mute: u8(),
    description: str32,
    name: str32,
    shortText: str32,
    effects: list(s32(), effect(version)),
  });
  const withConditions = extend(head, ({ effects }) => ({
    effectOrder: repeat(effects.length, id),
    conditions,
  }));
  return extend(withConditions, ({ conditions: { length } }) => ({ conditionOrder: repeat(length, id) }));
});

export const triggers = byVersion((version) => {
  const head = extend(record({ triggerVersion: f64(4.9) }), ({ triggerVersion }) => {
    if (version === 1.54 && triggerVersion < 4.1) {
      throw new AppError('bad-input', 'Early 1.54 scenarios are not supported: save this one again in the editor.');
    }
    return { instructionStart: s8(), list: list(s32(), trigger(version)) };
  });
  return extend(head, ({ triggerVersion, list: { length } }) => ({
    displayOrder: repeat(length, u32()),
    unknown: raw(1028),
    variables: list(u32(), record({ id: u32(), name: str32 })),
    tailA: when(version >= 1.54, raw(9)),
    tailB: when(triggerVersion >= 3.5, raw(8)),
    tailC: when(triggerVersion >= 4, raw(16)),
    /** With 1, or in a file that lacks it, triggers and effects run by id and not in display order. */
    legacyOrder: when(triggerVersion >= 4.5, u8(1)),
  }));
});
