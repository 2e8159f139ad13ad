import { expect } from 'vitest';
import { apply } from '@/lib/draft/apply';
import { accept } from '@/lib/draft/decision';
import { legalOptions } from '@/lib/draft/legality';
import type { Entry } from '@/lib/draft/log';
import { chooserOf } from '@/lib/draft/secrets';
import { preset } from '@/lib/draft/testing/table';
import { openTurns } from '@/lib/draft/turn-order';
import { viewFor } from '@/lib/draft/view';
import { isChoiceTurn, SIDES } from '@/lib/preset/preset';
import type { Database } from '../../db/open-database';
import { createPreset } from '../../presets/create-preset';
import type { TournamentHub } from '../../tournaments/tournament-hub';

export async function pinned(db: Database, turns: string[], options: string) {
  return { presetId: await createPreset(db, { preset: preset(turns, options), visibility: 'public' }), version: 1 };
}

/** Starts a draft and takes its next turns at once, the server's too. Gives what was chosen in them. */
export async function playDraft(
  hub: TournamentHub,
  draftId: string,
  { turns = Infinity, choose = (legal: string[]) => legal[0]! } = {},
) {
  const entries: Entry[] = [];
  const decision = await hub.drafts.submit(draftId, (draft, { now: at }) => {
    if (draft.startedAt === null) entries.push(...SIDES.map((side) => ({ type: 'ready' as const, side, at })));
    for (let taken = 0; taken < turns; taken++) {
      const now = entries.reduce(apply, draft);
      const [open] = openTurns(now);
      if (!open) break;
      const method = open.executor === 'none' ? 'server' : 'captain';
      const option = isChoiceTurn(open) && choose(legalOptions(viewFor(now, chooserOf(open)), open));
      entries.push(
        option ? { type: 'chose', at, turn: open.index, option, method } : { type: 'control', at, turn: open.index },
      );
    }
    return accept(...entries);
  });
  expect(decision.ok).toBe(true);
  await hub.settled();
  return entries.flatMap((entry) => (entry.type === 'chose' ? entry.option : []));
}
