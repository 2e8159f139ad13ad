import { notFound } from 'next/navigation';
import { csvResponse } from '@/lib/csv';
import { services } from '@/lib/server/services';
import { getStatistics } from '@/lib/server/statistics/get-statistics';
import { statisticsTable } from '@/lib/statistics/table';

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const round = new URL(request.url).searchParams.get('round') || null;
  const statistics = (await getStatistics(services().tournaments, (await params).id, round)) ?? notFound();
  return csvResponse(
    `statistics-${statistics.tournament.id}-${statistics.round ?? 'all'}`,
    statisticsTable(statistics),
  );
}
