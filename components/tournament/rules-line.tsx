import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { versionCode } from '@/lib/library/version-code';
import { DRAFT_KINDS } from '@/lib/tournament/rules';
import type { RoundRules } from '@/lib/tournament/settings';

/** `linked` leads to each preset's version. */
export function RulesLine({ rules, linked }: { rules: RoundRules; linked?: boolean }): ReactNode {
  const t = useTranslations('tournament');
  const optionLabel = useOptionLabel();
  return (
    <span className="flex flex-wrap gap-x-4 text-sm font-normal text-muted">
      <span>{t('bestOf', { bestOf: rules.bestOf, playAll: `${rules.playAll}` })}</span>
      {rules.firstMap && <span>{t('opensOn', { map: optionLabel(rules.firstMap) })}</span>}
      {DRAFT_KINDS.map((kind) => {
        const pin = rules.presets[kind];
        if (!pin) return null;
        const name = t('pinned', { name: pin.name, version: pin.version });
        return linked ? (
          <Link
            key={kind}
            href={`/preset/${versionCode(pin.presetId, pin.version)}`}
            prefetch={false}
            className="link min-w-0"
          >
            {name}
          </Link>
        ) : (
          <span key={kind} className="min-w-0">
            {name}
          </span>
        );
      })}
    </span>
  );
}
