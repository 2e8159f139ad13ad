import { randomInt } from 'node:crypto';
import { nameKey } from '@/lib/account/credentials';
import { MAX_ENTRANTS } from '@/lib/tournament/limits';
import { refuse, type Refusal, type Refused, type Reply } from '@/lib/tournament/refusal';
import type { CommandOf, EntrantInput } from '@/lib/tournament/tournament-commands';
import { OPEN_STATUSES } from '@/lib/tournament/views';
import type { Entrant } from '@/prisma/generated/client';
import { recuse } from '../matches/open-drafts';
import { advance, forfeitIfWithdrawn, loadWithdrawn } from './advance';
import { replaceCaptain } from './captains';
import type { Change } from './change';
import { inPieces } from './in-pieces';
import { newId } from './new-id';

type Checked = Pick<Entrant, 'name' | 'nameKey' | 'members' | 'userId'>;

/** The most names that a refusal lists. */
const MAX_NAMED = 20;

/** All of them are added, at the end of the seeding, or none. */
export async function addEntrants(change: Change, { entrants }: CommandOf<'add-entrants'>): Promise<Reply> {
  const { tournament } = change;
  if (tournament.status !== 'setup') return refuse('already-started');
  const count = tournament.seeding.length + entrants.length;
  if (count > MAX_ENTRANTS) return refuse('too-many-entrants', { count, limit: MAX_ENTRANTS });
  const checked = await check(change, entrants);
  if (!checked.ok) return checked;

  const rows = checked.rows.map((row) => ({ ...row, id: newId(), holder: newId(), tournamentId: tournament.id }));
  tournament.seeding = [...tournament.seeding, ...rows.map(({ id }) => id)];
  change.write((tx) => inPieces(rows, (data) => tx.entrant.createMany({ data })));
  return { ok: true };
}

export async function signUp(change: Change, { name, members }: CommandOf<'sign-up'>): Promise<Reply> {
  const { db, tournament, visitor, access } = change;
  const user = visitor.userId && (await db.user.findUnique({ where: { id: visitor.userId }, select: { name: true } }));
  if (!user) return refuse('sign-in-first');
  if (!tournament.signUpsOpen) return refuse('sign-ups-closed');
  if (access.entrantId) return refuse('already-captain', { names: user.name, count: 1 });
  return addEntrants(change, { type: 'add-entrants', entrants: [{ name, members, account: user.name }] });
}

/** Naming another account makes its owner the captain, and locks the earlier captain out. */
export async function editEntrant(change: Change, entrant: Entrant, input: EntrantInput): Promise<Reply> {
  const checked = await check(change, [input], entrant.id);
  if (!checked.ok) return checked;
  const [data] = checked.rows;
  if (data?.userId !== entrant.userId) await replaceCaptain(change, entrant);
  if (data?.userId) await recuse(change, data.userId, entrant.id);
  change.write((tx) => tx.entrant.updateMany({ where: { id: entrant.id }, data: { ...data } }));
  return { ok: true };
}

export async function removeEntrant(change: Change, { id }: Entrant): Promise<Reply> {
  const { tournament } = change;
  if (tournament.status !== 'setup') return refuse('already-started');
  tournament.seeding = tournament.seeding.filter((other) => other !== id);
  change.write((tx) => tx.entrant.deleteMany({ where: { id } }));
  return { ok: true };
}

/** Whoever has withdrawn forfeits every match that is open or opens later. Taking it back leaves those forfeits. */
export async function withdraw(change: Change, entrant: Entrant, withdrawn: boolean): Promise<Reply> {
  const { id } = entrant;
  const { db, tournament } = change;
  if (tournament.status !== 'running')
    return refuse(tournament.status === 'setup' ? 'not-started' : 'already-finished');
  if (entrant.withdrawn === withdrawn) return { ok: true };
  const open = { tournamentId: tournament.id, status: { in: OPEN_STATUSES } };
  const inGroups = (await db.match.count({ where: { ...open, groupNumber: { not: null } } })) > 0;
  const leftGroups = inGroups ? withdrawn : entrant.leftGroups;
  change.write((tx) => tx.entrant.updateMany({ where: { id }, data: { withdrawn, leftGroups } }));
  change.log({ type: withdrawn ? 'withdrew' : 'reinstated', entrantId: id }, { byStaff: true });
  if (!withdrawn) return { ok: true };

  const gone = await loadWithdrawn(change);
  gone.all.add(id);
  if (leftGroups) gone.fromGroups.add(id);
  const rows = await db.match.findMany({ where: { ...open, OR: [{ aId: id }, { bId: id }] } });
  const forfeited = rows.map((row) => change.open(row)).filter((match) => forfeitIfWithdrawn(change, match, gone));
  if (forfeited.length > 0) await advance(change, forfeited, gone);
  return { ok: true };
}

/** Whoever is not in `order`, having signed up meanwhile, comes last. */
export async function seed({ tournament }: Change, order: string[]): Promise<Reply> {
  if (tournament.status !== 'setup') return refuse('already-started');
  const present = new Set(tournament.seeding);
  tournament.seeding = [...new Set([...order.filter((id) => present.has(id)), ...tournament.seeding])];
  return { ok: true };
}

export function shuffle(change: Change): Promise<Reply> {
  const hat = [...change.tournament.seeding];
  return seed(
    change,
    change.tournament.seeding.flatMap(() => hat.splice(randomInt(hat.length), 1)),
  );
}

async function check(
  { db, tournament }: Change,
  inputs: EntrantInput[],
  exceptId?: string,
): Promise<Reply<{ rows: Checked[] }>> {
  const others = await db.entrant.findMany({
    where: { tournamentId: tournament.id, id: { not: exceptId } },
    select: { nameKey: true, userId: true },
  });
  const accountKeys = inputs.flatMap(({ account }) => (account ? nameKey(account) : []));
  const users = await db.user.findMany({
    where: { nameKey: { in: accountKeys } },
    select: { id: true, nameKey: true },
  });
  const userIds = new Map(users.map((user) => [user.nameKey, user.id]));

  const names = new Set(others.map((other) => other.nameKey));
  const captains = new Set(others.map((other) => other.userId));
  const faults: Partial<Record<Refusal, string[]>> = {};
  const rows = inputs.map(({ name, members, account }) => {
    const row = {
      name,
      nameKey: nameKey(name),
      members: JSON.stringify(members),
      userId: userIds.get(nameKey(account)) ?? null,
    };
    if (names.has(row.nameKey)) (faults['duplicate-names'] ??= []).push(name);
    if (account && !row.userId) (faults['unknown-accounts'] ??= []).push(account);
    if (row.userId && captains.has(row.userId)) (faults['already-captain'] ??= []).push(account);
    names.add(row.nameKey);
    captains.add(row.userId);
    return row;
  });
  const [fault] = Object.entries(faults);
  return fault ? naming(fault[0] as Refusal, fault[1]) : { ok: true, rows };
}

function naming(refusal: Refusal, names: string[]): Refused {
  const listed = names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), '…'] : names;
  return refuse(refusal, { names: listed.join(', '), count: names.length });
}
