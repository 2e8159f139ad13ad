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
  s8,
  str16,
  str32,
  taggedString,
  u16,
  u32,
  u8,
  when,
} from './fields';
import { SLOTS } from './setup-records';

/** Terrain, elevation, three unknown bytes, and -1 for no second terrain on top. */
export const BLANK_TILE = [0, 0, 0, 0xff, 0xff, 0xff, 0xff];

export const map = byVersion((version) =>
  extend(
    record({
      water: taggedString,
      colourMood: taggedString,
      scriptName: taggedString,
      collideAndCorrect: u8(),
      villagerForceDrop: u8(),
      /** Gaia comes first. */
      startViews: repeat(SLOTS, record({ x: s32(-1), y: s32(-1) })),
      lockCoop: u8(),
      populationCaps: when(version >= 1.54, repeat(SLOTS, u32(200))),
      secondaryModes: when(version >= 1.54, u32()),
      magic: marker(u32(0xdeadf00d)),
      mapVersion: u32(2),
      noShoreWaves: s8(),
      width: u32(),
      height: u32(),
    }),
    ({ width, height }) => ({ tiles: raw(width * height * BLANK_TILE.length) }),
  ),
);

const playerSettings = extend(
  record({
    name: str16,
    editorCamera: repeat(2, f32()),
    oldStartView: repeat(2, s16()),
    alliedVictory: u8(),
    /** Gaia comes first, here and in `aiStances`. */
    stances: list(u16(), u8()),
  }),
  ({ stances }) => ({
    aiStances: repeat(stances.length, u32()),
    colour: u32(),
    victoryVersion: f32(2.1),
    goalCount: u16(),
  }),
);

const playerGoals = extend(playerSettings, ({ victoryVersion, goalCount }) => ({
  unknownA: when(victoryVersion >= 2, raw(7)),
  goals: raw(44 * goalCount),
  pointCount: when(victoryVersion >= 2, u8()),
}));

const playerDetail = extend(playerGoals, ({ pointCount }) => ({
  unknownB: raw(7),
  points: raw(32 * pointCount),
  unknownC: s32(-1),
}));

export const unit = byVersion((version) =>
  record({
    x: f32(),
    y: f32(),
    z: f32(),
    id: s32(),
    type: u16(),
    status: u8(2),
    rotation: f32(),
    frame: u16(),
    garrisonedIn: s32(-1),
    captureFlag: when(version >= 1.59, s8(-1)),
    captionStringId: when(version >= 1.54, s32(-1)),
    caption: when(version >= 1.55, str32),
  }),
);

export const objects = byVersion((version) =>
  extend(
    record({
      ownerCount: marker(u32(9)),
      economy: repeat(8, record({ resources: repeat(6, f32()), populationCap: f32(200) })),
      playerCount: u32(9),
      details: repeat(8, playerDetail),
    }),
    // Gaia comes first.
    ({ ownerCount }) => ({ unitsByOwner: repeat(ownerCount, list(u32(), unit(version))) }),
  ),
);

export const files = byVersion((version) =>
  extend(
    record({
      unknownOld: when(version === 1.41, raw(4)),
      scriptPath: str16,
      scriptText: str32,
      hasAiFiles: u32(),
      hasAiError: u32(),
    }),
    ({ hasAiFiles, hasAiError }) => ({
      aiError: when(hasAiError !== 0, raw(396)),
      aiFiles: when(hasAiFiles !== 0, list(u32(), record({ name: str32, text: str32 }))),
    }),
  ),
);
