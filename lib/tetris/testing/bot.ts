import type { Unit } from '@/lib/scenario/scenario';
import { HUMAN, KEY_BUILDINGS, PIECES, type Action, type Cell, type Piece } from '../layout';
import { DEFAULT_SETTINGS, type TetrisSettings } from '../settings';
import { bestMove, dropDistance, type Stack } from './bot-strategy';
import { Scoring } from './model-scoring';
import { screenReader } from './screen';

/** All that a player has: eyes, a way to select a building, and time. */
export interface Seat {
  units(): Iterable<Readonly<Unit>>;
  select(unitId: number): void;
  wait(): void;
}

/** What the bot saw one piece do. */
export type Drop = { softRows: number; hardRows: number; fullRows: number; perfect: boolean };

const SPAWN_ROWS = 2;
const PATIENCE = 20;

const readScreen = screenReader(DEFAULT_SETTINGS);
const isPiece = (mark: string): mark is Piece => (PIECES as readonly string[]).includes(mark);
const pieceIn = (rows: string[]) => [...rows.join('')].find(isPiece);

/** Plays the default board by watching the soldiers. It keeps its stack out of the top rows, where it looks for each new piece. */
export class Bot {
  /** Of the current game. */
  drops: Drop[] = [];

  constructor(private readonly seat: Seat) {}

  get lines() {
    return this.drops.reduce((sum, { fullRows }) => sum + fullRows, 0);
  }

  newGame() {
    this.seat.wait();
    this.press('newGame');
    this.drops = [];
  }

  playTo(lines: number) {
    while (this.lines < lines) this.playPiece();
  }

  private playPiece() {
    const { board, hold, previews } = this.awaitPiece();
    const stack = board.map((row, index) => [...row].map((mark) => index >= SPAWN_ROWS && isPiece(mark)));
    const kept = bestMove(stack, pieceIn(board.slice(0, SPAWN_ROWS))!);
    const swapped = bestMove(stack, (pieceIn(hold) ?? pieceIn(previews[0]))!);
    for (const key of swapped.merit > kept.merit ? ['hold' as const, ...swapped.keys] : kept.keys) this.press(key);

    // Soft drops gain a bot nothing, but they are part of the score being proved.
    let softRows = 0;
    while (softRows < this.drops.length % 3 && dropDistance(stack, this.falling(stack)) > 0) {
      this.press('softDrop');
      softRows++;
    }
    const falling = this.falling(stack);
    const hardRows = dropDistance(stack, falling);
    this.press('hardDrop');

    const after = this.look().board;
    if (!falling.every(({ row, column }) => isPiece(after[row + hardRows][column])))
      this.giveUp('The piece did not land');
    const fullRows = after.filter((row) => [...row].every(isPiece)).length;
    const perfect = after.filter((row) => [...row].some(isPiece)).length === fullRows;
    this.drops.push({ softRows, hardRows, fullRows, perfect });
  }

  private awaitPiece() {
    for (let waited = 0; waited < PATIENCE; waited++) {
      const screen = this.look();
      if (pieceIn(screen.board.slice(0, SPAWN_ROWS))) return screen;
      this.seat.wait();
    }
    return this.giveUp('No piece appeared');
  }

  private falling(stack: Stack): Cell[] {
    const cells = this.look().board.flatMap((marks, row) =>
      [...marks].flatMap((mark, column) => (isPiece(mark) && !stack[row][column] ? [{ row, column }] : [])),
    );
    return cells.length === 4 ? cells : this.giveUp('The falling piece was lost from sight');
  }

  private press(action: Action) {
    const { type, name } = KEY_BUILDINGS[action];
    const building = [...this.seat.units()].find((unit) => unit.type === type && unit.owner === HUMAN);
    this.seat.select((building ?? this.giveUp(`Player 1 owns no ${name}`)).id);
    this.seat.wait();
  }

  private look() {
    return readScreen(this.seat.units());
  }

  private giveUp(cause: string): never {
    throw new Error(`${cause} after ${this.lines} lines:\n${this.look().board.join('\n')}`);
  }
}

/** The figures that these drops earn, by the rules alone. The bot turns each piece high up, so it never spins one. */
export function tally(drops: Drop[], settings: TetrisSettings) {
  const scoring = new Scoring(settings);
  for (const { softRows, hardRows, fullRows, perfect } of drops) {
    scoring.drop(softRows, hardRows);
    scoring.lock({ rows: fullRows, spin: 'none', perfect });
  }
  return { score: scoring.score, level: scoring.level, lines: scoring.lines };
}
