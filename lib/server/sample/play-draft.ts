import { randomInt } from 'node:crypto';
import { apply } from '@/lib/draft/apply';
import { choose, type Moment } from '@/lib/draft/choose';
import { accept, type Decision } from '@/lib/draft/decision';
import { isOver, type Draft } from '@/lib/draft/draft';
import { legalOptions } from '@/lib/draft/legality';
import type { Entry } from '@/lib/draft/log';
import { dueEntries } from '@/lib/draft/schedule';
import { admitHolder, markReady } from '@/lib/draft/seats';
import { openTurns } from '@/lib/draft/turn-order';
import { viewFor } from '@/lib/draft/view';
import { RANDOM } from '@/lib/preset/reserved-ids';
import { SIDES } from '@/lib/preset/preset';
import type { DraftHub } from '../drafts/draft-hub';
import { hashToken, newToken } from '../tokens';
import { accepted } from './accepted';

const TURN_MS = 6000;

/** Seats two captains and plays by the rules to the end. It is dated back, so that its replay has a natural pace. */
export async function playDraft(hub: DraftHub, draftId: string): Promise<void> {
  await accepted(
    hub.submit(draftId, (unplayed, { now: end, draw }) => {
      const entries: Entry[] = [];
      let draft = unplayed;
      for (let now = end - (draft.preset.turns.length + 4) * TURN_MS; !isOver(draft); now += TURN_MS) {
        const decision = nextMove(draft, { now, draw });
        if (!decision.ok) return decision;
        entries.push(...decision.entries);
        draft = decision.entries.reduce(apply, draft);
      }
      return accept(...entries);
    }),
  );
}

function nextMove(draft: Draft, moment: Moment): Decision {
  const empty = SIDES.find((side) => draft.seats[side].holder === null);
  if (empty) return admitHolder(draft, empty, empty, hashToken(newToken()), moment.now);
  const unready = SIDES.find((side) => !draft.seats[side].ready);
  if (unready) return markReady(draft, unready, moment.now);

  const [turn] = openTurns(draft);
  if (!turn || turn.executor === 'none') return accept(...dueEntries(draft, moment, 1));
  const legal = legalOptions(viewFor(draft, turn.executor), turn);
  // Everyone leans towards the same options, or the statistics would be flat.
  const liked = legal.toSorted((one, other) => hashToken(one).localeCompare(hashToken(other)));
  const option = liked[randomInt(randomInt(Math.max(1, liked.length)) + 1)] ?? RANDOM;
  return choose(draft, turn.executor, { turn: turn.index, option }, moment);
}
