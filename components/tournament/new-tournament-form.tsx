'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import { firstRules, type PresetOption } from '@/lib/tournament/preset-option';
import type { TournamentDetails } from '@/lib/tournament/tournament-commands';
import { DetailsFields } from './details-fields';
import { RequestForm } from './request-form';
import { RulesFields } from './rules-fields';
import { useRequest } from './use-request';

const BLANK: TournamentDetails = {
  name: '',
  description: '',
  format: DEFAULT_FORMAT,
  hostRule: 'seed',
  teamSize: 1,
  listed: true,
};

export function NewTournamentForm({ presets }: { presets: PresetOption[] }): ReactNode {
  const t = useTranslations('tournament.create');
  const router = useRouter();
  const { busy, problem, send } = useRequest();
  const [details, setDetails] = useState(BLANK);
  const [rules, setRules] = useState(firstRules(presets));
  const [created, setCreated] = useState(false);
  const create = (): void =>
    send(
      (actions) => actions.createTournament({ ...details, rules }),
      ({ tournamentId }) => {
        setCreated(true);
        router.push(`/tournament/${tournamentId}`);
      },
    );
  return (
    <RequestForm busy={busy || created} onSubmit={create} className="grid items-start gap-6 lg:grid-cols-2">
      <Panel title={t('event')}>
        <div className="grid gap-4">
          <DetailsFields value={details} onChange={setDetails} />
        </div>
      </Panel>
      <div className="grid min-w-0 gap-6">
        <Panel title={t('matches')} description={t('matchesHint')}>
          <div className="grid gap-4">
            <RulesFields value={rules} presets={presets} onChange={setRules} />
          </div>
        </Panel>
        {problem}
        <Button type="submit" variant="primary" size="lg">
          {t('submit')}
        </Button>
      </div>
    </RequestForm>
  );
}
