import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFaultWords } from '@/components/site/use-fault-words';
import { Notice } from '@/components/ui/notice';
import type { Problem, Warning } from '@/lib/preset/problem';

const SHOWN = 12;

export function FindingText({ finding }: { finding: Problem | Warning }): ReactNode {
  const t = useTranslations('rules');
  const faultWords = useFaultWords();
  const phrases = Object.entries(finding.phrases ?? {}).map(([name, phrase]) => [name, faultWords(phrase)]);
  const values = { ...finding.values, ...Object.fromEntries(phrases) };
  return 'code' in finding ? t(`problems.${finding.kind}`, values) : t(`warnings.${finding.kind}`, values);
}

/** A box of problems, or of warnings. Nothing if there are none. */
export function Findings({ findings }: { findings: Problem[] | Warning[] }): ReactNode {
  const t = useTranslations('presets.findings');
  const [first] = findings;
  if (!first) return null;
  const refused = 'code' in first;
  return (
    <Notice
      tone={refused ? 'error' : 'warning'}
      title={t(refused ? 'problems' : 'warnings', { count: findings.length })}
    >
      <ul className={clsx('space-y-1', findings.length > 1 && 'list-disc pl-4')}>
        {findings.slice(0, SHOWN).map((finding, index) => (
          <li key={index}>
            <FindingText finding={finding} />
          </li>
        ))}
      </ul>
      {findings.length > SHOWN && <p className="mt-1">{t('more', { count: findings.length - SHOWN })}</p>}
    </Notice>
  );
}
