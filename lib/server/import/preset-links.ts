import { LRUCache } from 'lru-cache';
import type { Preset } from '@/lib/preset/preset';
import { rulesOf } from '@/lib/preset/same-rules';
import type { Database } from '../db/open-database';
import { findVersionWithRules } from '../presets/find-version-with-rules';
import { hashToken } from '../tokens';

export interface PresetLink {
  presetId: string;
  presetVersion: number;
}

/** Captains Mode let a draft claim any preset's id. As with our own drafts, the claim holds only if the rules match. */
export class PresetLinks {
  private readonly known = new LRUCache<string, { version: number | null }>({ max: 20_000 });

  constructor(private readonly db: Database) {}

  async of({ presetId, rules }: { presetId: string; rules: Preset }): Promise<PresetLink | null> {
    const key = hashToken(presetId + rulesOf(rules));
    const found = this.known.get(key) ?? { version: await findVersionWithRules(this.db, presetId, rules) };
    this.known.set(key, found);
    return found.version === null ? null : { presetId, presetVersion: found.version };
  }
}
