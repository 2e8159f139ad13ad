import type { ReactNode } from 'react';
import { BuilderLink } from '@/components/overlay/builder-link';
import { BracketView } from '@/components/tournament/bracket-view';
import { CaptainCorner } from '@/components/tournament/captain-corner';
import { ChampionBanner } from '@/components/tournament/champion-banner';
import { GroupTables } from '@/components/tournament/group-tables';
import { NextMatches } from '@/components/tournament/next-matches';
import { SetupPanel } from '@/components/tournament/setup-panel';
import { SpoilerSwitch } from '@/components/tournament/spoiler-switch';
import { nextMatchesOf } from '@/lib/server/matches/next-matches';
import { currentUser } from '@/lib/server/accounts/current-user';
import { services } from '@/lib/server/services';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { tournamentWithoutSpoilers } from '@/lib/tournament/spoilers';
import { countIn, loadTournament, type IdPageProps } from '../load-tournament';

export default async function TournamentPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const { view: whole, access } = await loadTournament((await params).id);
  const query = await searchParams;
  const own = whole.entrants.find(({ id }) => id === access.entrantId);
  const corner = own && <CaptainCorner tournamentId={whole.id} name={own.name} mayLeave={whole.status === 'setup'} />;
  if (whole.status === 'setup') {
    return (
      <>
        <SetupPanel view={whole} access={access} userName={(await currentUser())?.name ?? null} />
        {corner}
      </>
    );
  }

  const hidden = query.spoilers === 'hide';
  const view = hidden ? tournamentWithoutSpoilers(whole) : whole;
  const next = own && !hidden ? await nextMatchesOf(services().db, await currentVisitor(), view.id) : [];
  const lens = { hidden, followed: typeof query.entrant === 'string' ? query.entrant : access.entrantId };
  const groups = (
    <GroupTables view={view} lens={lens} group={countIn(query, 'group')} round={countIn(query, 'round')} />
  );
  const groupsLead = view.matches.some(({ group, status }) => group !== null && status !== 'finished');
  return (
    <>
      <NextMatches matches={next} />
      {!hidden && <ChampionBanner view={view} />}
      <SpoilerSwitch path={`/tournament/${view.id}`} hidden={hidden}>
        {!hidden && <BuilderLink kind="tournament" id={view.id} />}
      </SpoilerSwitch>
      {groupsLead && groups}
      <BracketView view={view} lens={lens} part={countIn(query, 'part')} />
      {!groupsLead && groups}
      {view.status === 'running' && corner}
    </>
  );
}
