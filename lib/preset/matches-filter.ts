import { optionLabel } from '@/lib/catalog/option-label';
import type { Option } from './preset';

/** Letters and marks that Unicode does not take apart, as a keyboard without them types them. */
const PLAIN: Record<string, string> = { ł: 'l', ß: 'ss', œ: 'oe', '‘': "'", '’': "'" };

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}łßœ‘’]/gu, (letter) => PLAIN[letter] ?? '');
}

/** Whether every word typed into a filter occurs in the text, whatever the letter case and accents. */
export function matchesFilter(text: string, filter: string): boolean {
  const folded = fold(text);
  return fold(filter)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

/** An option is found by the name that it is shown under, and by its English one. */
export function matchesOption(
  { option, label }: { option: Pick<Option, 'name'>; label: string },
  filter: string,
): boolean {
  return matchesFilter(label, filter) || matchesFilter(optionLabel(option), filter);
}
