import type { Pictured } from '@/lib/art/picture-source';
import type { Choices } from '@/lib/library/rates';
import type { Choice, DraftKind } from '@/lib/tournament/rules';
import type { Series } from '@/lib/tournament/series';
import { otherSlot, SLOTS } from '@/lib/tournament/slot';
import { rateOf, type KindStatistics, type OptionCounts } from './statistics';

export interface CountedDraft {
  choices: Choices;
  /** Drafts with the same options may share one list, which is then read once. */
  offered: readonly Pictured[];
}

const FIELDS = { pick: 'picked', ban: 'banned', snipe: 'sniped' } as const;
const NOTHING = { offered: 0, picked: 0, banned: 0, sniped: 0, played: 0, decided: 0, won: 0 };

/** Adds up the maps, or the civilisations, of one match after another. */
export class Tally {
  private readonly counts = new Map<string, OptionCounts>();
  private readonly offers = new Map<CountedDraft['offered'], number>();
  private games = 0;

  constructor(private readonly kind: DraftKind) {}

  /** `draft` is the series' draft of this kind, if that counts. */
  add(series: Series, draft: CountedDraft | undefined): void {
    if (draft) this.addDraft(draft);
    if (this.kind === 'civ') this.addCivilisations(series);
    else this.addMaps(series, draft !== undefined);
  }

  result(): KindStatistics {
    const counts = new Map([...this.counts].map(([id, row]) => [id, { ...row }]));
    let drafts = 0;
    for (const [offered, times] of this.offers) {
      drafts += times;
      for (const { id } of offered) {
        const row = counts.get(id);
        if (row) row.offered += times;
      }
    }
    const contested = (row: OptionCounts): number => (rateOf(row, 'pick') ?? 0) + (rateOf(row, 'ban') ?? 0);
    const options = [...counts.values()].sort(
      (a, b) => contested(b) - contested(a) || b.played - a.played || (a.option.id < b.option.id ? -1 : 1),
    );
    return { drafts, games: this.games, options };
  }

  private rowOf(option: Pictured): OptionCounts {
    const row = this.counts.get(option.id) ?? { option, ...NOTHING };
    this.counts.set(option.id, row);
    return row;
  }

  private addDraft({ choices, offered }: CountedDraft): void {
    if (!this.offers.has(offered)) for (const option of offered) this.rowOf(option);
    this.offers.set(offered, (this.offers.get(offered) ?? 0) + 1);
    for (const action of ['pick', 'ban', 'snipe'] as const) {
      for (const id of choices[action]) {
        const row = this.counts.get(id);
        if (row) row[FIELDS[action]]++;
      }
    }
  }

  private addCivilisations({ games }: Series): void {
    for (const { civs, winner } of games) {
      if (civs.a.length + civs.b.length > 0) this.games++;
      for (const slot of SLOTS) {
        for (const civ of new Map(civs[slot].map((choice) => [choice.id, choice])).values()) {
          this.addGame(civ, holds(civs[otherSlot(slot)], civ) ? null : slot === winner);
        }
      }
    }
  }

  private addMaps({ games, drafts, rules }: Series, isDrafted: boolean): void {
    const kept = isDrafted ? drafts.map?.left?.kept : undefined;
    games.forEach(({ map, winner }, index) => {
      if (!map) return;
      this.games++;
      const isFixed = index === 0 && map.id === rules?.firstMap?.id;
      const pickers = kept && !isFixed ? SLOTS.filter((slot) => holds(kept[slot], map)) : [];
      this.addGame(map, pickers.length === 1 ? pickers[0] === winner : null);
    });
  }

  private addGame(choice: Choice, won: boolean | null): void {
    const row = this.rowOf(choice);
    row.played++;
    if (won !== null) row.decided++;
    if (won) row.won++;
  }
}

function holds(choices: Choice[], { id }: Choice): boolean {
  return choices.some((choice) => choice.id === id);
}
