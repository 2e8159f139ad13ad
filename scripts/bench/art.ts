import { MAPS } from '@/lib/catalog/maps';
import { createArt } from '@/lib/server/art/art';
import { rasterise } from '@/lib/server/art/rasterise';
import { createTypesetter, loadSiteFonts } from '@/lib/server/art/typesetter';
import { drawResult } from '@/lib/share/picture/draw-result';
import { LONG_FORMAT, played, words } from '@/lib/share/testing/drafts';
import { cpuTime } from './cpu-time';
import type { Figure } from './figure';

/** The mean over the items, after one pass that warms up. */
async function cpuMs<Item>(items: readonly Item[], work: (item: Item) => unknown): Promise<number> {
  for (const item of items) await work(item);
  const before = cpuTime();
  for (const item of items) await work(item);
  return (cpuTime() - before) / items.length;
}

export async function measureArt(): Promise<Figure[]> {
  const root = process.cwd();
  const art = await createArt({ root });
  const typesetter = createTypesetter(await loadSiteFonts(root), () => false);
  const view = played({ turns: LONG_FORMAT }).view('spectator');
  const compose = (): string => drawResult(view, { t: words, typesetter, pictures: new Map() });
  const results = Array.from({ length: 10 }, compose);
  return [
    { name: 'Map tile as SVG, CPU ms', value: await cpuMs(MAPS, art.optionSvg) },
    { name: 'Map tile as PNG, CPU ms', value: await cpuMs(MAPS.slice(0, 30).map(art.optionSvg), rasterise) },
    { name: 'Result picture, composing, CPU ms', value: await cpuMs(results, compose) },
    { name: 'Result picture, rasterising, CPU ms', value: await cpuMs(results, rasterise) },
  ];
}
