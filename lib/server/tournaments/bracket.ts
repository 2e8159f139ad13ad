import { BracketsManager, helpers, type DataTypes } from 'brackets-manager';
import { bracketShape, groupSizes, type BracketShape, type Format } from '@/lib/tournament/format';
import { bracketRounds, groupRound, type Round } from '@/lib/tournament/rounds';
import type { Pair, Slot } from '@/lib/tournament/slot';
import type { Idle } from '@/lib/tournament/views';
import { emptyTables, storageOver, type StageTables } from './stage-tables';

export type StageKind = 'groups' | 'bracket';

/** A place for a match in a stage. Sides are seeds of that stage, or null while they are not known. */
export interface Fixture {
  id: number;
  round: Round;
  group: number | null;
  number: number;
  seeds: Pair<number | null>;
  idle: Idle | null;
  /** The seed that goes on from here, by a win or a bye. Undefined until that is settled, null if nobody does. */
  winner: number | null | undefined;
}

type Settings = DataTypes['stage']['settings'];
type Match = DataTypes['match'];
type Opponent = Match['opponent1'];

/** The manager has no orders of its own above 128 lines, and without one, losers soon meet the same opponent again. */
const LARGE_DROP_ORDER: Settings['seedOrdering'] = [
  'inner_outer',
  'natural',
  'reverse',
  'half_shift',
  'reverse_half_shift',
  'natural',
  'reverse',
  'half_shift',
  'reverse',
];

/** One stage of a tournament, run by brackets-manager. */
export class Bracket {
  private readonly manager: BracketsManager;

  private constructor(
    private readonly tables: StageTables,
    /** Null for groups. */
    private readonly shape: BracketShape | null,
    /**
     * For each seed that went out in a double forfeit, the fixture where it did. The manager's own double forfeit
     * leaves the bracket waiting for ever once two byes meet, so these seeds travel on as ghosts that lose every match.
     */
    private readonly ghosts: Record<number, number> = {},
  ) {
    this.manager = new BracketsManager(storageOver(tables));
  }

  /** A stage in which nothing has been played. `entrants` counts those of the whole tournament. */
  static async create(kind: StageKind, format: Format, entrants: number): Promise<Bracket> {
    const shape = kind === 'bracket' ? bracketShape(format, entrants) : null;
    const seeds = Array.from({ length: shape?.entrants ?? entrants }, (_, index) => index + 1);
    const tables = { ...emptyTables(), participant: seeds.map((id) => ({ id, tournament_id: 1, name: `${id}` })) };
    const bracket = new Bracket(tables, shape);
    const elimination = shape?.double ? 'double_elimination' : 'single_elimination';
    await bracket.manager.create.stage({
      tournamentId: 1,
      name: kind,
      type: shape ? elimination : 'round_robin',
      seedingIds: seeds,
      settings: shape
        ? eliminationSettings(shape)
        : { groupCount: groupSizes(format, entrants).length, seedOrdering: ['groups.seed_optimized'] },
    });
    return bracket;
  }

  static parse(stored: string): Bracket {
    const { tables, shape, ghosts } = JSON.parse(stored);
    return new Bracket(tables, shape, ghosts);
  }

  serialise(): string {
    return JSON.stringify({ tables: { ...this.tables, participant: [] }, shape: this.shape, ghosts: this.ghosts });
  }

  /** Sends the winner on and the loser down. Without a winner both are out, and their next opponents get a bye. */
  async record(fixture: number, winner: Slot | null): Promise<void> {
    const match = this.tables.match[fixture - 1];
    if (winner === null)
      for (const side of [match?.opponent1, match?.opponent2]) this.ghosts[Number(side?.id)] = fixture;
    await this.win(fixture, winner ?? 'a');
    if (Object.keys(this.ghosts).length === 0) return;
    for (const later of this.tables.match) {
      if (!later.opponent1?.id || !later.opponent2?.id || helpers.isMatchCompleted(later)) continue;
      if (this.isGhost(later.opponent2, later)) await this.win(Number(later.id), 'a');
      else if (this.isGhost(later.opponent1, later)) await this.win(Number(later.id), 'b');
    }
  }

  /** Every fixture comes after those that it depends on. */
  fixtures(): Fixture[] {
    const rounds = this.rounds();
    return this.tables.match.map((match) => this.read(match, rounds));
  }

  /** Like `fixtures`, but each is read only when its turn comes, so that it shows the results recorded meanwhile. */
  *walk(): Generator<Fixture> {
    const rounds = this.rounds();
    for (const match of this.tables.match) yield this.read(match, rounds);
  }

  /** The seed that won an elimination bracket. Undefined until it has ended, null if the finalists both forfeited. */
  champion(): number | null | undefined {
    const played = this.fixtures().filter(({ idle }) => idle !== 'unneeded');
    if (played.some(({ winner }) => winner === undefined)) return undefined;
    return played.findLast(({ round }) => round.key !== 'third')?.winner;
  }

  /** In the order of the manager's table of rounds. */
  private rounds(): Round[] {
    if (!this.shape) return this.tables.round.map(({ number }) => groupRound(number));
    const { upper, lower, finals } = bracketRounds(this.shape);
    return [...upper, ...lower, ...finals];
  }

  private async win(id: number, winner: Slot): Promise<void> {
    await this.manager.update.match({ id, [winner === 'a' ? 'opponent1' : 'opponent2']: { result: 'win' } });
  }

  private isGhost(opponent: Opponent, match: Match): boolean {
    return (this.ghosts[Number(opponent?.id)] ?? Infinity) < Number(match.id);
  }

  private isBye(match: Match): boolean {
    return helpers.hasBye(match) || this.isGhost(match.opponent1, match) || this.isGhost(match.opponent2, match);
  }

  private read(match: Match, rounds: Round[]): Fixture {
    const id = Number(match.id);
    const round = rounds[Number(match.round_id) - 1];
    if (!round) throw new Error(`Fixture ${id} is in a round that its format does not have.`);
    // The manager always fills the second grand final, though it is played only if the upper bracket's winner lost.
    const first = round.key === 'reset' ? this.tables.match[id - 2] : undefined;
    const unneeded =
      first && helpers.isMatchCompleted(first) && (this.isBye(first) || helpers.getMatchResult(first) !== 'opponent2');
    const seedOf = (opponent: Opponent): number | null =>
      unneeded || this.isGhost(opponent, match) ? null : Number(opponent?.id) || null;
    const winner = helpers.isMatchCompleted(match) ? seedOf(helpers.getWinner(match)) : undefined;
    return {
      id,
      round,
      group: this.shape ? null : Number(match.group_id),
      number: match.number,
      seeds: { a: seedOf(match.opponent1), b: seedOf(match.opponent2) },
      idle: unneeded ? 'unneeded' : this.isBye(match) ? 'bye' : null,
      winner: winner && this.ghosts[winner] === id ? null : winner,
    };
  }
}

function eliminationSettings({ size, double, thirdPlace, finalReset }: BracketShape): Settings {
  if (!double) return { size, consolationFinal: thirdPlace };
  const seedOrdering = size > 128 ? LARGE_DROP_ORDER?.slice(0, Math.log2(size)) : undefined;
  return { size, grandFinal: finalReset ? 'double' : 'simple', seedOrdering };
}
