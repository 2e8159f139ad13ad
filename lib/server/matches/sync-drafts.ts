import { hasEnded } from '@/lib/draft/phase';
import { otherSlot, type Slot } from '@/lib/tournament/slot';
import { leavingsOf } from '@/lib/tournament/leavings';
import type { Pin } from '@/lib/tournament/rules';
import { dueDraft, hostOf } from '@/lib/tournament/series';
import { getMaintenance } from '../admin/maintenance';
import { createDraft } from '../drafts/create-draft';
import { parseContent } from '../presets/preset-content';
import { NOBODY } from '../tournaments/access';
import type { Change, OpenMatch } from '../tournaments/change';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { changeMatch } from './change-match';
import { followRound, play } from './play';

/** Keeps matches in step with their drafts as these start and end. */
export function followDrafts(hub: TournamentHub): void {
  hub.drafts.onChange(({ draftId, seenBy }) => {
    const { before, after } = seenBy('spectator');
    const isNews = before.phase !== after.phase && (before.phase === 'waiting' || hasEnded(after));
    if (after.seating !== 'managed' || !isNews) return;
    hub
      .inTurn(`draft:${draftId}`, async () => {
        const match = await hub.db.match.findFirst({ where: { openDraftId: draftId }, select: { id: true } });
        if (match) await syncDrafts(hub, match.id);
      })
      .catch((error: unknown) => console.error(`Could not follow draft ${draftId}:`, error));
  });
}

/**
 * Brings a match up to date with its drafts, and opens the one that is due. Reading a match does this too, so a crash
 * between a draft's end and this step loses nothing. If nothing is due, nothing is written.
 */
export async function syncDrafts(hub: TournamentHub, matchId: string): Promise<void> {
  await changeMatch(hub, matchId, NOBODY, async (change, match) => {
    await catchUp(change, match);
    const { rules, drafts } = match.series;
    const kind = dueDraft(match.series);
    const pin = kind && rules?.presets[kind];
    const host = rules && hostOf(match.series, rules);
    if (pin && host && !drafts[kind] && !(await getMaintenance(hub.db))) {
      change.record(match, { type: 'draft-opened', kind, draftId: await openDraft(change, match, pin, host) });
    }
    return { ok: true };
  });
}

/** Records what has become of the open draft, and any change to the round's rules. */
export async function catchUp(change: Change, match: OpenMatch): Promise<void> {
  const { rules, drafts } = match.series;
  const kind = dueDraft(match.series);
  const draft = kind && drafts[kind];
  const host = rules && hostOf(match.series, rules);
  if (draft && host) {
    const view = await change.hub.drafts.watch(draft.id, { evenHidden: true });
    if (!view || view.phase === 'aborted') play(change, match, [{ type: 'redraft', kind }]);
    else if (view.phase === 'finished')
      change.record(match, { type: 'draft-finished', kind, left: leavingsOf(view, kind, host, rules) });
    else if (view.phase !== 'waiting' && !draft.started) change.record(match, { type: 'draft-started', kind });
  }
  followRound(change, match);
}

/** If the change then loses a race, this draft stays behind, but nobody can enter it and no list shows it. */
async function openDraft(
  { db, tournament }: Change,
  { row, series }: OpenMatch,
  pin: Pin,
  host: Slot,
): Promise<string> {
  const content = await db.presetContent.findUniqueOrThrow({ where: { hash: pin.hash } });
  const source = await db.preset.findUnique({ where: { id: pin.presetId }, select: { id: true } });
  const entrants = await db.entrant.findMany({ where: { id: { in: Object.values(series.sides ?? {}) } } });
  const nameOf = (slot: Slot): string => entrants.find(({ id }) => id === series.sides?.[slot])?.name ?? '';
  return createDraft(db, {
    preset: parseContent(content.body),
    presetId: source?.id,
    presetVersion: source ? pin.version : undefined,
    seating: 'managed',
    fixedNames: { host: nameOf(host), guest: nameOf(otherSlot(host)) },
    private: !tournament.listed,
    occasion: { label: tournament.name || `${nameOf('a')} – ${nameOf('b')}`, href: `/match/${row.id}` },
  });
}
