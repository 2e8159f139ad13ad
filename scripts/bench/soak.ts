import { startSite } from '@/lib/server/testing/site-process';
import { median, type Figure } from './figure';
import { playLoad } from './load/play-load';
import { usageOf, type Usage } from './load/usage';

const MINUTES = 20;
const PAGES = ['/', '/drafts', '/presets', '/api/recentdrafts', '/api/v1/drafts', '/mods/tetris/download'];

/** Waves of drafts on both protocols, with pages and downloads between them. Usage is read after each wave. */
export async function* measureSoak(): AsyncGenerator<Figure> {
  const site = await startSite();
  try {
    const samples: Usage[] = [];
    let errors = 0;
    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end;) {
      const protocol = samples.length % 2 === 0 ? 'old' : 'own';
      errors += (
        await playLoad(site, { drafts: 50, spectators: 3, thinkMs: 500, captains: protocol, audience: protocol })
      ).errors;
      const { items } = await (await fetch(`${site.url}/api/v1/drafts?limit=1`)).json();
      for (const path of [...PAGES, `/draft/${items[0].id}`]) {
        const response = await fetch(site.url + path);
        await response.arrayBuffer();
        if (!response.ok) errors++;
      }
      samples.push(usageOf(site.pid));
    }
    const quarter = (index: number, key: keyof Usage): number =>
      median(
        samples.slice((index * samples.length) / 4, ((index + 1) * samples.length) / 4).map((sample) => sample[key]),
      );
    yield { name: 'Soak: drafts played', value: samples.length * 50 };
    yield { name: 'Soak: errors', value: errors, limit: 0 };
    for (const [key, label] of [
      ['memoryMb', 'MB'],
      ['openFiles', 'open files'],
    ] as const) {
      for (const index of [0, 1, 2, 3])
        yield { name: `Soak: ${label} in quarter ${index + 1}`, value: quarter(index, key) };
      // Caches fill and the heap finds its size in the first quarter.
      yield { name: `Soak: ${label}, last quarter / second`, value: quarter(3, key) / quarter(1, key), limit: 1.1 };
    }
  } finally {
    await site.stop();
  }
}
