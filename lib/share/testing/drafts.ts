import { createTranslator } from 'next-intl';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { preset, Table } from '@/lib/draft/testing/table';
import { openTurns } from '@/lib/draft/turn-order';
import type { Option } from '@/lib/preset/preset';
import share from '@/messages/en/share.json';
import type { Words } from '../words';

export const words: Words = createTranslator({ locale: 'en', messages: share.words });

export const times = (count: number, ...turns: string[]) => Array.from({ length: count }, () => turns).flat();

/** 12 picks, 7 bans and 2 snipes a side. */
export const LONG_FORMAT = [
  ...times(7, 'host ban', 'guest ban'),
  ...times(12, 'host pick', 'guest pick'),
  ...times(2, 'host snipe', 'guest snipe'),
];

interface Played {
  turns: string[];
  options?: readonly Option[];
  name?: string;
  host?: string;
  guest?: string;
  /** How many turns are taken. All, unless given. */
  taken?: number;
}

/** Every turn takes its first legal option. */
export function played({
  turns,
  options = CIVILISATIONS,
  name = 'Test',
  host = 'Ada',
  guest = 'Bo',
  taken = turns.length,
}: Played) {
  const pools = [{ id: 'default', name: 'Default', kind: 'list' as const, options: [...options] }];
  const table = Table.started(preset(turns, '', { name, pools }), { fixedNames: { host, guest } });
  while (table.draft.events.length < taken) {
    const { executor, owner } = openTurns(table.draft)[0]!;
    const control = /reveal/.test(turns[table.draft.events.length]!);
    const option = control ? undefined : table.legal()[0];
    const result = executor === 'none' ? table.serverTurn(option) : table.choose(executor, option!);
    if (result !== 'ok') throw new Error(`${owner}: ${result}`);
  }
  return table;
}
