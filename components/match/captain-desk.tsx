'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ConfirmButton } from '@/components/tournament/confirm-button';
import { RequestForm } from '@/components/tournament/request-form';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { MAX_NOTE_LENGTH } from '@/lib/tournament/limits';
import { distinct, offerOf } from '@/lib/tournament/offer';
import { dueDraft, type Game } from '@/lib/tournament/series';
import { otherSlot, type Slot } from '@/lib/tournament/slot';
import { OPEN_STATUSES, type MatchView } from '@/lib/tournament/views';
import { EnterDraftButton } from './enter-draft-button';
import { BLANK_GAME, GameFields, gameForm, gameInput } from './game-fields';
import { GameLine } from './game-line';
import { useMatchRequest } from './use-match-request';
import { useSideNames } from './use-side-names';

interface DeskProps {
  view: MatchView;
  slot: Slot;
}

/** The one thing that a captain has to do next. */
export function CaptainDesk({ view, slot }: DeskProps): ReactNode {
  const t = useTranslations('match.captain');
  const { busy, problem, run } = useMatchRequest(view.id);
  if (!OPEN_STATUSES.includes(view.status)) return null;
  const kind = dueDraft(view);
  const chooses = view.rules.hostRule === 'choice' && view.favourite === slot;
  return (
    <Panel
      title={kind ? t('draftTitle', { kind }) : t('gameTitle', { number: view.games.length + 1 })}
      className="border-gold/70"
    >
      <div className="grid gap-4">
        {!view.host && !chooses && kind && <p>{t('awaitHost')}</p>}
        {!view.host && chooses && (
          <div className="flex flex-wrap items-center gap-3">
            <p className="w-full">{t('chooseHost')}</p>
            {[slot, otherSlot(slot)].map((host) => (
              <Button key={host} variant="primary" disabled={busy} onClick={() => run({ type: 'choose-host', host })}>
                {t(host === slot ? 'beHost' : 'beGuest')}
              </Button>
            ))}
          </div>
        )}
        {view.host && kind && (
          <div className="flex flex-wrap items-center gap-4">
            <EnterDraftButton matchId={view.id} as="captain" variant="primary" size="lg">
              {t('enter', { kind })}
            </EnterDraftButton>
            <p className="text-sm text-muted">{t('enterHint', { side: view.host === slot ? 'host' : 'guest' })}</p>
          </div>
        )}
        {!kind && <NextGame key={view.revision} view={view} slot={slot} />}
        <div className="flex flex-wrap justify-end gap-3 border-t pt-3">
          {problem}
          <ConfirmButton
            size="sm"
            variant="ghost"
            disabled={busy}
            warning={t('concedeWarning')}
            onConfirm={() => run({ type: 'concede', revision: view.revision })}
          >
            {t('concede')}
          </ConfirmButton>
        </div>
      </div>
    </Panel>
  );
}

function NextGame({ view, slot }: DeskProps): ReactNode {
  const t = useTranslations('match.captain');
  const names = useSideNames(view);
  const [editing, setEditing] = useState(false);
  const other = otherSlot(slot);
  const [mine, theirs] = [view.claims[slot], view.claims[other]];
  const number = view.games.length + 1;
  if (editing || (!mine && !theirs))
    return <ReportForm view={view} initial={mine ?? theirs} onDone={() => setEditing(false)} />;
  const change = <Button onClick={() => setEditing(true)}>{t(mine ? 'amend' : 'counter')}</Button>;
  return (
    <>
      {view.dispute && (
        <Notice tone="warning" title={t('disputed', { name: names[view.dispute.by] })}>
          {view.dispute.reason && <q className="italic">{view.dispute.reason}</q>} {t('disputedHint')}
        </Notice>
      )}
      {mine && (
        <>
          <p>{t('yourReport', { name: names[other] })}</p>
          <GameLine number={number} game={mine} names={names} />
          <div>{change}</div>
        </>
      )}
      {theirs && (
        <>
          <p>{t('theirReport', { name: names[other] })}</p>
          <GameLine number={number} game={theirs} names={names} />
          <Answer view={view} game={theirs}>
            {!mine && change}
          </Answer>
        </>
      )}
    </>
  );
}

function Answer({
  view: { id, revision, dispute },
  game,
  children,
}: {
  view: MatchView;
  game: Game;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('match.captain');
  const { busy, problem, run } = useMatchRequest(id);
  const [reason, setReason] = useState<string | null>(null);
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="primary"
          disabled={busy}
          onClick={() => run({ type: 'confirm', revision, game: gameInput(gameForm(game)) })}
        >
          {t('confirm')}
        </Button>
        {!dispute && (
          <Button
            variant="danger"
            disabled={busy}
            aria-expanded={reason !== null}
            onClick={() => setReason(reason === null ? '' : null)}
          >
            {t('dispute')}
          </Button>
        )}
        {children}
      </div>
      {reason !== null && (
        <RequestForm busy={busy} onSubmit={() => run({ type: 'dispute', revision, reason }, () => setReason(null))}>
          <TextField
            label={t('reason')}
            hint={t('reasonHint')}
            maxLength={MAX_NOTE_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
          <Button type="submit" className="justify-self-start">
            {t('callReferee')}
          </Button>
        </RequestForm>
      )}
      {problem}
    </>
  );
}

function ReportForm({
  view,
  initial,
  onDone,
}: {
  view: MatchView;
  initial: Game | null;
  onDone: () => void;
}): ReactNode {
  const t = useTranslations('match.captain');
  const { busy, problem, run } = useMatchRequest(view.id);
  const offer = offerOf(view, view.rules);
  const [onlyMap, ...otherMaps] = distinct(offer.map.choices);
  const [game, setGame] = useState(
    initial ? gameForm(initial) : { ...BLANK_GAME, map: onlyMap && otherMaps.length === 0 ? onlyMap.id : '' },
  );
  return (
    <RequestForm
      busy={busy}
      onSubmit={() => run({ type: 'report', revision: view.revision, game: gameInput(game) }, onDone)}
    >
      <GameFields
        offer={offer}
        names={useSideNames(view)}
        teamSize={view.rules.teamSize}
        value={game}
        onChange={setGame}
      />
      {problem}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary">
          {t('report', { number: view.games.length + 1 })}
        </Button>
        {initial && <Button onClick={onDone}>{t('cancel')}</Button>}
      </div>
    </RequestForm>
  );
}
