import type { TetrisSettings } from '../settings';
import type { Spin } from './model-board';

export type Lock = { rows: number; spin: Spin; perfect: boolean };
export type Announcement = { clear: number; backToBack: boolean; combo: number; perfect: boolean };

const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const FIRST_CLEAR_CODE = { none: 0, mini: 5, full: 8 };

export const CLEAR_TEXTS = [
  ...['', 'Single', 'Double', 'Triple', 'Tetris'],
  ...['Mini T-spin', 'Mini T-spin single', 'Mini T-spin double'],
  ...['T-spin', 'T-spin single', 'T-spin double', 'T-spin triple'],
];

/** The figures of one game. */
export class Scoring {
  score = 0;
  lines = 0;
  private afterDifficult = false;
  private clearsInARow = 0;

  constructor(private readonly settings: Pick<TetrisSettings, 'scoring' | 'startLevel' | 'linesPerLevel'>) {}

  get level() {
    return Math.min(99, this.settings.startLevel + Math.floor(this.lines / this.settings.linesPerLevel));
  }

  drop(softRows: number, hardRows: number) {
    this.award((softRows + 2 * hardRows) * (this.settings.scoring === 'original' ? this.level : 1));
  }

  lock(lock: Lock): Announcement | undefined {
    const guideline = this.settings.scoring === 'guideline';
    const { rows, spin, perfect } = guideline ? lock : ({ rows: lock.rows, spin: 'none', perfect: false } as const);
    const difficult = rows > 0 && (rows === 4 || spin !== 'none');
    const backToBack = difficult && this.afterDifficult;
    const combo = guideline && rows > 0 ? this.clearsInARow : 0;
    const bonus = backToBack && rows === 4 ? 3200 : PERFECT_POINTS[rows];
    this.award((POINTS[spin][rows] * (backToBack ? 1.5 : 1) + 50 * combo + (perfect ? bonus : 0)) * this.level);

    this.lines += rows;
    this.clearsInARow = rows > 0 ? this.clearsInARow + 1 : 0;
    if (rows > 0) this.afterDifficult = difficult;
    const clear = FIRST_CLEAR_CODE[spin] + rows;
    return clear > 0 ? { clear, backToBack, combo, perfect } : undefined;
  }

  private award(points: number) {
    this.score = Math.min(this.score + points, 999_999_999);
  }
}
