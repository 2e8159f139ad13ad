import { setImmediate } from 'node:timers/promises';
import type { Preset } from '@/lib/preset/preset';
import { sameRules } from '@/lib/preset/same-rules';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';
import { readableBy } from './preset-record';

const BATCH = 5;

/** The newest version of a stored preset that plays as `preset` does. Null if none does, or if it is private. */
export async function findVersionWithRules(db: Database, id: string, preset: Preset): Promise<number | null> {
  for (let below: number | undefined; ; await setImmediate()) {
    const versions = await db.presetVersion.findMany({
      where: { presetId: id, number: { lt: below }, preset: readableBy(null) },
      orderBy: { number: 'desc' },
      take: BATCH,
      select: { number: true, content: { select: { body: true } } },
    });
    const found = versions.find(({ content }) => sameRules(parseContent(content.body), preset));
    if (found || versions.length < BATCH) return found?.number ?? null;
    below = versions.at(-1)?.number;
  }
}
