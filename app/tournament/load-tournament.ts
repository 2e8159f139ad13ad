import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { notShown } from '@/lib/server/admin/not-shown';
import { currentAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { accessTo } from '@/lib/server/tournaments/access';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { getTournament } from '@/lib/server/tournaments/get-tournament';
import type { Access } from '@/lib/tournament/roles';
import type { TournamentView } from '@/lib/tournament/views';

export type Query = Record<string, string | string[] | undefined>;

export interface IdPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<Query>;
}

/** Read once for the layout and the page. `now` is when. */
export const loadTournament = cache(
  async (id: string): Promise<{ view: TournamentView; access: Access; now: number }> => {
    const { db } = services();
    const evenHidden = (await currentAdmin()) !== null;
    const view = (await getTournament(db, id, { evenHidden })) ?? (await notShown({ kind: 'tournament', id }));
    if (view.standalone) redirect(`/match/${view.matches[0]?.id ?? notFound()}`);
    return { view, access: await accessTo(db, id, await currentVisitor()), now: Date.now() };
  },
);

/** A whole number from the query, or undefined. */
export function countIn(query: Query, name: string): number | undefined {
  const value = query[name];
  return typeof value === 'string' && /^\d{1,7}$/.test(value) ? Number(value) : undefined;
}
