'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { CaptainLinks } from '@/components/tournament/captain-links';
import { EntrantFields } from '@/components/tournament/entrant-fields';
import { PlayFields } from '@/components/tournament/play-fields';
import { RequestForm } from '@/components/tournament/request-form';
import { RulesFields } from '@/components/tournament/rules-fields';
import { TimeField } from '@/components/tournament/time-field';
import { useRequest } from '@/components/tournament/use-request';
import { Button, ButtonLink } from '@/components/ui/button';
import { CopyField } from '@/components/ui/copy-field';
import { TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { firstRules, type PresetOption } from '@/lib/tournament/preset-option';
import { pairOf, SLOTS } from '@/lib/tournament/slot';
import type { CaptainLink, MatchOrder } from '@/lib/tournament/tournament-commands';

const BLANK: Omit<MatchOrder, 'rules'> = {
  name: '',
  sides: pairOf(() => ({ name: '', members: [], account: '' })),
  startsAt: null,
  hostRule: 'toss',
  teamSize: 1,
  listed: true,
};

export function NewMatchForm({ presets }: { presets: PresetOption[] }): ReactNode {
  const t = useTranslations('match.create');
  const { busy, problem, send } = useRequest();
  const [order, setOrder] = useState(BLANK);
  const [rules, setRules] = useState(firstRules(presets));
  const [created, setCreated] = useState<{ matchId: string; links: CaptainLink[] }>();

  if (created) {
    const path = `/match/${created.matchId}`;
    return (
      <Panel title={t('created')} description={t('createdHint')} className="max-w-3xl">
        <div className="grid gap-4">
          <CaptainLinks links={created.links} path={path} />
          <CopyField label={t('audienceLink')} value={`${location.origin}${path}`} />
          <ButtonLink href={path} variant="primary" className="justify-self-start">
            {t('open')}
          </ButtonLink>
        </div>
      </Panel>
    );
  }
  return (
    <RequestForm
      busy={busy}
      onSubmit={() =>
        send(
          (actions) => actions.createMatch({ ...order, rules }),
          (reply) => setCreated(reply),
        )
      }
      className="grid gap-6 md:grid-cols-2"
    >
      {SLOTS.map((slot) => (
        <Panel key={slot} title={t('side', { slot })}>
          <div className="grid gap-4">
            <EntrantFields
              value={order.sides[slot]}
              teamSize={order.teamSize}
              withAccount
              onChange={(side) => setOrder({ ...order, sides: { ...order.sides, [slot]: side } })}
            />
          </div>
        </Panel>
      ))}
      <Panel title={t('series')}>
        <div className="grid gap-4">
          <RulesFields value={rules} presets={presets} onChange={setRules} />
        </div>
      </Panel>
      <Panel title={t('occasion')}>
        <div className="grid gap-4">
          <TextField
            label={t('name')}
            maxLength={MAX_NAME_LENGTH}
            value={order.name}
            onChange={({ target }) => setOrder({ ...order, name: target.value })}
          />
          <TimeField label={t('startsAt')} initial={null} onChange={(startsAt) => setOrder({ ...order, startsAt })} />
          <PlayFields value={order} standalone onChange={(change) => setOrder({ ...order, ...change })} />
        </div>
      </Panel>
      <div className="col-span-full grid justify-items-end gap-4">
        {problem}
        <Button type="submit" variant="primary" size="lg" className="max-md:w-full">
          {t('submit')}
        </Button>
      </div>
    </RequestForm>
  );
}
