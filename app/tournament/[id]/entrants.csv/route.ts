import { notFound } from 'next/navigation';
import { csvResponse } from '@/lib/csv';
import { services } from '@/lib/server/services';
import { getTournament } from '@/lib/server/tournaments/get-tournament';
import { entrantRows } from '@/lib/tournament/entrant-list';
import type { IdPageProps } from '../../load-tournament';

export async function GET(_request: Request, { params }: Pick<IdPageProps, 'params'>): Promise<Response> {
  const view = (await getTournament(services().db, (await params).id)) ?? notFound();
  return csvResponse(`entrants-${view.id}`, entrantRows(view.entrants));
}
