import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { HiddenNotice, ReportLink } from '@/app/report/report-link';
import { CaptainDesk } from '@/components/match/captain-desk';
import { DraftCards } from '@/components/match/draft-cards';
import { GameList } from '@/components/match/game-list';
import { MatchLog } from '@/components/match/match-log';
import { RefereeDesk } from '@/components/match/referee-desk';
import { Scoreboard } from '@/components/match/scoreboard';
import { BuilderLink } from '@/components/overlay/builder-link';
import { CaptainCorner } from '@/components/tournament/captain-corner';
import { DangerPanel } from '@/components/tournament/danger-panel';
import { FeatureButton } from '@/components/tournament/feature-button';
import { LinkOffer } from '@/components/tournament/link-offer';
import { LiveRefresh } from '@/components/tournament/live-refresh';
import { SpoilerSwitch } from '@/components/tournament/spoiler-switch';
import { StaffPanel } from '@/components/tournament/staff-panel';
import { Page } from '@/components/ui/page';
import { notShown } from '@/lib/server/admin/not-shown';
import { currentAdmin } from '@/lib/server/admin/require-admin';
import { tournamentOfMatch } from '@/lib/server/matches/change-match';
import { getMatch, getStoredMatch } from '@/lib/server/matches/get-match';
import { services } from '@/lib/server/services';
import { accessTo } from '@/lib/server/tournaments/access';
import { currentVisitor } from '@/lib/server/tournaments/current-visitor';
import { getTournament } from '@/lib/server/tournaments/get-tournament';
import { may, mayMakeLinks, mayReferee } from '@/lib/tournament/roles';
import { matchWithoutSpoilers } from '@/lib/tournament/spoilers';
import { slotOf, type MatchView } from '@/lib/tournament/views';
import { countIn, type IdPageProps } from '../../tournament/load-tournament';

const loadMatch = cache(async (id: string): Promise<MatchView> => {
  const { db, tournaments } = services();
  const view =
    (await getMatch(tournaments, id)) ??
    ((await currentAdmin()) && (await getStoredMatch(db, id, { evenHidden: true })));
  return view ?? notShown({ kind: 'tournament', id: (await tournamentOfMatch(db, id)) ?? notFound() });
});

export async function generateMetadata({ params }: IdPageProps): Promise<Metadata> {
  const { sides, tournament } = await loadMatch((await params).id);
  const t = await getTranslations('match');
  const title = t('versus', { a: sides.a?.name ?? t('unknownSide'), b: sides.b?.name ?? t('unknownSide') });
  return { title, description: tournament.name || undefined, robots: { index: tournament.listed } };
}

export default async function MatchPage({ params, searchParams }: IdPageProps): Promise<ReactNode> {
  const whole = await loadMatch((await params).id);
  const query = await searchParams;
  const shown = query.spoilers === 'hide' ? (countIn(query, 'games') ?? 0) : null;
  const view = shown === null ? whole : matchWithoutSpoilers(whole, shown);
  const { db } = services();
  const { id: tournamentId, standalone } = view.tournament;
  // Every desk would give the result away.
  const access =
    shown === null ? await accessTo(db, tournamentId, await currentVisitor()) : { staff: null, entrantId: null };
  const slot = slotOf(view, access);
  const own = slot && view.sides[slot];
  const referees = mayReferee(access, [view.sides.a?.id ?? null, view.sides.b?.id ?? null]);
  const staff = standalone && may(access, 'manage') && (await getTournament(db, tournamentId))?.staff;
  // The log can be long, and the desks do not need it.
  const forDesks = { ...view, log: [] };
  return (
    <Page className="gap-6!">
      <HiddenNotice kind="tournament" id={tournamentId} />
      <Scoreboard view={view} own={slot} hidden={shown !== null} />
      <LiveRefresh tournamentId={tournamentId} matchId={view.id} />
      <LinkOffer tournamentId={tournamentId} isCaptain={access.entrantId !== null} />
      {slot && <CaptainDesk view={forDesks} slot={slot} />}
      {referees && <RefereeDesk view={forDesks} makesLinks={mayMakeLinks(access)} />}
      <SpoilerSwitch path={`/match/${view.id}`} hidden={shown !== null}>
        {!standalone && may(access, 'feature') && <FeatureButton matchId={view.id} featured={view.featured} />}
        {shown === null && <BuilderLink kind="match" id={view.id} />}
      </SpoilerSwitch>
      <GameList view={view} shown={shown} />
      <DraftCards view={view} />
      <MatchLog view={view} />
      {own && <CaptainCorner tournamentId={tournamentId} name={own.name} />}
      {staff && (
        <div className="grid items-start gap-6 lg:grid-cols-2">
          <StaffPanel tournamentId={tournamentId} staff={staff} owns={may(access, 'own')} />
          <DangerPanel tournamentId={tournamentId} mayDelete={may(access, 'own')} standalone />
        </div>
      )}
      <ReportLink kind="tournament" id={tournamentId} />
    </Page>
  );
}
