import { optionLabel } from '@/lib/catalog/option-label';
import type { Cell } from '@/lib/csv';
import { DRAFT_KINDS } from '@/lib/tournament/rules';
import { rateOf, RATES, type Statistics } from './statistics';

const COUNTS = ['offered', 'picked', 'banned', 'sniped', 'played', 'decided', 'won'] as const;

/** The rows of the CSV export. Its headings are the API's field names, so that they are the same in every language. */
export function statisticsTable(statistics: Statistics): Cell[][] {
  const rows = DRAFT_KINDS.flatMap((kind) =>
    statistics[kind].options.map((counts) => [
      kind,
      statistics.round ?? 'all',
      counts.option.id,
      optionLabel(counts.option),
      ...COUNTS.map((field) => counts[field]),
      ...RATES.map((rate) => rateOf(counts, rate)).map((value) => value && Number(value.toFixed(4))),
    ]),
  );
  return [['kind', 'round', 'id', 'name', ...COUNTS, ...RATES.map((rate) => `${rate}Rate`)], ...rows];
}
