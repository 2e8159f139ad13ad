'use client';

import { clsx } from 'clsx';
import { Play, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { Preset } from '@/lib/preset/preset';
import { STUCK_CHECK_MS } from '@/lib/preset/stuck/check-stuck';
import { useTurnWords } from '../use-turn-words';
import { DryRun } from './dry-run';
import type { StuckCheck } from './use-stuck-verdict';

const TONES = { checking: 'info', never: 'success', yes: 'warning', undecided: 'info', failed: 'info' } as const;

interface StuckVerdictProps {
  preset: Preset;
  /** What `useStuckVerdict` gives for that preset. */
  check: StuckCheck;
  className?: string;
}

/** Says whether a preset can get stuck, and shows how. */
export function StuckVerdict({ preset, check, className }: StuckVerdictProps): ReactNode {
  const t = useTranslations('dryRun.verdict');
  const { answer, current, retry } = check;
  const turnWords = useTurnWords(preset);
  const [replaying, setReplaying] = useState(false);
  const verdict = current && answer ? answer.verdict : ({ stuck: 'checking' } as const);
  const title = verdict.stuck === 'yes' ? t('yes', { turn: verdict.turn + 1 }) : t(verdict.stuck);

  function detail(): ReactNode {
    switch (verdict.stuck) {
      case 'checking':
        // Holds the place of a line, so that the page does not jump at every edit.
        return <p aria-hidden className="my-1.5 h-2.5 w-2/3 animate-pulse rounded-full bg-line" />;
      case 'never':
        return t('neverDetail');
      case 'undecided':
        return t('undecidedDetail', { turn: verdict.turn + 1, seconds: STUCK_CHECK_MS / 1000 });
      case 'failed':
        return (
          <>
            {t('failedDetail')}{' '}
            <button type="button" className="link" onClick={retry}>
              {t('retry')}
            </button>
          </>
        );
      case 'yes':
        return (
          <>
            <p>{t('sentence', { sentence: turnWords(verdict.turn) })}</p>
            <p>{t('yesDetail', { choices: verdict.moves.filter(({ option }) => option !== undefined).length })}</p>
            <Button size="sm" className="mt-2" aria-expanded={replaying} onClick={() => setReplaying(!replaying)}>
              {replaying ? <X aria-hidden /> : <Play aria-hidden />}
              {t(replaying ? 'hide' : 'replay')}
            </Button>
          </>
        );
    }
  }

  return (
    <div className={clsx('min-w-0 space-y-3', className)}>
      <Notice tone={TONES[verdict.stuck]} title={title}>
        {detail()}
      </Notice>
      {replaying && answer?.verdict.stuck === 'yes' && (
        <div inert={!current} className={clsx('rounded-sm border p-3', !current && 'opacity-50')}>
          <DryRun preset={answer.preset} moves={answer.verdict.moves} />
        </div>
      )}
    </div>
  );
}
