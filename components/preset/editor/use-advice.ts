import { useMemo } from 'react';
import { type Finding, findingsOf, type Fix, fixFor } from '@/lib/preset/fixes';
import type { Preset } from '@/lib/preset/preset';

/** Each fix is tried out with a whole check. Those further down get theirs as the first are mended. */
const FIXES_TRIED = 20;

export interface Advice {
  finding: Finding;
  fix?: Fix;
}

/** What is wrong with a preset's rules. One that has only been begun is not yet wrong, until a save is `attempted`. */
export function useAdvice(rules: Preset, attempted: boolean): Advice[] {
  return useMemo(() => {
    const findings = findingsOf(rules);
    return findings
      .filter(({ kind }) => (rules.turns.length > 0 ? kind !== 'unnamed' : attempted && kind === 'noTurns'))
      .map((finding, index) => ({ finding, fix: index < FIXES_TRIED ? fixFor(rules, finding, findings) : undefined }));
  }, [rules, attempted]);
}
