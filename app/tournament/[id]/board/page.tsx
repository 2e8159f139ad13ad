import type { ReactNode } from 'react';
import { StaffBoard } from '@/components/tournament/staff-board';
import { may } from '@/lib/tournament/roles';
import { loadTournament, type IdPageProps } from '../../load-tournament';

export default async function BoardPage({ params }: IdPageProps): Promise<ReactNode> {
  const { view, access, now } = await loadTournament((await params).id);
  return <StaffBoard view={view} now={now} mayFeature={may(access, 'feature')} />;
}
