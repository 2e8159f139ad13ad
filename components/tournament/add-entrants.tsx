'use client';

import { Upload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { TextAreaField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { MAX_BODY_BYTES } from '@/lib/limits';
import { decodeText } from '@/lib/text-file';
import { readEntrantList, type ListProblem } from '@/lib/tournament/entrant-list';
import { RequestForm } from './request-form';
import { useRequest } from './use-request';

const MAX_PROBLEMS_SHOWN = 20;

/** A file is put in the box, where it can be mended, and what will be added is shown first. */
export function AddEntrants({ tournamentId }: { tournamentId: string }): ReactNode {
  const t = useTranslations('tournament.list');
  const { busy, problem, send } = useRequest();
  const [text, setText] = useState('');
  const [fileProblem, setFileProblem] = useState<ListProblem>();
  const list = useMemo(() => (text.trim() ? readEntrantList(text) : null), [text]);
  const problems = fileProblem ? [fileProblem] : list && !list.ok ? list.problems : [];
  const entrants = list?.ok ? list.entrants : [];

  function show(typed: string, fault?: ListProblem): void {
    setFileProblem(fault);
    if (!fault) setText(typed);
  }
  async function open(file: File): Promise<void> {
    if (file.size > MAX_BODY_BYTES) return show('', { problem: 'too-large' });
    const content = decodeText(new Uint8Array(await file.arrayBuffer()));
    const read = readEntrantList(content);
    show(
      content,
      read.ok ? undefined : read.problems.find((fault) => fault.problem === 'not-text' || fault.problem === 'empty'),
    );
  }
  const add = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'add-entrants', entrants }),
      () => show(''),
    );
  return (
    <Panel title={t('title')}>
      <RequestForm busy={busy} onSubmit={add}>
        <TextAreaField
          label={t('label')}
          hint={t('hint')}
          rows={8}
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => show(target.value)}
        />
        <label className={buttonClass({ className: 'cursor-pointer justify-self-start focus-within:outline-2' })}>
          <Upload aria-hidden />
          {t('file')}
          <input
            type="file"
            accept=".csv,.tsv,.txt,text/csv,text/plain"
            className="sr-only"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) void open(file).finally(() => (target.value = ''));
            }}
          />
        </label>
        {problems.length > 0 && (
          <Notice tone="error">
            <ul className="space-y-1">
              {problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ problem: kind, ...values }, index) => (
                <li key={index}>{t(`problem.${kind}`, values)}</li>
              ))}
              {problems.length > MAX_PROBLEMS_SHOWN && (
                <li>{t('moreProblems', { count: problems.length - MAX_PROBLEMS_SHOWN })}</li>
              )}
            </ul>
          </Notice>
        )}
        {list?.ok && list.skipped.length > 0 && <Notice>{t('skipped', { rows: list.skipped.join(' / ') })}</Notice>}
        {entrants.length > 0 && (
          <ol
            aria-label={t('preview')}
            tabIndex={0}
            className="max-h-56 list-decimal overflow-y-auto rounded-sm border py-2 pr-3 pl-11 text-sm/6 marker:text-muted"
          >
            {entrants.map(({ name, members }) => (
              <li key={name}>
                {name} <span className="text-muted">{members.join(' · ')}</span>
              </li>
            ))}
          </ol>
        )}
        {problem}
        <Button type="submit" variant="primary" disabled={entrants.length === 0}>
          {t('add', { count: entrants.length })}
        </Button>
      </RequestForm>
    </Panel>
  );
}
