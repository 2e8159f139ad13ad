import { createHash } from 'node:crypto';
import type { Typesetter } from '@/lib/art/lettering';
import type { Pictured } from '@/lib/art/picture-source';
import { svgDocument } from '@/lib/art/svg';
import type { DraftView } from '@/lib/draft/view';
import { drawOption } from '@/lib/heraldry/draw-option';
import { drawResult, picturedOptions } from '@/lib/share/picture/draw-result';
import { captainNames, statusOf, type Words } from '@/lib/share/words';
import type { Database } from '../db/open-database';
import { type ArtPack, openArtPack } from './art-pack';
import { localPictures } from './local-pictures';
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
  /** Takes the audience's view. Nothing while too many are waiting. */
  resultPng(db: Database, view: DraftView, t: Words): Promise<Buffer | undefined>;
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
  const results = createPictureCache({ maxBytes: 32 * MEGABYTE, maxWaiting: 50 });

  return {
    pack,
    optionSvg: (option) => tile(option, forBrowsers),
    optionPng: (option) => tiles(JSON.stringify([option.id, option.name]), () => rasterise(tile(option, forSharp))),
    async resultPng(db, view, t) {
      const takenDown = await db.hiding.findMany({ where: { kind: 'picture' }, select: { targetId: true } });
      // All that can change in a draft's picture. The words differ between languages.
      const shown = JSON.stringify([view.id, view.events, captainNames(view, t), statusOf(view, t), takenDown]);
      return results(createHash('sha256').update(shown).digest('hex'), async () => {
        const pictures = await localPictures({ db, pack }, picturedOptions(view));
        return rasterise(drawResult(view, { t, typesetter: forSharp, pictures }));
      });
    },
  };
}
