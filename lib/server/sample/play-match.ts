import { randomInt } from 'node:crypto';
import type { GameInput } from '@/lib/tournament/match-commands';
import { offerOf, type Menu } from '@/lib/tournament/offer';
import { openDraftId } from '@/lib/tournament/series';
import { otherSlot, pairOf, type Slot } from '@/lib/tournament/slot';
import type { MatchView } from '@/lib/tournament/views';
import { getMatch } from '../matches/get-match';
import { runMatchCommand } from '../matches/run-match-command';
import { NOBODY, type Visitor } from '../tournaments/access';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { accepted } from './accepted';
import { playDraft } from './play-draft';

/** By the entrant's id. */
export type Captains = Map<string, Visitor>;

/** Plays a match's drafts, and then games with these winners, which each winner reports and each loser confirms. */
export async function playMatch(hub: TournamentHub, id: string, captains: Captains, winners: Slot[]): Promise<void> {
  async function load(): Promise<MatchView> {
    const match = await getMatch(hub, id);
    if (!match) throw new Error(`The sample's match ${id} is gone.`);
    return match;
  }

  for (let draftId; (draftId = openDraftId(await load()));) await playDraft(hub.drafts, draftId);
  for (const winner of winners) {
    const match = await load();
    const captain = (slot: Slot): Visitor => captains.get(match.sides[slot]?.id ?? '') ?? NOBODY;
    const { map, civs } = offerOf(match, match.rules);
    const game: GameInput = { map: anyOf(map)[0] ?? null, civs: pairOf((slot) => anyOf(civs[slot])), winner };
    await accepted(runMatchCommand(hub, id, captain(winner), { type: 'report', revision: match.revision, game }));
    const { revision } = await load();
    await accepted(runMatchCommand(hub, id, captain(otherSlot(winner)), { type: 'confirm', revision, game }));
  }
}

function anyOf({ choices }: Menu): string[] {
  const index = randomInt(choices.length);
  return choices.slice(index, index + 1).map(({ id }) => id);
}
