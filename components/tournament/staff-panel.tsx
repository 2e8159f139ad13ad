'use client';

import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { APPOINTED_ROLES, type AppointedRole } from '@/lib/tournament/roles';
import type { StaffMember } from '@/lib/tournament/views';
import { RequestForm } from './request-form';
import { useRequest } from './use-request';

/** Only the one who `owns` the tournament appoints and removes co-organisers. */
export function StaffPanel({
  tournamentId,
  staff,
  owns,
}: {
  tournamentId: string;
  staff: StaffMember[];
  owns: boolean;
}): ReactNode {
  const t = useTranslations('tournament');
  const { busy, problem, send } = useRequest();
  const [account, setAccount] = useState('');
  const [role, setRole] = useState<AppointedRole>('referee');
  const roles = APPOINTED_ROLES.filter((candidate) => owns || candidate !== 'co-organiser');
  const appoint = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'appoint', account, role }),
      () => setAccount(''),
    );
  return (
    <Panel title={t('staff.title')}>
      <RequestForm busy={busy} onSubmit={appoint}>
        <ul className="divide-y text-sm empty:hidden">
          {staff.map(({ userId, name, role: held }) => (
            <li key={userId} className="flex min-h-11 items-center gap-3">
              <span className="min-w-0 flex-1 font-semibold">{name}</span>
              <span className="text-muted">{t(`roles.${held}`)}</span>
              {roles.some((candidate) => candidate === held) && (
                <Button
                  size="icon"
                  variant="ghost"
                  aria-label={t('staff.remove', { name })}
                  onClick={() => send((actions) => actions.inTournament(tournamentId, { type: 'dismiss', userId }))}
                >
                  <X aria-hidden />
                </Button>
              )}
            </li>
          ))}
        </ul>
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_10rem_auto]">
          <TextField
            label={t('staff.account')}
            required
            value={account}
            onChange={({ target }) => setAccount(target.value)}
          />
          <SelectField
            label={t('staff.role')}
            value={role}
            onChange={({ target }) => setRole(target.value as AppointedRole)}
          >
            {roles.map((candidate) => (
              <option key={candidate} value={candidate}>
                {t(`roles.${candidate}`)}
              </option>
            ))}
          </SelectField>
          <Button type="submit">{t('staff.appoint')}</Button>
        </div>
        <p className="text-xs text-muted">{t(`staff.powers.${role}`)}</p>
        {problem}
      </RequestForm>
    </Panel>
  );
}
