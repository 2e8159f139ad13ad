import type { Action, Piece } from '../layout';
import type { TetrisSettings } from '../settings';
import { Board, cellsOf, type Falling, isFull } from './model-board';
import { dealPieces, garbageHoles } from './model-pieces';
import { type Announcement, CLEAR_TEXTS, Scoring } from './model-scoring';
import { GARBAGE_MARK } from './screen';

const PRIORITY: Action[] = ['left', 'right', 'clockwise', 'anticlockwise', 'softDrop', 'hardDrop', 'hold', 'newGame'];
const TICKS_IN_TEN_SECONDS = { x8: 80, fast: 20, normal: 17 };
const GRAVITY = {
  standard: [8, 7, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1],
  original: [17, 9, 9, 8, 8, 7, 6, 5, 4, 3, 2, 2, 2, 2, 2],
};

/** The rules of docs/tetris-rules.md, written from that page alone and sharing no logic with the game's XS. */
export class Model {
  phase: 'waiting' | 'playing' | 'clearing' | 'over' | 'finished' = 'waiting';
  board: Board;
  scoring: Scoring;
  falling!: Falling;
  previews: Piece[] = [];
  held: Piece | undefined;
  announcement: Announcement | undefined;
  seed = 0;
  best = 0;
  bestTime = 0;
  /** How often each of the rarer rules has come into play, so that tests can show that they reached them. */
  readonly seen = new Map<string, number>();

  private time = 0;
  private clock = 0;
  private lockedAt = 0;
  private announcedAt = 0;
  private dealer = dealPieces(0);
  private mayHold = true;
  private counters = { fall: 0, rest: 0, resets: 0, lowestRow: 0 };

  constructor(
    readonly settings: TetrisSettings,
    private readonly gameRandomNumber: () => number,
    /** Rows that every game starts with, to contrive a position. */
    private readonly stack: string[] = [],
  ) {
    this.board = new Board(settings.boardWidth, settings.boardHeight);
    this.scoring = new Scoring(settings);
  }

  get seconds() {
    return Math.floor((this.clock * 10) / TICKS_IN_TEN_SECONDS[this.settings.gameSpeed]);
  }

  get garbage() {
    return this.board.rows.filter((row) => !isFull(row) && row.some((block) => block?.mark === GARBAGE_MARK)).length;
  }

  /** Whether the full rows are shown empty, with their effect under way. */
  get emptying() {
    return this.phase === 'clearing' && this.time > this.lockedAt;
  }

  tick(keys: Action[]) {
    const { mode, timeLimit } = this.settings;
    this.time++;
    if (this.time >= this.announcedAt + this.ticksOf(2000)) this.announcement = undefined;
    const key = PRIORITY.find((action) => keys.includes(action));
    if (key === 'newGame') return this.newGame();
    if (this.phase !== 'playing' && this.phase !== 'clearing') return;

    this.clock++;
    if (this.phase === 'clearing') this.advanceClearing();
    else this.play(key);
    if (mode === 'timed' && this.phase === 'playing' && this.clock >= this.ticksOf(1000 * timeLimit)) this.finish();
    this.best = Math.max(this.best, this.scoring.score);
  }

  private newGame() {
    const { mode, seed, garbageRows, boardWidth, boardHeight, previews } = this.settings;
    this.note(`new game while ${this.phase}`);
    this.board = new Board(boardWidth, boardHeight);
    this.board.lay(this.stack);
    this.scoring = new Scoring(this.settings);
    this.held = this.announcement = undefined;
    this.mayHold = true;
    this.clock = 0;
    this.seed = seed ?? this.gameRandomNumber() * 500 + (this.time % 500);
    if (mode === 'dig') {
      const holes = garbageHoles(this.seed, garbageRows, boardWidth).reverse();
      this.board.lay(holes.map((hole) => `${GARBAGE_MARK.repeat(hole)}.`.padEnd(boardWidth, GARBAGE_MARK)));
    }
    this.dealer = dealPieces(this.seed);
    this.previews = Array.from({ length: previews }, () => this.dealer.next().value);
    this.spawn();
  }

  private play(key: Action | undefined) {
    const { board, counters, settings } = this;
    if (key === 'hardDrop') {
      const landing = board.landing(this.falling);
      this.scoring.drop(0, landing.row - this.falling.row);
      this.falling = landing;
      return this.lock();
    }
    if (key === 'hold' && settings.hold && this.mayHold) {
      const swapped = this.held;
      this.held = this.falling.piece;
      this.mayHold = false;
      return this.spawn(swapped);
    }
    if (key === 'hold' && settings.hold) this.note('refused hold');
    this.steer(key);

    const below = board.below(this.falling);
    if (below && ++counters.fall >= this.ticksPerRow()) {
      this.falling = below;
      counters.fall = 0;
    }

    const { row } = this.falling;
    if (row > counters.lowestRow) Object.assign(counters, { rest: 0, resets: 0, lowestRow: row });
    const lockTicks = settings.lockDelay === null ? this.ticksPerRow() : this.ticksOf(settings.lockDelay);
    if (!board.below(this.falling) && ++counters.rest > lockTicks) {
      this.note('lock delay');
      this.lock();
    }
  }

  private steer(key: Action | undefined) {
    const { counters } = this;
    const moved = this.board.moved(this.falling, key);
    if (!moved) return;
    this.falling = moved;
    if (moved.kick) this.note(`${moved.piece === 'I' ? 'I ' : ''}kick ${moved.kick}`);
    if (key === 'softDrop') {
      this.scoring.drop(1, 0);
      counters.fall = 0;
    } else if (counters.rest > 0) {
      if (counters.resets < this.settings.moveLimit) Object.assign(counters, { rest: 0, resets: counters.resets + 1 });
      else this.note('out of resets');
    }
  }

  private spawn(piece = this.takeNext()) {
    const top = { piece, turns: 0, row: -2, column: Math.floor((this.board.width - 4) / 2), kick: undefined };
    if (!this.board.fits(top)) return this.lose('block-out');
    this.falling = { ...top, row: Math.min(this.board.landing(top).row, 0) };
    this.counters = { fall: 0, rest: 0, resets: 0, lowestRow: this.falling.row };
    this.phase = 'playing';
  }

  private takeNext() {
    this.previews.push(this.dealer.next().value);
    return this.previews.shift()!;
  }

  private lock() {
    const { board, falling } = this;
    const spin = board.spinOf(falling);
    board.rows = board.with(falling);
    this.mayHold = true;
    if (cellsOf(falling).every(({ row }) => row < 0)) return this.lose('lock-out');

    const rows = board.rows.filter(isFull).length;
    const perfect = board.rows.every((row) => isFull(row) || !row.some(Boolean));
    const announcement = this.scoring.lock({ rows, spin, perfect });
    if (announcement) this.announce(announcement);
    if (spin !== 'none' && board.spinOf({ ...falling, kick: 0 }) !== spin) this.note('T-spin by the fifth offset');
    if (rows === 0) return this.spawn();
    if (board.rows.slice(0, -board.height).some(isFull)) this.note('hidden row cleared');
    this.lockedAt = this.time;
    this.phase = 'clearing';
  }

  private announce(announcement: Announcement) {
    this.announcement = announcement;
    this.announcedAt = this.time;
    this.note(CLEAR_TEXTS[announcement.clear]);
    if (announcement.backToBack) this.note('back-to-back');
    if (announcement.combo > 0) this.note('combo');
    if (announcement.perfect) this.note('perfect clear');
  }

  private advanceClearing() {
    const { mode, sprintLines, gameSpeed } = this.settings;
    if (this.time < this.lockedAt + (gameSpeed === 'x8' ? 4 : 2)) return;
    this.board.collapse();
    const met = (mode === 'sprint' && this.scoring.lines >= sprintLines) || (mode === 'dig' && this.garbage === 0);
    if (!met) return this.spawn();
    this.bestTime = Math.min(this.bestTime || Infinity, Math.max(this.seconds, 1));
    this.finish();
  }

  private finish() {
    this.note(`${this.settings.mode} finished`);
    this.phase = 'finished';
  }

  private lose(cause: string) {
    this.note(cause);
    this.phase = 'over';
  }

  private ticksPerRow() {
    const ticks = GRAVITY[this.settings.gravity][Math.min(this.scoring.level, 15) - 1];
    return this.settings.gameSpeed === 'x8' ? ticks : Math.ceil(ticks / 2) + 1;
  }

  private ticksOf(milliseconds: number) {
    return Math.ceil((milliseconds * TICKS_IN_TEN_SECONDS[this.settings.gameSpeed]) / 10_000);
  }

  private note(rule: string) {
    this.seen.set(rule, (this.seen.get(rule) ?? 0) + 1);
  }
}
