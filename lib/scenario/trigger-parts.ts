export const ConditionType = {
  objectsInArea: 5,
  timer: 10,
  objectSelected: 11,
  playerDefeated: 13,
  chance: 20,
  variableValue: 22,
  scriptCall: 25,
  or: 29,
  and: 57,
} as const;

export const EffectType = {
  sendChat: 3,
  playSound: 4,
  activateTrigger: 8,
  deactivateTrigger: 9,
  createObject: 11,
  taskObject: 12,
  declareVictory: 13,
  killObject: 14,
  removeObject: 15,
  changeView: 16,
  changeOwnership: 18,
  displayInstructions: 20,
  stopObject: 29,
  healObject: 34,
  changeStance: 36,
  replaceObject: 43,
  modifyAttribute: 51,
  scriptCall: 55,
  changeVariable: 56,
  disableSelection: 70,
  disableDeletion: 74,
} as const;

export const Operation = { set: 1, add: 2, subtract: 3, multiply: 4, divide: 5 } as const;

export const Comparison = { equal: 0, less: 1, greater: 2, atMost: 3, atLeast: 4 } as const;

export const Attribute = { speed: 5, corpse: 57, blood: 66, selectionSound: 92, selectionSoundEvent: 93 } as const;

/** A condition is stored as a row of numbers. These are the places of those that have a name here. */
export const CONDITION_SLOTS = {
  quantity: 0,
  unitId: 2,
  objectType: 4,
  player: 5,
  seconds: 7,
  areaX1: 9,
  areaY1: 10,
  areaX2: 11,
  areaY2: 12,
  objectClass: 13,
  objectCategory: 14,
  /** Only 1 inverts the condition. */
  inverted: 16,
  variable: 18,
  comparison: 19,
  objectState: 23,
  countsTransformed: 26,
} as const;

export const EFFECT_SLOTS = {
  quantity: 1,
  objectType: 6,
  sourcePlayer: 7,
  targetPlayer: 8,
  seconds: 12,
  triggerId: 13,
  x: 14,
  y: 15,
  areaX1: 16,
  areaY1: 17,
  areaX2: 18,
  areaY2: 19,
  objectClass: 20,
  objectCategory: 21,
  stance: 23,
  enabled: 25,
  /** The editor's copy of `objectType`. */
  itemId: 30,
  flash: 31,
  scroll: 34,
  operation: 35,
  newObjectType: 36,
  attribute: 40,
  variable: 41,
  targetUnitId: 44,
  objectState: 50,
  taskKind: 51,
  maxUnits: 62,
  noUnloadSound: 63,
  /** Creates the object without its sound. */
  silent: 67,
  globalSound: 72,
  asGroup: 73,
  queued: 74,
} as const;

/** A field that the file leaves unset (-1, or empty) is absent. `type` may be one that has no name above. */
export type Condition = { type: number; script?: string } & { [Slot in keyof typeof CONDITION_SLOTS]?: number };

/**
 * As with conditions, unset fields are absent. `unitIds`, when present, overrides the filter made of owner, type,
 * class, category and area. The value of "modify attribute" is always in `quantity`, even if fractional or -1.
 */
export type Effect = { type: number; message?: string; sound?: string; unitIds?: number[] } & {
  [Slot in keyof typeof EFFECT_SLOTS]?: number;
};
