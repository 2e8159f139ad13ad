import { clsx } from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { TurnStrip } from '@/components/preset/turn-strip';
import { useTurnWords } from '@/components/preset/use-turn-words';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { comparePresets } from '@/lib/library/compare';
import { diffLines, type DiffLine } from '@/lib/library/diff-lines';
import { versionCode } from '@/lib/library/version-code';
import type { Preset } from '@/lib/preset/preset';
import { ChangeInWords } from './change-in-words';

interface Version {
  version: number;
  preset: Preset;
}

/** Turns are compared as their sentences, so that whatever is marked as changed also reads differently. */
export function Comparison({ id, before, after }: { id: string; before: Version; after: Version }): ReactNode {
  const t = useTranslations('library.compare');
  const [oldWords, newWords] = [useTurnWords(before.preset), useTurnWords(after.preset)];
  const lines = diffLines(
    before.preset.turns.map((_, index) => oldWords(index)),
    after.preset.turns.map((_, index) => newWords(index)),
  );
  const count = (change: DiffLine['change']): number => lines.filter((line) => line.change === change).length;
  const turnsChanged = count('kept') < lines.length;
  const changes = comparePresets(before.preset, after.preset, useOptionLabel());

  return (
    <>
      {changes.length === 0 && !turnsChanged && <Notice>{t('same')}</Notice>}
      {changes.length > 0 && (
        <Panel title={t('changes')}>
          <ul className="list-disc space-y-2 pl-5 marker:text-gold">
            {changes.map((change, index) => (
              <li key={index}>
                <ChangeInWords change={change} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel
        title={t('turns')}
        description={
          turnsChanged ? t('turnCounts', { added: count('added'), removed: count('removed') }) : t('sameTurns')
        }
      >
        <div className="grid gap-6 md:grid-cols-2">
          {[before, after].map(({ version, preset }, index) => (
            <div key={index} className="min-w-0">
              <Link href={`/preset/${versionCode(id, version)}`} prefetch={false} className="link text-sm">
                {t('version', { version })}
              </Link>
              <TurnStrip small turns={preset.turns} className="mt-2" />
            </div>
          ))}
        </div>
        {turnsChanged && (
          <ol className="mt-6 space-y-px text-sm">
            {lines.map((line, index) => (
              <TurnLine key={index} line={line} />
            ))}
          </ol>
        )}
      </Panel>
    </>
  );
}

const LINE_LOOK = { kept: 'text-muted', added: 'bg-success/10', removed: 'bg-danger/10' };

function TurnLine({ line: { change, text, index } }: { line: DiffLine }): ReactNode {
  const t = useTranslations('library.compare');
  return (
    <li className={clsx('flex gap-2 rounded-xs px-2 py-1', LINE_LOOK[change])}>
      <span className="mt-0.5 w-4 shrink-0 [&>svg]:size-4">
        {change === 'added' && <Plus role="img" aria-label={t('added')} className="text-success" />}
        {change === 'removed' && <Minus role="img" aria-label={t('removed')} className="text-danger" />}
      </span>
      <span className="w-7 shrink-0 text-right tabular-nums">{index + 1}</span>
      <span className={clsx('ml-1 min-w-0', change === 'removed' && 'line-through decoration-danger/60')}>{text}.</span>
    </li>
  );
}
