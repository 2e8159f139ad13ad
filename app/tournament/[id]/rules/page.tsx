import type { ReactNode } from 'react';
import { RulesSheet } from '@/components/tournament/rules-sheet';
import { loadTournament, type IdPageProps } from '../../load-tournament';

export default async function RulesPage({ params }: IdPageProps): Promise<ReactNode> {
  return <RulesSheet view={(await loadTournament((await params).id)).view} />;
}
