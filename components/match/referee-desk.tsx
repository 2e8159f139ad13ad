'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '@/components/tournament/confirm-button';
import { Disclosure } from '@/components/tournament/disclosure';
import { ReissueLink } from '@/components/tournament/reissue-link';
import { RequestForm } from '@/components/tournament/request-form';
import { SaveRow } from '@/components/tournament/save-row';
import { TimeField } from '@/components/tournament/time-field';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { DRAFT_KINDS } from '@/lib/tournament/rules';
import { openDraftId } from '@/lib/tournament/series';
import { otherSlot, SLOTS } from '@/lib/tournament/slot';
import { OPEN_STATUSES, type MatchView } from '@/lib/tournament/views';
import { EnterDraftButton } from './enter-draft-button';
import { gameForm, gameInput } from './game-fields';
import { GameLine } from './game-line';
import { ResultEditor } from './result-editor';
import { useMatchRequest } from './use-match-request';
import { useSideNames } from './use-side-names';

export function RefereeDesk({ view, makesLinks }: { view: MatchView; makesLinks: boolean }): ReactNode {
  const t = useTranslations('match.referee');
  const { status, tournament, sides } = view;
  if (status === 'bye' || status === 'unneeded') return null;
  const isOpen = OPEN_STATUSES.includes(status);
  const hasDrafts = DRAFT_KINDS.some((kind) => view.rules.presets[kind]);
  return (
    <Panel title={t('title')} className="pb-1! sm:pb-3!">
      <Reports view={view} />
      <div className="divide-y border-t">
        {status !== 'pending' && (
          <Disclosure summary={t(view.outcome ? 'correct' : 'enterResult')}>
            <ResultEditor key={view.revision} view={view} />
          </Disclosure>
        )}
        {isOpen && hasDrafts && (
          <Disclosure summary={t('drafts')}>
            <DraftControls view={view} />
          </Disclosure>
        )}
        {status !== 'finished' && (
          <Disclosure summary={t('time')}>
            <ScheduleForm view={view} />
          </Disclosure>
        )}
        {isOpen && makesLinks && (
          <Disclosure summary={t('links')}>
            <div className="flex flex-wrap gap-2">
              {SLOTS.map(
                (slot) =>
                  sides[slot] && (
                    <ReissueLink
                      key={slot}
                      tournamentId={tournament.id}
                      entrant={sides[slot]}
                      path={`/match/${view.id}`}
                    />
                  ),
              )}
            </div>
          </Disclosure>
        )}
      </div>
    </Panel>
  );
}

/** What the captains say of the next game, while they do not agree. */
function Reports({ view }: { view: MatchView }): ReactNode {
  const t = useTranslations('match.referee');
  const names = useSideNames(view);
  const { busy, problem, run } = useMatchRequest(view.id);
  const { claims, dispute, revision } = view;
  const number = view.games.length + 1;
  if (!claims.a && !claims.b) return null;
  return (
    <div className="mb-5 grid gap-3">
      {dispute && (
        <Notice tone="warning" title={t('disputed', { name: names[dispute.by], number })}>
          {dispute.reason && <q className="italic">{dispute.reason}</q>}
        </Notice>
      )}
      {SLOTS.map((slot) => {
        const claim = claims[slot];
        if (!claim) return null;
        const game = gameInput(gameForm(claim));
        const loser = otherSlot(claim.winner);
        return (
          <div key={slot} className="grid gap-2">
            <h3 className="eyebrow">{t('reportOf', { name: names[slot] })}</h3>
            <GameLine number={number} game={claim} names={names} />
            <div className="flex flex-wrap gap-2">
              <Button disabled={busy} onClick={() => run({ type: 'decide', revision, game })}>
                {t('uphold', { name: names[slot] })}
              </Button>
              {!claims[otherSlot(slot)] && (
                <Button
                  disabled={busy}
                  onClick={() => run({ type: 'decide', revision, game: { ...game, winner: loser } })}
                >
                  {t('award', { name: names[loser] })}
                </Button>
              )}
            </div>
          </div>
        );
      })}
      <Button
        variant="ghost"
        size="sm"
        className="justify-self-start"
        disabled={busy}
        onClick={() => run({ type: 'decide', revision, game: null })}
      >
        {t('drop')}
      </Button>
      {problem}
    </div>
  );
}

function DraftControls({ view }: { view: MatchView }): ReactNode {
  const t = useTranslations('match.referee');
  const names = useSideNames(view);
  const { busy, problem, run } = useMatchRequest(view.id);
  return (
    <div className="flex flex-wrap gap-2">
      {openDraftId(view) && (
        <EnterDraftButton matchId={view.id} as="referee" size="sm">
          {t('enterDraft')}
        </EnterDraftButton>
      )}
      {view.status === 'ready' &&
        SLOTS.filter((slot) => slot !== view.host).map((host) => (
          <Button key={host} size="sm" disabled={busy} onClick={() => run({ type: 'choose-host', host })}>
            {t('makeHost', { name: names[host] })}
          </Button>
        ))}
      {DRAFT_KINDS.map((kind) => {
        const draft = view.drafts[kind];
        return (
          draft?.started && (
            <ConfirmButton
              key={kind}
              size="sm"
              disabled={busy}
              warning={t('redraftWarning', { kind })}
              onConfirm={() => run({ type: 'redraft', kind, draftId: draft.id })}
            >
              {t('redraft', { kind })}
            </ConfirmButton>
          )
        );
      })}
      {problem}
    </div>
  );
}

function ScheduleForm({ view }: { view: MatchView }): ReactNode {
  const t = useTranslations('match.referee');
  const { busy, problem, run } = useMatchRequest(view.id);
  const [time, setTime] = useState(view.startsAt);
  const [saved, setSaved] = useState<number | null>();
  return (
    <RequestForm
      busy={busy}
      onSubmit={() => run({ type: 'schedule', time }, () => setSaved(time))}
      className="grid max-w-sm gap-4"
    >
      <TimeField label={t('startsAt')} initial={view.startsAt} onChange={setTime} />
      {problem}
      <SaveRow saved={saved === time} />
    </RequestForm>
  );
}
