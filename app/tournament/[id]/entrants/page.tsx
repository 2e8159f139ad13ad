import type { ReactNode } from 'react';
import { AddEntrants } from '@/components/tournament/add-entrants';
import { EntrantTable } from '@/components/tournament/entrant-table';
import { may } from '@/lib/tournament/roles';
import { loadTournament, type IdPageProps } from '../../load-tournament';

export default async function EntrantsPage({ params }: IdPageProps): Promise<ReactNode> {
  const { view, access } = await loadTournament((await params).id);
  const adds = may(access, 'manage') && view.status === 'setup';
  return (
    <div className={adds ? 'grid items-start gap-6 lg:grid-cols-[26rem_1fr]' : 'max-w-4xl'}>
      {adds && <AddEntrants tournamentId={view.id} />}
      <EntrantTable
        tournamentId={view.id}
        status={view.status}
        teamSize={view.teamSize}
        entrants={view.entrants}
        access={access}
      />
    </div>
  );
}
