import type { Action, Cell, Piece } from '../layout';
import type { TetrisSettings } from '../settings';
import { BOXES, dealPieces, kicksOf, shapeOf } from './model-pieces';
import { EMPTY, GHOST_MARK, type Screen } from './screen';

const PRIORITY: Action[] = ['left', 'right', 'clockwise', 'anticlockwise', 'softDrop', 'hardDrop', 'hold', 'newGame'];
const HIDDEN_ROWS = 4;
const TICKS_PER_ROW = [8, 7, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1];
const CLEAR_SCORES = [0, 100, 300, 500, 800];

type Falling = Cell & { piece: Piece; turns: number };

const emptyRows = (count: number) => Array.from({ length: count }, () => new Array<string>(10).fill(EMPTY));

function cellsOf({ piece, turns, row, column }: Falling): Cell[] {
  return shapeOf(piece, turns).map((cell) => ({ row: row + cell.row, column: column + cell.column }));
}

function drawBox(piece: Piece | undefined): string[] {
  return [0, 1].map((row) => (piece ? BOXES[piece][row].replaceAll('X', piece) : '').padEnd(4, EMPTY));
}

/** The rules of docs/tetris.md, written from that page alone and sharing no logic with the game's XS. */
export class Model {
  score = 0;
  private combo = 0;
  lines = 0;
  seed = 0;
  phase: 'waiting' | 'playing' | 'clearing' | 'over' = 'waiting';
  /** The rarer rules that have come into play, so that tests can show that they reached them. */
  readonly seen = new Set<string>();

  private time = 0;
  private rows = emptyRows(HIDDEN_ROWS + 20);
  private dealer = dealPieces(0);
  private previews: Piece[] = [];
  private held: Piece | undefined;
  private mayHold = true;
  private falling!: Falling;
  private counters = { fall: 0, rest: 0, resets: 0, lowestRow: 0 };
  private clearing = { rows: [] as number[], since: 0 };
  private lastClear = 0;

  constructor(
    private readonly settings: TetrisSettings,
    private readonly gameRandomNumber: () => number,
  ) {}

  get level() {
    return this.settings.startLevel + Math.floor(this.lines / 10);
  }

  tick(keys: Action[]) {
    this.time++;
    const key = PRIORITY.find((action) => keys.includes(action));
    if (key === 'newGame') this.newGame();
    else if (this.phase === 'clearing') this.advanceClearing();
    else if (this.phase === 'playing') this.play(key);
  }

  screen(): Screen {
    const rows = this.rows.map((row) => [...row]);
    if (this.phase === 'playing') {
      if (this.settings.ghost) this.paint(rows, this.landing(), GHOST_MARK);
      this.paint(rows, this.falling, this.falling.piece);
    }
    return {
      board: rows.slice(HIDDEN_ROWS).map((row) => row.join('')),
      hold: drawBox(this.held),
      previews: [0, 1, 2].map((place) => drawBox(this.previews[place])),
    };
  }

  private newGame() {
    this.seen.add(`new game while ${this.phase}`);
    this.rows = emptyRows(this.rows.length);
    this.held = undefined;
    this.mayHold = true;
    this.score = this.lines = this.lastClear = this.combo = 0;
    this.seed = this.settings.seed ?? this.gameRandomNumber() * 500 + (this.time % 500);
    this.dealer = dealPieces(this.seed);
    this.previews = [0, 1, 2].map(() => this.dealer.next().value);
    this.spawn();
  }

  private play(key: Action | undefined) {
    const { counters } = this;
    if (key === 'hardDrop') {
      const landing = this.landing();
      this.award(2 * (landing.row - this.falling.row));
      this.falling = landing;
      return this.lock();
    }
    if (key === 'hold' && this.mayHold) {
      const swapped = this.held;
      this.held = this.falling.piece;
      this.mayHold = false;
      return this.spawn(swapped);
    }
    if (key === 'hold') this.seen.add('refused hold');
    if (key === 'softDrop' && this.move(1, 0)) {
      this.award(1);
      counters.fall = 0;
    }
    if (this.steer(key) && counters.rest > 0) {
      if (counters.resets < 15) Object.assign(counters, { rest: 0, resets: counters.resets + 1 });
      else this.seen.add('out of resets');
    }

    if (this.canDescend() && ++counters.fall >= TICKS_PER_ROW[Math.min(this.level, 15) - 1]) {
      this.move(1, 0);
      counters.fall = 0;
    }

    if (this.falling.row > counters.lowestRow)
      Object.assign(counters, { rest: 0, resets: 0, lowestRow: this.falling.row });
    if (!this.canDescend() && ++counters.rest === 5) {
      this.seen.add('lock delay');
      this.lock();
    }
  }

  private steer(key: Action | undefined) {
    if (key === 'left' || key === 'right') return this.move(0, key === 'left' ? -1 : 1);
    if (key !== 'clockwise' && key !== 'anticlockwise') return false;
    const { piece, turns } = this.falling;
    const to = (turns + (key === 'clockwise' ? 1 : 3)) % 4;
    const kick = kicksOf(piece, turns, to).findIndex(({ row, column }) => this.move(row, column, to));
    if (kick > 0) this.seen.add(`${piece === 'I' ? 'I ' : ''}kick ${kick}`);
    return kick >= 0;
  }

  private spawn(piece = this.takeNext()) {
    this.falling = { piece, turns: 0, row: -2, column: 3 };
    if (!this.fits(this.falling)) return this.end('block-out');
    if (this.move(1, 0)) this.move(1, 0);
    this.counters = { fall: 0, rest: 0, resets: 0, lowestRow: this.falling.row };
    this.phase = 'playing';
  }

  private takeNext() {
    this.previews.push(this.dealer.next().value);
    return this.previews.shift()!;
  }

  private lock() {
    this.paint(this.rows, this.falling, this.falling.piece);
    this.mayHold = true;
    if (cellsOf(this.falling).every(({ row }) => row < 0)) return this.end('lock-out');
    const full = this.rows.flatMap((row, index) => (row.includes(EMPTY) ? [] : [index]));
    const combo = this.combo;
    this.combo = full.length && combo + 1;
    if (full.length === 0) return this.spawn();

    const backToBack = full.length === 4 && this.lastClear === 4;
    this.seen.add(backToBack ? 'back-to-back' : `clear ${full.length}`);
    this.award(((backToBack ? 1200 : CLEAR_SCORES[full.length]) + 50 * combo) * this.level);
    this.lines += full.length;
    this.lastClear = full.length;
    this.clearing = { rows: full, since: this.time };
    this.phase = 'clearing';
  }

  private advanceClearing() {
    const { rows, since } = this.clearing;
    if (this.time === since + 1) for (const index of rows) this.rows[index].fill(EMPTY);
    if (this.time < since + 4) return;
    this.rows = [...emptyRows(rows.length), ...this.rows.filter((_, index) => !rows.includes(index))];
    this.spawn();
  }

  private end(cause: string) {
    this.seen.add(cause);
    this.phase = 'over';
  }

  private award(points: number) {
    this.score = Math.min(this.score + points, 999_999_999);
  }

  private fits(falling: Falling) {
    return cellsOf(falling).every(({ row, column }) => this.rows[row + HIDDEN_ROWS]?.[column] === EMPTY);
  }

  private canDescend() {
    return this.fits({ ...this.falling, row: this.falling.row + 1 });
  }

  private move(down: number, across: number, turns = this.falling.turns) {
    const { piece, row, column } = this.falling;
    const moved = { piece, turns, row: row + down, column: column + across };
    if (this.fits(moved)) this.falling = moved;
    return this.falling === moved;
  }

  private landing() {
    const landing = { ...this.falling };
    while (this.fits({ ...landing, row: landing.row + 1 })) landing.row++;
    return landing;
  }

  private paint(rows: string[][], falling: Falling, mark: string) {
    for (const { row, column } of cellsOf(falling)) rows[row + HIDDEN_ROWS][column] = mark;
  }
}
