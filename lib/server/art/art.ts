import type { Typesetter } from '@/lib/art/lettering';
import type { Pictured } from '@/lib/art/picture-source';
import { svgDocument } from '@/lib/art/svg';
import { drawOption } from '@/lib/heraldry/draw-option';
import { type ArtPack, openArtPack } from './art-pack';
import { machineCoverage } from './machine-fonts';
import { createPictureCache } from './picture-cache';
import { rasterise } from './rasterise';
import { createTypesetter, loadSiteFonts } from './typesetter';

const TILE_PIXELS = 256;
const MEGABYTE = 1024 * 1024;

/** Every picture that the server makes. It needs sharp, which is native: Next's code gets this from `services()`. */
export interface Art {
  pack?: ArtPack;
  optionSvg(option: Pictured): string;
  /** Nothing while too many are waiting. */
  optionPng(option: Pictured): Promise<Buffer | undefined>;
}

function tile(option: Pictured, typesetter: Typesetter): string {
  return svgDocument(
    { viewBox: '0 0 100 100', width: TILE_PIXELS, height: TILE_PIXELS },
    drawOption(option, typesetter),
  );
}

export async function createArt({ root, artDir }: { root: string; artDir?: string }): Promise<Art> {
  const pack = artDir === undefined ? undefined : await openArtPack(artDir);
  const fonts = await loadSiteFonts(root);
  // A visitor's browser has fonts for the visitor's script, whatever this machine has.
  const forBrowsers = createTypesetter(fonts, () => true);
  const forSharp = createTypesetter(fonts, await machineCoverage());
  const tiles = createPictureCache({ maxBytes: 16 * MEGABYTE, maxWaiting: 1000 });

  return {
    pack,
    optionSvg: (option) => tile(option, forBrowsers),
    optionPng: (option) => tiles(JSON.stringify([option.id, option.name]), () => rasterise(tile(option, forSharp))),
  };
}
