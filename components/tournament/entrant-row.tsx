import { ArrowDown, ArrowUp, Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { may, mayMakeLinks } from '@/lib/tournament/roles';
import type { EntrantInput, TournamentCommand } from '@/lib/tournament/tournament-commands';
import type { EntrantView } from '@/lib/tournament/views';
import { ConfirmButton } from './confirm-button';
import { EntrantFields } from './entrant-fields';
import type { EntrantTableProps } from './entrant-table';
import { lensQuery } from './match-card';
import { ReissueLink } from './reissue-link';
import { RequestForm } from './request-form';
import { SaveRow } from './save-row';
import { useRequest } from './use-request';

interface EntrantRowProps extends Omit<EntrantTableProps, 'entrants'> {
  entrant: EntrantView;
  count: number;
  onMove: (seed: number) => void;
}

export function EntrantRow(props: EntrantRowProps): ReactNode {
  const t = useTranslations('tournament.entrants');
  const { tournamentId, status, access, entrant, count, onMove } = props;
  const { id, name, seed, members, captain, account } = entrant;
  const hidden = useSearchParams().get('spoilers') === 'hide';
  const [editing, setEditing] = useState(false);
  const isStaff = mayMakeLinks(access);
  const path = `/tournament/${tournamentId}`;
  const arrow = (to: number, label: string, icon: ReactNode): ReactNode => (
    <Button size="icon" variant="ghost" aria-label={label} disabled={to < 1 || to > count} onClick={() => onMove(to)}>
      {icon}
    </Button>
  );
  return (
    <li className="py-1.5">
      <div className="flex min-h-10 items-center gap-1">
        <span className="w-9 shrink-0 font-bold text-gold tabular-nums">{seed}</span>{' '}
        <div className="min-w-0 flex-1">
          <p className="font-semibold">
            {status === 'setup' ? (
              name
            ) : (
              <Link
                href={`${path}${lensQuery({ hidden, followed: id })}`}
                prefetch={false}
                className="hover:text-gold hover:underline"
              >
                {name}
              </Link>
            )}
          </p>
          <p className="flex flex-wrap gap-x-3 text-xs text-muted">
            {members.length > 0 && <span className="min-w-0">{members.join(' · ')}</span>}
            {entrant.withdrawn && !hidden && <span className="text-danger">{t('withdrawn')}</span>}
            {isStaff && <span>{account ? t('signsInAs', { account }) : t('captain', { captain })}</span>}
          </p>
        </div>
        {may(access, 'manage') && status === 'setup' && (
          <>
            {arrow(seed - 1, t('up', { name }), <ArrowUp aria-hidden />)}
            {arrow(seed + 1, t('down', { name }), <ArrowDown aria-hidden />)}
          </>
        )}
        {isStaff && (
          <Button
            size="icon"
            variant="ghost"
            aria-label={t('edit', { name })}
            aria-expanded={editing}
            onClick={() => setEditing(!editing)}
          >
            <Pencil aria-hidden />
          </Button>
        )}
      </div>
      {editing && <EntrantEditor {...props} />}
    </li>
  );
}

function EntrantEditor({ tournamentId, status, teamSize, access, entrant, count, onMove }: EntrantRowProps): ReactNode {
  const t = useTranslations('tournament.entrants');
  const { busy, problem, send } = useRequest();
  const { id: entrantId, name, members, withdrawn } = entrant;
  // Only what was typed is kept here, so that saving a new name cannot undo a captain's arrival in the meantime.
  const [typed, setTyped] = useState<Partial<EntrantInput>>({});
  const [saved, setSaved] = useState<typeof typed>();
  const [seed, setSeed] = useState(entrant.seed);
  const stored = { name, members, account: entrant.account ?? '' };
  const value = { ...stored, ...typed };
  const manages = may(access, 'manage');
  const run = (command: TournamentCommand, then?: () => void): void =>
    send((actions) => actions.inTournament(tournamentId, command), then);
  return (
    <div className="my-2 grid gap-4 rounded-sm border p-4">
      {manages && (
        <RequestForm
          busy={busy}
          onSubmit={() => run({ type: 'edit-entrant', entrantId, entrant: value }, () => setSaved(typed))}
        >
          <EntrantFields
            value={value}
            teamSize={teamSize}
            withAccount
            onChange={({ account, ...rest }) => setTyped(account === stored.account ? rest : { ...rest, account })}
          />
          <SaveRow saved={saved === typed} />
        </RequestForm>
      )}
      {manages && status === 'setup' && (
        <RequestForm busy={busy} onSubmit={() => onMove(seed)} className="flex items-end gap-2">
          <TextField
            type="number"
            label={t('seed')}
            className="w-24"
            required
            min={1}
            max={count}
            defaultValue={seed}
            onChange={({ target }) => setSeed(target.valueAsNumber)}
          />
          <Button type="submit">{t('move')}</Button>
        </RequestForm>
      )}
      <div className="flex flex-wrap gap-2">
        <ReissueLink tournamentId={tournamentId} entrant={entrant} path={`/tournament/${tournamentId}`} />
        {manages && status === 'setup' && (
          <ConfirmButton
            size="sm"
            variant="danger"
            disabled={busy}
            warning={t('removeWarning', { name })}
            onConfirm={() => run({ type: 'remove-entrant', entrantId })}
          >
            {t('remove')}
          </ConfirmButton>
        )}
        {manages && status === 'running' && (
          <ConfirmButton
            size="sm"
            disabled={busy}
            warning={t(withdrawn ? 'reinstateWarning' : 'withdrawWarning', { name })}
            onConfirm={() => run({ type: 'withdraw', entrantId, withdrawn: !withdrawn })}
          >
            {t(withdrawn ? 'reinstate' : 'withdraw')}
          </ConfirmButton>
        )}
        {problem}
      </div>
    </div>
  );
}
