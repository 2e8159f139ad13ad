import type { Unit } from '@/lib/scenario/scenario';
import { HUMAN, KEY_BUILDINGS, PIECES, type Action, type Cell, type Piece } from '../layout';
import { bestMove, dropDistance, type Stack } from './bot-strategy';
import { readScreen } from './screen';

/** All that a player has: eyes, a way to select a building, and time. */
export interface Seat {
  units(): Iterable<Readonly<Unit>>;
  select(unitId: number): void;
  wait(): void;
}

/** What the bot saw one piece do. */
export type Drop = { softRows: number; hardRows: number; fullRows: number };

const SPAWN_ROWS = 2;
const PATIENCE = 20;

const isPiece = (mark: string): mark is Piece => (PIECES as readonly string[]).includes(mark);
const pieceIn = (rows: string[]) => [...rows.join('')].find(isPiece);

/** Plays by watching the soldiers. It keeps its stack out of the top rows, where it looks for each new piece. */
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
    this.drops.push({ softRows, hardRows, fullRows: after.filter((row) => [...row].every(isPiece)).length });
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

/** The figures that these drops earn, by the rules alone. */
export function tally(drops: Drop[], startLevel: number) {
  const figures = { score: 0, level: startLevel, lines: 0 };
  let lastClear = 0;
  let combo = 0;
  for (const { softRows, hardRows, fullRows } of drops) {
    const points = fullRows === 4 && lastClear === 4 ? 1200 : [0, 100, 300, 500, 800][fullRows];
    figures.score += softRows + 2 * hardRows + (fullRows && points + 50 * combo) * figures.level;
    combo = fullRows && combo + 1;
    figures.lines += fullRows;
    figures.level = startLevel + Math.floor(figures.lines / 10);
    lastClear = fullRows || lastClear;
  }
  return figures;
}
