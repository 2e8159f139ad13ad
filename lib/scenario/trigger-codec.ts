import { damaged, NO_BYTES } from './format/bytes';
import type { ValueOf } from './format/fields';
import { toTerminatedBytes, toText } from './format/text';
import { type trigger, UNIT_COUNT_SLOT, UNSET } from './format/trigger-records';
import type { Trigger } from './scenario';
import { type Condition, CONDITION_SLOTS, type Effect, EFFECT_SLOTS, EffectType } from './trigger-parts';

type StoredTrigger = ValueOf<ReturnType<typeof trigger>>;
type StoredEffect = StoredTrigger['effects'][number];
type StoredCondition = StoredTrigger['conditions'][number];

const CONDITION_SLOT_COUNT = 33;

/** From version 1.55, "modify attribute" keeps the value of these attributes in a slot of its own, as a float. */
const FLOAT_SLOT = 70;
const FLOAT_ATTRIBUTES = new Set([
  3, 4, 5, 6, 10, 12, 13, 20, 22, 24, 32, 47, 60, 64, 100, 101, 108, 111, 112, 113, 115, 118, 119, 129, 130,
]);

export function decodeTrigger(stored: StoredTrigger, runsById: boolean): Trigger {
  const effects = runsById ? stored.effects : inOrder(stored.effects, stored.effectOrder);
  const objective = {
    panelText: stored.onScreen ? toText(stored.shortText) : '',
    dialogText: stored.isObjective ? toText(stored.description) : '',
    order: stored.objectiveOrder,
  };
  return {
    name: toText(stored.name),
    enabled: stored.enabled !== 0,
    looping: stored.looping !== 0,
    ...(stored.onScreen || stored.isObjective ? { objective } : {}),
    conditions: stored.conditions.map(decodeCondition),
    effects: effects.map(decodeEffect),
  };
}

export function encodeTrigger(trigger: Trigger, blank: StoredTrigger, effectSlotCount: number): StoredTrigger {
  const { objective, effects, conditions } = trigger;
  return {
    ...blank,
    name: toTerminatedBytes(trigger.name),
    enabled: Number(trigger.enabled),
    looping: Number(trigger.looping),
    isObjective: objective?.dialogText ? 1 : 0,
    description: toTerminatedBytes(objective?.dialogText ?? ''),
    onScreen: objective?.panelText ? 1 : 0,
    shortText: toTerminatedBytes(objective?.panelText ?? ''),
    objectiveOrder: objective?.order ?? 0,
    mute: objective ? 1 : 0,
    effects: effects.map((effect) => encodeEffect(effect, effectSlotCount)),
    effectOrder: [...effects.keys()],
    conditions: conditions.map(encodeCondition),
    conditionOrder: [...conditions.keys()],
  };
}

export function inOrder<T>(items: T[], order: number[]): T[] {
  const ordered = [...new Set(order)].flatMap((index) => items[index] ?? []);
  if (ordered.length !== items.length) throw damaged('the order of its triggers or effects leaves some out');
  return ordered;
}

function decodeCondition({ type, slots, script }: StoredCondition): Condition {
  const condition: Condition = { type, ...nameSlots(slots, CONDITION_SLOTS) };
  if (script[0]) condition.script = toText(script);
  return condition;
}

function encodeCondition(condition: Condition): StoredCondition {
  return {
    type: condition.type,
    slots: fillSlots(condition, CONDITION_SLOTS, CONDITION_SLOT_COUNT),
    script: toTerminatedBytes(condition.script ?? ''),
  };
}

function decodeEffect({ type, slots, message, sound, unitIds }: StoredEffect): Effect {
  const effect: Effect = { type, ...nameSlots(slots, EFFECT_SLOTS) };
  if (message[0]) effect.message = toText(message);
  if (sound[0]) effect.sound = toText(sound);
  if (unitIds.length > 0) effect.unitIds = unitIds;
  if (type === EffectType.modifyAttribute && effect.quantity === undefined) {
    const bits = slots[FLOAT_SLOT] ?? UNSET;
    const isFloat = hasFloatValue(effect) && bits !== UNSET;
    return { ...effect, quantity: isFloat ? new Float32Array(Int32Array.of(bits).buffer)[0] : UNSET };
  }
  return effect;
}

function encodeEffect(effect: Effect, slotCount: number): StoredEffect {
  const { type, message, sound, unitIds = [], quantity = UNSET } = effect;
  const slots = fillSlots(effect, EFFECT_SLOTS, slotCount);
  slots[UNIT_COUNT_SLOT] = unitIds.length || UNSET;
  if (hasFloatValue(effect)) {
    slots[FLOAT_SLOT] = new DataView(Float32Array.of(quantity).buffer).getInt32(0, true);
    slots[EFFECT_SLOTS.quantity] = UNSET;
  }
  return {
    type,
    slots,
    message: message ? toTerminatedBytes(message) : NO_BYTES,
    sound: sound ? toTerminatedBytes(sound) : NO_BYTES,
    unitIds,
    option1: NO_BYTES,
    option2: NO_BYTES,
  };
}

function hasFloatValue({ type, attribute = UNSET }: Effect): boolean {
  return type === EffectType.modifyAttribute && FLOAT_ATTRIBUTES.has(attribute);
}

type Named<Name extends string> = Partial<Record<Name, number>>;

function nameSlots<Name extends string>(slots: number[], places: Record<Name, number>): Named<Name> {
  const named: Named<Name> = {};
  for (const name in places) {
    const value = slots[places[name]] ?? UNSET;
    if (value !== UNSET) named[name] = value;
  }
  return named;
}

function fillSlots<Name extends string>(
  named: Named<NoInfer<Name>>,
  places: Record<Name, number>,
  count: number,
): number[] {
  const slots = new Array<number>(count).fill(UNSET);
  // Few of the places are used at a time, so going by what is named is much quicker.
  for (const name in named) if (name in places) slots[places[name as Name]] = named[name as Name] ?? UNSET;
  return slots;
}
