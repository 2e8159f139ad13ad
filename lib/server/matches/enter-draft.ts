import type { Admission } from '@/lib/tournament/actions';
import { sideOfSlot } from '@/lib/tournament/leavings';
import { refuse } from '@/lib/tournament/refusal';
import { mayReferee } from '@/lib/tournament/roles';
import { hostOf, openDraftId } from '@/lib/tournament/series';
import { SLOTS } from '@/lib/tournament/slot';
import { getMaintenance } from '../admin/maintenance';
import { admitCaptain, admitReferee } from '../drafts/managed';
import type { Visitor } from '../tournaments/access';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { changeMatch } from './change-match';
import { refereeHolder } from './open-drafts';
import { syncDrafts } from './sync-drafts';

/** Lets a captain or a referee into the match's open draft. If a dismissal overtakes it, no token is given out. */
export async function enterDraft(
  hub: TournamentHub,
  matchId: string,
  visitor: Visitor,
  role: 'captain' | 'referee',
): Promise<Admission> {
  await syncDrafts(hub, matchId);
  return changeMatch(hub, matchId, visitor, async ({ db, access }, { row, series }): Promise<Admission> => {
    const sides = { a: row.aId, b: row.bId };
    const slot = SLOTS.find((candidate) => access.entrantId !== null && sides[candidate] === access.entrantId);
    if (role === 'captain' ? !slot : !mayReferee(access, [sides.a, sides.b])) return refuse('not-allowed');
    const draftId = openDraftId(series);
    const host = series.rules && hostOf(series, series.rules);
    if (!draftId || !host) return refuse((await getMaintenance(db)) ? 'maintenance' : 'no-draft');
    if (hub.drafts.isHidden(draftId)) return refuse('no-draft');

    if (role === 'captain' && slot && access.entrantId) {
      const { holder } = await db.entrant.findUniqueOrThrow({ where: { id: access.entrantId } });
      const side = sideOfSlot(slot, host);
      const token = await admitCaptain(hub.drafts, { draftId, side, holder });
      return token ? { ok: true, draftId, as: side, token } : refuse('no-draft');
    }
    const user = visitor.userId
      ? await db.user.findUnique({ where: { id: visitor.userId }, select: { name: true } })
      : null;
    const holder = refereeHolder(visitor.userId ?? visitor.device ?? '');
    const token = await admitReferee(hub.drafts, { draftId, holder, name: user?.name ?? '' });
    return token ? { ok: true, draftId, as: 'referee', token } : refuse('no-draft');
  });
}
