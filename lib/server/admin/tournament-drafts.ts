import type { Setup } from '@/lib/draft/log';
import type { Prisma } from '@/prisma/generated/client';

/** Every draft that a match of these tournaments has opened, even one that was replaced. */
export async function draftsOfTournaments(tx: Prisma.TransactionClient, ids: string[]): Promise<string[]> {
  const where = { tournamentId: { in: ids }, type: 'draft-opened' };
  const rows = await tx.happening.findMany({ where, select: { body: true } });
  return rows.map(({ body }) => (JSON.parse(body) as { draftId: string }).draftId);
}

export async function tournamentOfDraft(tx: Prisma.TransactionClient, id: string): Promise<string | null> {
  const row = await tx.draft.findUnique({ where: { id }, select: { setup: true } });
  const setup = row && (JSON.parse(row.setup) as Setup);
  const matchId = setup?.managed && /^\/match\/(\w+)$/.exec(setup.occasion?.href ?? '')?.[1];
  const match = matchId ? await tx.match.findUnique({ where: { id: matchId }, select: { tournamentId: true } }) : null;
  return match?.tournamentId ?? null;
}
