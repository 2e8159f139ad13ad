'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { CheckboxField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { rulesForm, type PresetOption } from '@/lib/tournament/preset-option';
import type { RoundRules } from '@/lib/tournament/settings';
import type { TournamentCommand } from '@/lib/tournament/tournament-commands';
import type { RoundView } from '@/lib/tournament/views';
import { Disclosure } from './disclosure';
import { LocalTime } from './local-time';
import { RequestForm } from './request-form';
import { RulesFields } from './rules-fields';
import { RulesLine } from './rules-line';
import { SaveRow } from './save-row';
import { TimeField } from './time-field';
import { useRequest } from './use-request';
import { useRoundName } from './use-round-name';

interface RoundsProps {
  tournamentId: string;
  rules: RoundRules;
  presets: PresetOption[];
}

export function RoundsPanel({ rounds, ...props }: RoundsProps & { rounds: RoundView[] }): ReactNode {
  const t = useTranslations('tournament.rounds');
  const roundName = useRoundName();
  return (
    <Panel title={t('title')} description={t('description')}>
      <div className="divide-y">
        <Disclosure
          summary={
            <>
              {t('usual')} <RulesLine rules={props.rules} />
            </>
          }
        >
          <RoundForm {...props} label={t('usual')} />
        </Disclosure>
        {rounds.map((round) => (
          <Disclosure
            key={round.key}
            summary={
              <>
                <span className="flex flex-wrap justify-between gap-x-4">
                  {roundName(round)}{' '}
                  <span className="text-sm font-normal">
                    {round.startsAt !== null && <LocalTime time={round.startsAt} />}
                  </span>
                </span>
                {round.hasOwnRules && <RulesLine rules={round.rules} />}
              </>
            }
          >
            <RoundForm {...props} round={round} label={roundName(round)} />
          </Disclosure>
        ))}
      </div>
    </Panel>
  );
}

/** Without a round, it sets the usual rules. */
function RoundForm({
  tournamentId,
  presets,
  round,
  label,
  ...usual
}: RoundsProps & { round?: RoundView; label: string }): ReactNode {
  const t = useTranslations('tournament.rounds');
  const { busy, problem, send } = useRequest();
  const [form, setForm] = useState({
    rules: rulesForm(round?.rules ?? usual.rules),
    own: round?.hasOwnRules ?? true,
    startsAt: round?.startsAt ?? null,
  });
  const [saved, setSaved] = useState<typeof form>();
  const { rules, own, startsAt } = form;
  const command: TournamentCommand = round
    ? { type: 'set-round', round: round.key, rules: own ? rules : null, startsAt }
    : { type: 'set-rules', rules };
  return (
    <RequestForm
      label={label}
      busy={busy}
      onSubmit={() =>
        send(
          (actions) => actions.inTournament(tournamentId, command),
          () => setSaved(form),
        )
      }
    >
      {round && (
        <>
          <TimeField
            label={t('startsAt')}
            initial={round.startsAt}
            onChange={(time) => setForm({ ...form, startsAt: time })}
          />
          <CheckboxField
            label={t('own')}
            checked={own}
            onChange={({ target }) => setForm({ ...form, own: target.checked })}
          />
        </>
      )}
      {own && (
        <RulesFields value={rules} presets={presets} onChange={(changed) => setForm({ ...form, rules: changed })} />
      )}
      {problem}
      <SaveRow saved={saved === form} />
    </RequestForm>
  );
}
