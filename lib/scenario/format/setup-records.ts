import {
  byVersion,
  extend,
  f32,
  list,
  marker,
  raw,
  record,
  repeat,
  s16,
  s32,
  str16,
  str32,
  taggedString,
  u32,
  u8,
  when,
} from './fields';

/** Per-player arrays have 16 slots: players 1 to 8, then Gaia, then filler. */
export const SLOTS = 16;

const separator = marker(s32(-99));
const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

export const header = record({
  version: raw(4),
  headerLength: u32(),
  headerKind: s32(6),
  savedAt: u32(),
  instructions: str32,
  playerCount: u32(),
  unknown1000: u32(1000),
  unknown1: u32(1),
  dlcIds: list(u32(), u32()),
  author: str32,
  triggerCount: u32(),
});

export const setup = byVersion((version) =>
  record({
    nextUnitId: u32(),
    bodyVersion: f32(version),
    playerCapacity: when(version >= 1.54, s32(16)),
    gaiaIndex: when(version >= 1.54, s32(8)),
    playerNames: repeat(SLOTS, raw(256)),
    playerNameStringIds: repeat(SLOTS, s32(-2)),
    slots: repeat(
      SLOTS,
      record({
        active: u32(),
        human: u32(1),
        civilisationId: when(version <= 1.55, u32()),
        architectureId: when(version <= 1.55, u32()),
        civilisation: when(version >= 1.56, taggedString),
        architecture: when(version >= 1.56, taggedString),
        mode: u32(4),
      }),
    ),
    lockCivilisation: repeat(SLOTS, u32()),
    lockPersonality: when(version >= 1.54, repeat(SLOTS, u32())),
    unknown: raw(9, [1]),
    fileName: str16,
  }),
);

const bitmap = extend(
  record({
    size: s32(),
    width: u32(),
    height: u32(),
    format: raw(20),
    paletteSize: u32(),
    importantColours: u32(),
  }),
  ({ paletteSize, width, height }) => ({ palette: raw(4 * paletteSize), pixels: raw(width * height) }),
);

export const texts = extend(
  record({
    messageStringIds: repeat(6, s32(-2)),
    /** Instructions, hints, victory, defeat, history, scouts. */
    messages: repeat(6, str16),
    cinematics: repeat(3, str16),
    imageName: str16,
    imageVersion: u32(3),
    imageWidth: u32(),
    imageHeight: s32(),
    imageOrientation: s16(1),
  }),
  ({ imageWidth, imageHeight }) => ({ bitmap: when(imageWidth * imageHeight !== 0, bitmap) }),
);

export const players = record({
  unusedStrings: repeat(32, str16),
  aiNames: repeat(SLOTS, str16),
  aiScripts: repeat(SLOTS, record({ unknown: raw(8), rules: str32 })),
  aiTypes: repeat(SLOTS, u8(1)),
  separator,
  resources: repeat(SLOTS, record({ amounts: repeat(6, s32()), colour: s32() })),
});

export const VictoryMode = { standard: 0, conquest: 1, custom: 4 } as const;

export const victory = record({
  separator,
  /** Counts only in the custom mode. */
  conquest: u32(1),
  customGoals: repeat(5, u32()),
  allRequired: u32(),
  mode: u32(VictoryMode.standard),
  score: u32(900),
  timeLimit: u32(9000),
});

export const Stance = { ally: 0, enemy: 3 } as const;

export const diplomacy = record({
  stances: repeat(SLOTS, repeat(SLOTS, u32(Stance.enemy))),
  unusedVictories: raw(11520),
  separator,
  alliedVictory: repeat(SLOTS, u32()),
  lockTeams: u8(),
  playersChooseTeams: u8(1),
  randomStarts: u8(),
  maxTeams: u8(4),
});

const disabledIds = extend(record({ counts: repeat(SLOTS, u32()) }), ({ counts }) => ({
  ids: repeat(sum(counts), u32()),
}));

export const options = record({
  disabledTechs: disabledIds,
  disabledUnits: disabledIds,
  disabledBuildings: disabledIds,
  combatMode: u32(),
  navalMode: u32(),
  fullTechTree: u32(),
  startingAges: repeat(SLOTS, u32(2)),
  separator,
  unknownPair: repeat(2, s32(-1)),
  aiMapType: s32(),
  unknownByte: u8(),
  basePriority: raw(8),
  unknownTail: raw(7),
  triggerCount: u32(),
});
