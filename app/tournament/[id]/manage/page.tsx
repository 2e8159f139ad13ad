import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { DangerPanel } from '@/components/tournament/danger-panel';
import { DetailsPanel } from '@/components/tournament/details-panel';
import { RoundsPanel } from '@/components/tournament/rounds-panel';
import { StaffPanel } from '@/components/tournament/staff-panel';
import { requireUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { usualPresets } from '@/lib/server/tournaments/preset-options';
import { may } from '@/lib/tournament/roles';
import { loadTournament, type IdPageProps } from '../../load-tournament';

export default async function ManagePage({ params }: IdPageProps): Promise<ReactNode> {
  const { view, access } = await loadTournament((await params).id);
  const user = await requireUser(`/tournament/${view.id}/manage`);
  if (!may(access, 'manage')) redirect(`/tournament/${view.id}`);
  const { id, name, description, listed, format, hostRule, teamSize } = view;
  const owns = may(access, 'own');
  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <div className="grid min-w-0 gap-6">
        <RoundsPanel
          tournamentId={id}
          rules={view.rules}
          rounds={view.rounds}
          presets={await usualPresets(services().db, user.id)}
        />
        <StaffPanel tournamentId={id} staff={view.staff} owns={owns} />
      </div>
      <div className="grid min-w-0 gap-6">
        <DetailsPanel
          tournamentId={id}
          details={{ name, description, listed, format, hostRule, teamSize }}
          started={view.status !== 'setup'}
        />
        <DangerPanel tournamentId={id} mayUnstart={view.status === 'running'} mayDelete={owns} />
      </div>
    </div>
  );
}
