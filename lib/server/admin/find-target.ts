import { readLink, type HideableKind, type NamedTarget, type Target, type TargetKind } from '@/lib/admin/target';
import { readVersionCode } from '@/lib/library/version-code';
import type { Database } from '../db/open-database';
import { loadDraft } from '../drafts/load-draft';
import { tournamentOfMatch } from '../matches/change-match';

interface Facts {
  name: string;
  ownerId: string | null;
  /** Whether anybody who has its link can see it. */
  shown: boolean;
}

const FINDERS: Record<TargetKind, (db: Database, id: string) => Promise<Facts | null>> = {
  async preset(db, id) {
    const row = await db.preset.findUnique({ where: { id } });
    return row && { name: row.name, ownerId: row.ownerId, shown: !row.hidden && row.visibility !== 'private' };
  },
  async draft(db, id) {
    const row = await db.draft.findUnique({ where: { id }, select: { creatorId: true, hidden: true } });
    const draft = row && (await loadDraft(db, id));
    if (!row || !draft) return null;
    const captains = [draft.seats.host.name, draft.seats.guest.name].filter(Boolean).join(' – ');
    const name = captains ? `${draft.preset.name}: ${captains}` : draft.preset.name;
    return { name, ownerId: row.creatorId, shown: !row.hidden };
  },
  async tournament(db, id) {
    const entrants = { select: { name: true }, orderBy: { name: 'asc' }, take: 2 } as const;
    const row = await db.tournament.findUnique({ where: { id }, include: { entrants } });
    if (!row) return null;
    const name = row.name || row.entrants.map((entrant) => entrant.name).join(' – ');
    return { name, ownerId: row.ownerId, shown: !row.hidden };
  },
  async picture(db, hash) {
    const row = await db.picture.findUnique({ where: { hash }, select: { uploaderId: true, hidden: true } });
    return row && { name: hash.slice(0, 12), ownerId: row.uploaderId, shown: !row.hidden };
  },
  async user(db, id) {
    const row = await db.user.findUnique({ where: { id }, select: { name: true, suspension: true } });
    return row && { name: row.name, ownerId: id, shown: row.suspension === null };
  },
};

/** Finds it whether it is hidden or not. */
export async function findTarget<Kind extends TargetKind>(
  db: Database,
  { kind, id }: Target<Kind>,
): Promise<(NamedTarget<Kind> & Facts) | null> {
  const facts = await FINDERS[kind](db, id);
  return facts && { ...facts, kind, id, name: facts.name.trim() || id };
}

/** A match's link leads to its tournament. */
export async function findByLink(db: Database, link: string): Promise<Target<HideableKind> | null> {
  const read = readLink(link);
  if (!read) return null;
  if (read.kind !== 'match') return findTarget(db, { kind: read.kind, id: readVersionCode(read.id).id });
  const id = await tournamentOfMatch(db, read.id);
  return id ? { kind: 'tournament', id } : null;
}
