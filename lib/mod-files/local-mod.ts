import { strToU8 } from 'fflate';

/** Where a local mod's files go, from the player's account folder. Sounds replace the game's by name. */
export const modPaths = {
  info: (mod: string): string => `mods/local/${mod}/info.json`,
  sound: (mod: string, name: string): string => `mods/local/${mod}/resources/_common/drs/sounds/${name}.wem`,
  particle: (mod: string, name: string): string => `mods/local/${mod}/resources/_common/particles/${name}.json`,
};

/** A mod's `info.json`. Its title is its folder's name, as the game is reported to expect. */
export function buildModInfo(mod: string, author: string, description: string): Uint8Array {
  return strToU8(JSON.stringify({ Author: author, CacheStatus: 0, Description: description, Title: mod }));
}
