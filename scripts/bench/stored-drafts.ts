import { connectTo } from '@/lib/server/db/open-database';
import { startSite } from '@/lib/server/testing/site-process';
import { median, type Figure } from './figure';
import { playLoad } from './load/play-load';

const SIZES = [10_000, 1_000_000];
const REQUESTS = 41;
const STARTS = 3;

type Site = Awaited<ReturnType<typeof startSite>>;

export async function* measureStoredDrafts(): AsyncGenerator<Figure> {
  const site = await startSite({ env: { DATABASE_URL: '' } });
  try {
    await playLoad(site, { drafts: 1, spectators: 0, thinkMs: 0 });
    const times: Map<string, number>[] = [];
    for (const [index, size] of SIZES.entries()) {
      await site.kill('SIGTERM');
      await copyDraft(site, SIZES[index - 1] ?? 0, size);
      times.push(await timeSite(site, size));
    }
    for (const [what, small] of times[0] ?? []) {
      const large = times[1]?.get(what) ?? NaN;
      yield { name: `${what} with 10,000 drafts, ms`, value: small };
      yield { name: `${what} with 1,000,000, ms`, value: large };
      yield { name: `${what}, 1,000,000 / 10,000`, value: large / small, limit: 2 };
    }
  } finally {
    await site.stop();
  }
}

/** Copies the one played draft with its whole log, a minute apart, under ids in the order of the database's key. */
async function copyDraft(site: Site, from: number, to: number): Promise<void> {
  const transact = await connectTo(site);
  const numbers = `WITH RECURSIVE n(i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)`;
  const [id, time] = [`printf('copy%07d', i)`, `strftime('%Y-%m-%dT%H:%M:%f+00:00', 1500000000 + i * 60, 'unixepoch')`];
  const original = `(SELECT id FROM Draft WHERE id NOT LIKE 'copy%' LIMIT 1)`;
  for (let start = from; start < to; start += 10_000) {
    await transact('write', async (tx) => {
      const [[played] = []] = await tx.query<[string]>(`SELECT ${original}`);
      const values = [start, start + 10_000, played ?? ''];
      await tx.query(
        `${numbers} INSERT INTO Draft (id, contentHash, presetId, presetVersion, setup, listed, createdAt, startedAt, finishedAt, hostName, guestName)
          SELECT ${id}, contentHash, 'blind_pick', 1, setup, listed, ${time}, ${time}, ${time}, hostName, guestName FROM n CROSS JOIN Draft WHERE Draft.id = ?`,
        values,
      );
      await tx.query(
        `${numbers} INSERT INTO DraftEntry (draftId, seq, body) SELECT ${id}, seq, body FROM n CROSS JOIN DraftEntry WHERE draftId = ?`,
        values,
      );
    });
  }
}

async function timeSite(site: Site, size: number): Promise<Map<string, number>> {
  const timeOf = async (count: number, job: () => Promise<unknown>): Promise<number> => {
    const times: number[] = [];
    while (times.length < count) {
      const start = performance.now();
      await job();
      times.push(performance.now() - start);
    }
    return median(times);
  };
  const times = new Map([['Start-up', await timeOf(STARTS, () => site.kill('SIGTERM').then(site.relaunch))]]);
  const anyDraft = (): string => `copy${`${Math.floor(Math.random() * size)}`.padStart(7, '0')}`;
  const pages = {
    Lobby: () => '/drafts',
    'Old lobby route': () => '/api/recentdrafts',
    'A page of the list': () => `/api/v1/drafts?after=${anyDraft()}`,
    'A preset’s list': () => `/api/v1/drafts?presetId=blind_pick&after=${anyDraft()}`,
    'Preset page': () => '/preset/blind_pick',
    'Draft page': () => `/draft/${anyDraft()}`,
  };
  for (const [what, path] of Object.entries(pages)) {
    const load = async (): Promise<void> => {
      const response = await fetch(site.url + path());
      if (!response.ok) throw new Error(`${what}: HTTP ${response.status}`);
      await response.arrayBuffer();
    };
    times.set(what, await timeOf(REQUESTS, load));
  }
  return times;
}
